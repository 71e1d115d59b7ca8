/** The four packed parts that Python starts from, and what the page and its worker tell each other. */

/** The worker's script, the trimmed standard library, CPython and the browser wheel. */
export type Part = "worker" | "library" | "python" | "engine";
export type Bytes = Uint8Array<ArrayBuffer>;

export interface Asset {
  part: Part;
  path: string;
  packedSize: number;
  plainSize: number;
}

/** Where a delivery gets its parts. */
export interface Source {
  /** What the player is told when a part is missing, short or damaged. */
  fault: Cause;
  /** Whether the parts are stored on the device, so that reading them holds nothing else up. */
  isAtHand?: boolean;
  /** Reports all that has been received so far, whenever anything arrives. */
  read(asset: Asset, signal: AbortSignal, onArrival: (soFar: Bytes) => void): Promise<Bytes>;
  /** A part as an earlier visit unpacked it, if that is there and sound. */
  readUnpacked?(address: string): Promise<Bytes | undefined>;
  readSnapshot?(addresses: string[]): Promise<StoredSnapshot>;
  /**
   * Stores the game for use offline, and says whether a service worker will look after it. Called
   * once Python is ready, so it never slows start-up.
   */
  keep?(): Promise<boolean>;
  /** Drops a part that turned out to be damaged. */
  forget(asset: Asset): void;
  /** Whether only loading the page again can bring the parts that failed. */
  needsReload(): Promise<boolean>;
}

export type Cause = "no_wasm" | "download" | "incomplete" | "crash";

/** The next bytes of a part. `address` is empty in the single file, which has no cache. */
export interface Piece {
  part: Part;
  address: string;
  bytes: Bytes;
  last: boolean;
}

/** What an earlier visit has left of Python's memory. */
export interface StoredSnapshot {
  snapshot?: Bytes;
  /** How many restorings in a row have led to no answer. */
  attempts?: number;
}

/** What a worker must know before it starts Python. */
export interface Plan extends StoredSnapshot {
  /** Of every part, the engine's last. They are empty in the single file. */
  addresses: string[];
  /** Set after a crash, which may have been the doing of the snapshot of Python's memory. */
  wary: boolean;
}

export type ToWorker = Plan | Piece | { request: string } | { keep: boolean };

export type FromWorker =
  | { type: "restoring" }
  | { type: "ready" }
  | { type: "working" }
  | { type: "progress"; share: number }
  | { type: "answer"; response: string }
  | { type: "damaged"; part: Part }
  | { type: "failed"; cause: Cause };

/** The first byte of each format. No plain part or text begins with either. */
export const GZIP = 0x1f;
export const XZ = 0xfd;

/** A host may have marked a gzipped file as gzip-encoded, and then the browser has unpacked it. */
export function isPacked(bytes: Bytes): boolean {
  return bytes[0] === GZIP || bytes[0] === XZ;
}

/** The plain contents. Reading them fails if gzip's checksum does not match. */
export function gunzipped(bytes: Bytes): Response {
  const whole = new Response(bytes);
  return isPacked(bytes)
    ? new Response(whole.body?.pipeThrough(new DecompressionStream("gzip")))
    : whole;
}
