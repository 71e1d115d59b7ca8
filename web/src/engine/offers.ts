/** The modes, games and lengths that this page offers. A host may have left some out. */
import { leftOut } from "../platform/brand.ts";
import type { Mode } from "./contract.ts";

/** Takes a mode, a game or a length, since no two of them share a name. */
export function offers(what: unknown): boolean {
  return !leftOut.includes(`${what}`);
}

/** Where play begins, and goes on after a game that has no second: Solo, unless that is left out. */
export const HOME: Mode = (["solo", "race", "puzzle", "duel"] as const).find(offers) ?? "daily";
