/**
 * What the worker stores to spare later visits some work. The page reads it, while the next worker
 * is still starting. The packed parts stay in the cache beside these copies, so one that is missing
 * or damaged costs only that work.
 */

import { withPromptCache } from "./cache.ts";
import type { Bytes } from "./parts.ts";

const DIGEST = "Copy-Digest";
const STAMP = "Copy-Stamp";

export interface Place {
  /** A part's address and a query. The service worker keeps it for as long as it keeps the part. */
  key: string;
  /** Whatever else the copy depends on. */
  stamp: string;
}

export function unpackedPlace(address: string): Place {
  return { key: `${address}?unpacked`, stamp: address };
}

/** The memory points into all four parts, and at helpers that depend on the browser and device. */
export function snapshotPlace(name: "snapshot" | "attempts", addresses: string[]): Place {
  const device = ["userAgent", "platform", "maxTouchPoints"].map((k) => Reflect.get(navigator, k));
  return { key: `${addresses.at(-1)}?${name}`, stamp: [...addresses, ...device].join() };
}

async function digest(bytes: Bytes): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

function withSiteCache<T>(key: string, use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  return withPromptCache(use, new URL("..", key).href);
}

export function readCopy({ key, stamp }: Place): Promise<Bytes | undefined> {
  return withSiteCache(key, async (cache) => {
    const response = await cache.match(key);
    if (response?.headers.get(STAMP) !== encodeURI(stamp)) return undefined;
    const bytes = new Uint8Array(await response.arrayBuffer());
    return (await digest(bytes)) === response.headers.get(DIGEST) ? bytes : undefined;
  });
}

export function writeCopy({ key, stamp }: Place, chunks: Bytes[]): Promise<void> {
  return withSiteCache(key, async (cache) => {
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    const headers = { [DIGEST]: await digest(bytes), [STAMP]: encodeURI(stamp) };
    await cache.put(key, new Response(bytes, { headers }));
  });
}
