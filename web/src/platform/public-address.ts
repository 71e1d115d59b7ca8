/** Where other people can find the game. */

/** Keeps the game's parameters apart from a host's. embed.js knows it too. */
export const LINK_PREFIX = "bc-";
/** The parameters of a shared link. Any of the first four names one game. */
const SHARED = ["challenge", "room", "day", "stop", "mode", "game", "digits"];

/** With the prefixed parameters under their own names, in place of any that the host has. */
export function unprefixed(search: string): URLSearchParams {
  const query = new URLSearchParams(search);
  for (const name of SHARED) {
    const value = query.get(LINK_PREFIX + name);
    query.delete(LINK_PREFIX + name);
    if (value !== null) query.set(name, value);
  }
  return query;
}

const canonical = globalThis.document?.querySelector<HTMLLinkElement>("link[rel=canonical]");
const built = canonical?.href ?? "";

/** A phone's own Share sends the canonical address, so that must name the game that the bar does. */
export function followInCanonical(query: URLSearchParams): void {
  if (!canonical) return;
  const link = new URL(built);
  const namesGame = SHARED.slice(0, 4).some((name) => query.has(name));
  for (const [name, value] of query)
    if (namesGame && SHARED.includes(name)) link.searchParams.set(name, value);
  canonical.href = link.href;
}

const PRIVATE_HOST =
  /^(?:[^.]*|.*\.(?:localhost|local|internal|lan|home\.arpa)\.?|(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2,3})$/;

/** Servers that use no cookies put the session in the path. embed.js knows these forms too. */
const SESSION = /;[^/]*|\/\([A-Z]\([^/]*\)\)/g;

/** A page's own address, unless it is a file or only this machine or network can reach it. */
export function publicAddress(href: string): string | null {
  const { protocol, hostname, origin, pathname } = new URL(href);
  const isPublic = /^https?:$/.test(protocol) && !PRIVATE_HOST.test(hostname);
  return isPublic ? origin + pathname.replace(SESSION, "") : null;
}
