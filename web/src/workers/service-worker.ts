/**
 * Keeps one whole version of the site for use offline. The page holds all of the board and names
 * every other file by its hash, so whichever page is served, its files cannot be mixed with others.
 */

import { withCache } from "../runtime/cache.ts";
import { gunzipped } from "../runtime/parts.ts";

declare const self: ServiceWorkerGlobalScope;
declare const BUILD_ID: string;
declare const BUILD_FILES: string[];
/** The page, gzipped, for a browser that has not kept the one that it was sent. */
declare const BUILD_PACKED_PAGE: string;
/** Languages that are kept only once the player has chosen them. */
declare const BUILD_OPTIONAL_FILES: string[];

/** How long a visit waits for the host's page before it settles for the stored one. */
const PATIENCE_MS = 1000;

const absolute = (path: string) => new URL(path, self.location.href).href;
const required = BUILD_FILES.map(absolute);
const optional = BUILD_OPTIONAL_FILES.map(absolute);
const files = [...required, ...optional];
const pageAddresses = [absolute("./"), absolute("index.html")];
/** Each version has its own key, so that installing one never disturbs the one in use. */
const pageKey = absolute(`index.html?build=${BUILD_ID}`);

const withoutQuery = (address: string) => address.replace(/[?#].*/, "");
const withoutHash = (address: string) => address.replace(/-\w+\.\w+$/, "");

function stored(address: string): Promise<Response | undefined> {
  return withCache((cache) => cache.match(address, { ignoreVary: true }));
}

/** Reads it to its end, and gives it back if it is this version's page. */
async function ifOurs(page: Response, headers: HeadersInit): Promise<Response> {
  const text = await page.text();
  if (!text.includes(BUILD_ID)) throw new Error("Not this version's page");
  return new Response(text, { headers });
}

/** The browser usually still has the page, under the address by which the player came. */
async function keptPage(): Promise<Response> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const visited = tabs.find(({ url }) => pageAddresses.includes(withoutQuery(url)))?.url ?? "./";
  const page = await fetch(visited, { cache: "only-if-cached", mode: "same-origin" });
  return ifOurs(page, page.headers);
}

async function packedPage(cache: RequestCache): Promise<Response> {
  const response = await fetch(BUILD_PACKED_PAGE, { cache, mode: "same-origin" });
  const page = gunzipped(new Uint8Array(await response.arrayBuffer()));
  return ifOurs(page, { "Content-Type": "text/html; charset=utf-8" });
}

/** This version's page, unless the host has moved on to another, whose own worker will store it. */
function ownPage(): Promise<Response> {
  // WebKit without a disk cache asks the host despite "only-if-cached", so the small one goes first.
  return packedPage("only-if-cached")
    .catch(keptPage)
    .catch(() => packedPage("reload"));
}

/**
 * Stores whatever this version lacks, and says whether it is now whole. The page has usually just
 * fetched the large files; those are taken from where it left them.
 */
function stock(): Promise<boolean | undefined> {
  return withCache(async (cache) => {
    const held = new Set((await cache.keys()).map((request) => request.url));
    // A language that was kept for an earlier version is kept for this one.
    const kinds = new Set([...held].map(withoutHash));
    const chosen = optional.filter((file) => kinds.has(withoutHash(file)));
    const lacking = [...required, ...chosen].filter((file) => !held.has(file));
    if (held.has(pageKey) && lacking.length === 0) return true;
    const page = await ownPage();
    const add = (file: string, mode: RequestCache) => cache.add(new Request(file, { cache: mode }));
    await Promise.all(
      lacking.map((file) => add(file, "force-cache").catch(() => add(file, "reload"))),
    );
    await cache.put(pageKey, page);
    return true;
  });
}

async function install(): Promise<void> {
  if (!(await stock())) throw new Error("This version could not be stored");
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await withCache(async (cache) => {
    for (const request of await cache.keys()) {
      const isOurs = request.url === pageKey || files.includes(withoutQuery(request.url));
      if (!isOurs) await cache.delete(request);
    }
  });
  await self.clients.claim();
}

/** The host's page if all of it arrives promptly, and otherwise the stored one. */
async function page(request: Request): Promise<Response> {
  const fallback = await stored(pageKey);
  if (!fallback) return fetch(request);
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(request, { cache: "no-cache", signal });
    if (response.type === "opaqueredirect") return response;
    return response.ok ? new Response(await response.arrayBuffer(), response) : fallback;
  } catch {
    return fallback;
  }
}

async function file(request: Request): Promise<Response> {
  return (request.cache !== "reload" && (await stored(request.url))) || fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "restock") event.waitUntil(stock());
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = withoutQuery(request.url);
  if (request.method !== "GET") return;
  if (files.includes(address)) event.respondWith(file(request));
  else if (request.mode === "navigate" && pageAddresses.includes(address)) {
    event.respondWith(page(request));
  }
});
