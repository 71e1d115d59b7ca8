/** Where other people can find the game. */

const PRIVATE_HOST =
  /^(?:[^.]*|.*\.(?:localhost|local|internal|lan|home\.arpa)\.?|(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2,3})$/;

/** A page's own address, unless it is a file or only this machine or network can reach it. */
export function publicAddress(href: string): string | null {
  const { protocol, hostname, origin, pathname } = new URL(href);
  return /^https?:$/.test(protocol) && !PRIVATE_HOST.test(hostname) ? origin + pathname : null;
}
