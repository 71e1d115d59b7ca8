/** The site's source of parts: on a later visit its own cache first, then the host. */

import { withCache, withPromptCache } from "./cache.ts";
import { readCopy, snapshotPlace, unpackedPlace } from "./copies.ts";
import { type Asset, type Bytes, isPacked, type Source, type StoredSnapshot } from "./parts.ts";

/** Judges a body by its length alone, since hosts get every header wrong. */
async function readBody(
  response: Response,
  asset: Asset,
  onArrival?: (soFar: Bytes) => void,
): Promise<Bytes> {
  if (!response.ok || !response.body) throw new Error(`${asset.path} answered ${response.status}`);
  const reader = response.body.getReader();
  const bytes = new Uint8Array(asset.plainSize);
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, length);
    length += chunk.value.length;
    onArrival?.(bytes.subarray(0, length));
  }
  const size = isPacked(bytes) ? asset.packedSize : asset.plainSize;
  if (length !== size) throw new Error(`${asset.path} has the wrong size`);
  return bytes.slice(0, length);
}

const readUnpacked = (address: string) => readCopy(unpackedPlace(address));

async function readSnapshot(addresses: string[]): Promise<StoredSnapshot> {
  const [snapshot, tally] = await Promise.all([
    readCopy(snapshotPlace("snapshot", addresses)),
    readCopy(snapshotPlace("attempts", addresses)),
  ]);
  return { snapshot, attempts: tally?.[0] };
}

export function networkSource(): Source {
  // The browser's HTTP cache may hold the same bad answer that these last got.
  const suspects = new Set<Asset>();
  const unstored = new Map<Asset, Bytes>();

  async function cached(asset: Asset) {
    return withPromptCache(async (cache) => {
      const response = await cache.match(asset.path, { ignoreVary: true });
      return response && readBody(response, asset);
    });
  }

  function forget(asset: Asset): void {
    suspects.add(asset);
    unstored.delete(asset);
    void withCache((cache) => cache.delete(asset.path));
  }

  async function download(asset: Asset, signal: AbortSignal, onArrival: (soFar: Bytes) => void) {
    // A hashed name never changes its contents, so any stored copy is good, however old.
    const mode = suspects.has(asset) ? "reload" : "force-cache";
    try {
      const response = await fetch(asset.path, { signal, cache: mode });
      const bytes = await readBody(response, asset, onArrival);
      // The worker may have found it damaged already.
      signal.throwIfAborted();
      suspects.delete(asset);
      unstored.set(asset, bytes);
      return bytes;
    } catch (error) {
      forget(asset);
      throw error;
    }
  }

  /** A page from before a deployment names parts that the host no longer has. */
  async function needsReload(): Promise<boolean> {
    if (suspects.size === 0) return false;
    try {
      const signal = AbortSignal.timeout(3000);
      const page = await (await fetch(location.href, { cache: "reload", signal })).text();
      const isOurs = page.includes('name="bullscows-build"');
      return isOurs && [...suspects].some((asset) => !page.includes(asset.path));
    } catch {
      return false;
    }
  }

  async function keep(): Promise<boolean> {
    for (const [asset, bytes] of unstored) {
      unstored.delete(asset);
      await withCache((cache) => cache.put(asset.path, new Response(bytes)));
    }
    return registerServiceWorker();
  }

  return {
    fault: "download",
    keep,
    // A first visit does not wait for the cache, which would answer only after the first drawing.
    read: async (asset, signal, onArrival) =>
      (isLaterVisit() && !suspects.has(asset) && (await cached(asset))) ||
      download(asset, signal, onArrival),
    forget,
    needsReload,
    ...(isLaterVisit() && { isAtHand: true, readUnpacked, readSnapshot }),
  };
}

function isLaterVisit(): boolean {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false;
  }
}

async function registerServiceWorker(): Promise<boolean> {
  try {
    const known = await navigator.serviceWorker.getRegistration();
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // A worker installs once, but any site on the origin may have cleared its cache since.
    registration.active?.postMessage("restock");
    if (known) registration.update().catch(() => {});
    return true;
  } catch {
    // Not allowed here, or offline. The game plays the same without it.
    return false;
  }
}
