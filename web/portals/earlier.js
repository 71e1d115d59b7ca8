/*! Bulls and Cows (MIT licence): finds the saves of earlier uploads, which a portal served from other paths. */

/**
 * The game's key for a key of localStorage, or null unless an earlier upload stored it. Their tag
 * had no name, so embed.js named their saves by the address of the game beside it.
 * @param {string} stored
 * @returns {string | null}
 */
function bullscowsEarlierKey(stored) {
  const start = `bullscows-host:${location.host}`;
  if (!stored.startsWith(`${start}/`)) return null;
  const [, folder, key] = stored.slice(start.length).match(/^(.*?)\/bullscows\.html\|(.+)$/) ?? [];
  if (!key) return null;
  // Version 1 had no tags, so two uploads may have used one key. This tag sorts before any other.
  return key.includes("@") ? key : `${key}@000000000${folder}`;
}

Object.assign(globalThis, { bullscowsEarlierKey });
