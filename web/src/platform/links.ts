/** Links that lead a friend to a game: made here from the public address, or asked of the host. */
import { hostMakesLinks, isOnHostPage, publicUrl } from "./brand.ts";
import { options } from "./build.ts";
import { isFramed, listenToHost, postToHost } from "./host.ts";
import { LINK_PREFIX, publicAddress } from "./public-address.ts";

export type LinkParameters = Record<string, string>;

/** After this the game is shared by its code. A browser allows sharing only soon after a tap. */
const HOST_MS = 2000;

/** Those who wait for the host's link, by the id that they asked with. */
const waiting = new Map<unknown, (link: string | null) => void>();
let asked = 0;

if (hostMakesLinks) {
  listenToHost(({ type, id, url }) => {
    const isLink = typeof url === "string" && /^https?:\/\/\S+$/.test(url);
    if (type === "linked") waiting.get(id)?.(isLink ? url : null);
  });
}

function askHost(parameters: LinkParameters): Promise<string | null> {
  const id = ++asked;
  const answer = new Promise<string | null>((resolve) => {
    waiting.set(id, resolve);
    setTimeout(resolve, HOST_MS, null);
  });
  postToHost({ type: "link", id, parameters });
  return answer.finally(() => waiting.delete(id));
}

function ownLink(parameters: LinkParameters): string | null {
  // A frame's address may be a portal's private one, so only the one that its host names is used.
  const address = publicUrl ?? (isFramed() ? null : publicAddress(location.href));
  if (!address) return null;
  const link = new URL(address);
  for (const [name, value] of Object.entries(parameters)) {
    // A host's page has parameters of its own. It may have released code that looks for `challenge`.
    const mayCollide = link.searchParams.has(name) || (isOnHostPage && name !== "challenge");
    link.searchParams.set(mayCollide ? LINK_PREFIX + name : name, value);
  }
  return link.href;
}

/** Null if there is no address that a friend could open. */
export async function linkTo(parameters: LinkParameters): Promise<string | null> {
  if (!options.links) return null;
  return hostMakesLinks ? askHost(parameters) : ownLink(parameters);
}
