/**
 * What the worker stores to spare later visits some work. The packed parts stay in the cache beside
 * these copies, so one that is missing or damaged costs only that work.
 */

import { withCache } from "../runtime/cache.ts";
import type { Bytes } from "../runtime/parts.ts";

const DIGEST = "Copy-Digest";
const STAMP = "Copy-Stamp";
/** Storage that is slower than this is not worth waiting for. */
const PATIENCE_MS = 5000;

export interface Place {
  /** A part's address and a query. The service worker keeps it for as long as it keeps the part. */
  key: string;
  /** Whatever else the copy depends on. */
  stamp: string;
}

async function digest(bytes: Bytes): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

function withSiteCache<T>(key: string, use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void withCache(use, new URL("..", key).href)
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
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
