/** One cache for each folder, so that other sites and other copies on this origin are left alone. */
export function cacheName(address: string): string {
  return `bullscows:${new URL(".", address).pathname}`;
}
