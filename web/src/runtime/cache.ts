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
