/**
 * Unpacked copies of the site's parts, which spare later visits the xz decoder. The packed parts
 * stay in the cache beside them, so a copy that is missing or damaged costs only that time.
 */

import { withCache } from "../runtime/cache.ts";
import type { Bytes } from "../runtime/parts.ts";

const DIGEST = "Copy-Digest";

/** The service worker keeps a key for as long as it keeps the address before the `?`. */
const key = (address: string) => `${address}?unpacked`;
const siteFolder = (address: string) => new URL("..", address).href;

async function digest(bytes: Bytes): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

export function readCopy(address: string): Promise<Bytes | undefined> {
  return withCache(async (cache) => {
    const response = await cache.match(key(address));
    if (!response) return undefined;
    const bytes = new Uint8Array(await response.arrayBuffer());
    return (await digest(bytes)) === response.headers.get(DIGEST) ? bytes : undefined;
  }, siteFolder(address));
}

export function writeCopy(address: string, chunks: Bytes[]): Promise<void> {
  return withCache(async (cache) => {
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    const headers = { [DIGEST]: await digest(bytes) };
    await cache.put(key(address), new Response(bytes, { headers }));
  }, siteFolder(address));
}
