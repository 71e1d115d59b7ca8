/** The modes, games and lengths that this page offers. A host may have left some out. */
import { check } from "../platform/brand.ts";
import { HOST_MODES, LENGTHS, MODES, type Mode, type Offered, type RulesView } from "./contract.ts";
import { GAMES, hasColors } from "./house-rules.ts";
import { declared, MODE_NAMES } from "./slots.ts";

const { without, home } = check.offers({ MODES, HOST_MODES, GAMES, LENGTHS });
const isOffered = (name: unknown): boolean => !without.includes(`${name}`);

export const OFFERED: Offered = {
  modes: MODE_NAMES.filter(isOffered),
  games: GAMES.filter(isOffered),
  lengths: LENGTHS.filter(isOffered),
};

/** Where play begins, and goes on after a game that has no second: Solo, unless that is left out. */
export const HOME = home as Mode;

/** What the menu, the help and the dialogs leave out, along with a mode. */
export const FEATURES = {
  races: isOffered("race"),
  twoPlayers: isOffered("duel"),
  friends: isOffered("challenge"),
  rooms: isOffered("room"),
  puzzles: isOffered("puzzle"),
  practice: isOffered("practice"),
  path: isOffered("path-race"),
  bothGames: OFFERED.games.length > 1,
  houseRules: declared(HOME).repeatable,
};

/** Of the modes that share a tab, the first that is offered has it. */
export const TABS = OFFERED.modes.filter((mode, _, all) => {
  const { tab } = declared(mode);
  return tab && all.find((other) => declared(other).tab === tab) === mode;
});

/** The modes on offer for the game that these rules belong to. */
export function modesOf(rules: RulesView): Mode[] {
  const fits = (mode: Mode): boolean =>
    !(hasColors(rules) && declared(mode).needs.includes("digits"));
  return OFFERED.modes.filter(fits);
}
