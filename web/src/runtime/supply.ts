/** Gathers the parts from a source, with one measure of progress, and keeps them for restarts. */

import {
  type Asset,
  type Bytes,
  type Cause,
  isPacked,
  type Part,
  type Piece,
  type Plan,
  type Source,
} from "./parts.ts";
import { watchdog } from "./watchdog.ts";

/** In the order in which start-up needs them. */
declare const BUILD_ASSETS: Asset[];

/** Only silence on every part at once is a stall: a line that delivers anything is merely slow. */
const STALL_SECONDS = 20;

/** The line's fault in any delivery, even when it is the single file that is arriving. */
export class Stall extends Error {}

export interface Supply {
  fault: Cause;
  plan(wary: boolean): Promise<Plan>;
  /** Hands over each part as it arrives, the worker's whole. Rejects if one fails or all stall. */
  deliver(onPiece: (piece: Piece) => void, signal: AbortSignal): Promise<void>;
  forget(part: Part): void;
}

const addressOf = ({ path }: Asset) => path && new URL(path, location.href).href;

export function createSupply(source: Source, onProgress: (share: number) => void): Supply {
  const held = new Map<Part, Bytes>();
  const total = BUILD_ASSETS.reduce((sum, asset) => sum + asset.packedSize, 0);

  function deliver(onPiece: (piece: Piece) => void, signal: AbortSignal) {
    const received = new Map<Part, number>();
    let stopWatching = () => {};
    return new Promise<void>((resolve, reject) => {
      function advance(asset: Asset, soFar: Bytes) {
        if (signal.aborted) return;
        stopWatching();
        stopWatching = watchdog(STALL_SECONDS, () => reject(new Stall("The download stalled")));
        const scale = isPacked(soFar) ? 1 : asset.packedSize / asset.plainSize;
        received.set(asset.part, soFar.length * scale);
        onProgress([...received.values()].reduce((a, b) => a + b) / total);
      }

      async function bring(asset: Asset) {
        const { part } = asset;
        const address = addressOf(asset);
        let sent = 0;
        function arrive(soFar: Bytes, last = false) {
          advance(asset, soFar);
          // What is not packed may be a host's error page, which only its length gives away.
          if (signal.aborted || !(last || (part !== "worker" && isPacked(soFar)))) return;
          onPiece({ part, address, bytes: soFar.slice(sent), last });
          sent = soFar.length;
        }
        arrive(new Uint8Array());
        const copy = part !== "worker" && (await source.readUnpacked?.(address));
        if (copy) {
          // It is too large to hold on to, and too quick to read to be worth redrawing the board.
          received.set(part, asset.packedSize);
          return onPiece({ part, address, bytes: copy, last: true });
        }
        const bytes = held.get(part) ?? (await source.read(asset, signal, arrive));
        if (!signal.aborted) held.set(part, bytes);
        arrive(bytes, true);
      }

      // The engine is not needed until CPython has started, so it travels during that time.
      Promise.all(BUILD_ASSETS.slice(0, -1).map(bring))
        .then(() => Promise.all(BUILD_ASSETS.slice(-1).map(bring)))
        .then(() => onProgress(1))
        .then(resolve, reject);
    }).finally(() => stopWatching());
  }

  function forget(part: Part): void {
    held.delete(part);
    for (const asset of BUILD_ASSETS) if (asset.part === part) source.forget(asset);
  }

  async function plan(wary: boolean): Promise<Plan> {
    const addresses = BUILD_ASSETS.map(addressOf);
    return { addresses, wary, ...(!wary && (await source.readSnapshot?.(addresses))) };
  }

  return { fault: source.fault, plan, deliver, forget };
}
