/** The four gzipped parts that Python starts from, and what the page and its worker tell each other. */

/** The worker's script, CPython, the trimmed standard library and the browser wheel. */
export type Part = "worker" | "python" | "library" | "engine";
export type WorkerPart = Exclude<Part, "worker">;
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
  /** Reports the share received so far, from 0 to 1, whenever anything arrives. */
  read(asset: Asset, signal: AbortSignal, onProgress: (share: number) => void): Promise<Bytes>;
  /** Stores the game for use offline. Called once Python is ready, so it never slows start-up. */
  keep?(): Promise<void>;
  /** Drops a part that turned out to be damaged. */
  forget(asset: Asset): void;
  /** Whether only loading the page again can bring the parts that failed. */
  needsReload(): Promise<boolean>;
}

export type Cause = "no_wasm" | "download" | "incomplete" | "crash";

export type ToWorker = { part: WorkerPart; bytes: Bytes } | { request: string };

export type FromWorker =
  | { type: "ready" }
  | { type: "working" }
  | { type: "progress"; share: number }
  | { type: "answer"; response: string }
  | { type: "damaged"; part: Part }
  | { type: "failed"; cause: Cause };

/** A host may have marked a part as gzip-encoded, and then the browser has already unpacked it. */
export function isPacked(bytes: Bytes): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The plain contents. Reading them fails if gzip's checksum does not match. */
export function unpack(bytes: Bytes): ReadableStream<Bytes> {
  const stream = new ReadableStream<Bytes>({
    start(controller) {
      // In slices, so that a reader can compile the first while the rest are unpacked.
      const size = 1 << 18;
      for (let at = 0; at < bytes.length; at += size) {
        controller.enqueue(bytes.subarray(at, at + size));
      }
      controller.close();
    },
  });
  return isPacked(bytes) ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
}
