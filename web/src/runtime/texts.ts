/** Gzipped texts that are read only when needed: a language, and the licence notices. */

import { withCache } from "./cache.ts";
import { gunzipped } from "./parts.ts";
import { payloadBlock } from "./payload.ts";

declare const BUILD_DELIVERY: "site" | "file";
declare const BUILD_NOTICES_PATH: string;

/** Stores what it fetches, since on a first visit no service worker sees the request. */
async function fetchJson(path: string, mode: RequestCache): Promise<unknown> {
  const response = await fetch(path, { cache: mode });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const value = await gunzipped(bytes).json();
  void withCache((cache) => cache.put(path, new Response(bytes)));
  return value;
}

/** Every text is JSON, so that a host's error page is never taken for one. */
export function readJson(path: string): Promise<unknown> {
  return BUILD_DELIVERY === "site"
    ? // A cache may hold a bad answer, and only "reload" gets past it.
      fetchJson(path, "force-cache").catch(() => fetchJson(path, "reload"))
    : payloadBlock(path).then((bytes) => gunzipped(bytes).json());
}

/** It stands in the page ahead of the script, in every delivery, so it is never fetched. */
export function readEnglish(): Promise<unknown> {
  return payloadBlock("en").then((bytes) => gunzipped(bytes).json());
}

/** Rejects if they are neither cached nor reachable. */
export function readNotices(): Promise<string> {
  return readJson(BUILD_NOTICES_PATH).then(String);
}
