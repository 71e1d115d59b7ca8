/** Gathers the parts from a source, with one measure of progress, and keeps them for restarts. */

import type { Asset, Bytes, Cause, Part, Source } from "./parts.ts";
import { watchdog } from "./watchdog.ts";

declare const BUILD_ASSETS: Asset[];

/** Only silence on every part at once is a stall: a line that delivers anything is merely slow. */
const STALL_SECONDS = 20;

/** The line's fault in any delivery, even when it is the single file that is arriving. */
export class Stall extends Error {}

export interface Supply {
  fault: Cause;
  /** Hands over each part as it arrives. Rejects if one fails or all stall. */
  deliver(onPart: (part: Part, bytes: Bytes) => void, signal: AbortSignal): Promise<void>;
  forget(part: Part): void;
}

export function createSupply(source: Source, onProgress: (share: number) => void): Supply {
  const held = new Map<Part, Bytes>();
  const total = BUILD_ASSETS.reduce((sum, asset) => sum + asset.packedSize, 0);

  function deliver(onPart: (part: Part, bytes: Bytes) => void, signal: AbortSignal) {
    const received = new Map<Part, number>();
    let stopWatching = () => {};
    return new Promise<void>((resolve, reject) => {
      function advance(asset: Asset, share: number) {
        if (signal.aborted) return;
        stopWatching();
        stopWatching = watchdog(STALL_SECONDS, () => reject(new Stall("The download stalled")));
        received.set(asset.part, share * asset.packedSize);
        onProgress([...received.values()].reduce((a, b) => a + b) / total);
      }
      const arrivals = BUILD_ASSETS.map(async (asset) => {
        advance(asset, 0);
        const bytes =
          held.get(asset.part) ?? (await source.read(asset, signal, (at) => advance(asset, at)));
        held.set(asset.part, bytes);
        advance(asset, 1);
        if (!signal.aborted) onPart(asset.part, bytes);
      });
      Promise.all(arrivals).then(() => resolve(), reject);
    }).finally(() => stopWatching());
  }

  function forget(part: Part): void {
    held.delete(part);
    for (const asset of BUILD_ASSETS) if (asset.part === part) source.forget(asset);
  }

  return { fault: source.fault, deliver, forget };
}
