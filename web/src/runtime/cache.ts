/**
 * The one way to the cache, for the page and its workers. Any failure gives `undefined`:
 * caches are missing on plain http, and refused in a sandbox or when the disk is full.
 */
export async function withCache<T>(
  use: (cache: Cache) => Promise<T>,
  site = location.href,
): Promise<T | undefined> {
  try {
    // One cache for each folder, so that other sites and other copies on this origin are left alone.
    return await use(await caches.open(`bullscows:${new URL(".", site).pathname}`));
  } catch {
    return undefined;
  }
}

/** Storage that is slower than this is not worth waiting for. */
const PATIENCE_MS = 5000;

/** For what the game can do without. A cache that stays silent gives `undefined` too. */
export function withPromptCache<T>(
  use: (cache: Cache) => Promise<T>,
  site?: string,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void withCache(use, site)
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
}
