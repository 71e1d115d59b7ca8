/**
 * Keeps one whole version of the site for use offline. The page holds all of the board and names
 * every other file by its hash, so whichever page is served, its files cannot be mixed with others.
 */

import { withCache } from "../runtime/cache.ts";

declare const self: ServiceWorkerGlobalScope;
declare const BUILD_ID: string;
declare const BUILD_FILES: string[];

/** How long a visit waits for the host's page before it settles for the stored one. */
const PATIENCE_MS = 1000;

const absolute = (path: string) => new URL(path, self.location.href).href;
const files = BUILD_FILES.map(absolute);
const pageAddresses = [absolute("./"), absolute("index.html")];
/** Each version has its own key, so that installing one never disturbs the one in use. */
const pageKey = absolute(`index.html?build=${BUILD_ID}`);

function stored(address: string): Promise<Response | undefined> {
  return withCache((cache) => cache.match(address, { ignoreVary: true }));
}

/**
 * Stores whatever this version lacks, and says whether it is now whole. The page has usually just
 * fetched the large files; those are taken from where it left them.
 */
function stock(): Promise<boolean | undefined> {
  return withCache(async (cache) => {
    const held = new Set((await cache.keys()).map((request) => request.url));
    const lacking = files.filter((file) => !held.has(file));
    if (held.has(pageKey) && lacking.length === 0) return true;
    const page = await fetch("./", { cache: "no-cache" });
    const text = await page.text();
    // The host has moved on to another version, whose own worker will store it.
    if (!text.includes(BUILD_ID)) return false;
    const add = (file: string, mode: RequestCache) => cache.add(new Request(file, { cache: mode }));
    await Promise.all(
      lacking.map((file) => add(file, "force-cache").catch(() => add(file, "reload"))),
    );
    await cache.put(pageKey, new Response(text, { headers: page.headers }));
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
      if (request.url !== pageKey && !files.includes(request.url)) await cache.delete(request);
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
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (files.includes(address)) event.respondWith(file(request));
  else if (request.mode === "navigate" && pageAddresses.includes(address)) {
    event.respondWith(page(request));
  }
});
