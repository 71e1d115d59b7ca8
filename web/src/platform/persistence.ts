/** Whether the browser means to keep what is stored. */

/** Asks it to. Some browsers put the question to the player, and some lack it. */
export async function askToPersist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Whether this is an iOS browser, which can put the page on the home screen. */
export const hasHomeScreen = (): boolean => "standalone" in navigator;

/**
 * Safari, and so every browser on iOS, deletes a site's storage after seven days of use without a
 * visit, and a cross-origin frame's when it quits. A site added to the home screen is spared.
 */
export function browserForgets(): boolean {
  const agent = navigator.userAgent;
  const isWebKit = agent.includes("AppleWebKit") && !/Chrome|Android/.test(agent);
  // On iOS only this tells: `display-mode` is unreliable in a home-screen app.
  return isWebKit && !(navigator as { standalone?: boolean }).standalone;
}
