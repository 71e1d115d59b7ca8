/** The rules as a player chooses them, and their names. Each of the two games remembers its own. */
import { COLOR_SETS, type RulesView } from "./contract.ts";

export const DIGITS = [..."0123456789"];
export const GAMES = ["digits", "colors"] as const;
export const ZEROS = ["later", "anywhere", "never"] as const;
export const COLOR_COUNTS = COLOR_SETS.map((symbols) => symbols.length);

export interface HouseRules {
  game: (typeof GAMES)[number];
  digits: number;
  zero: (typeof ZEROS)[number];
  repeats: boolean;
  pegs: number;
  colors: number;
  colorRepeats: boolean;
}

export const USUAL: HouseRules = {
  game: "digits",
  digits: 4,
  zero: "later",
  repeats: false,
  pegs: 4,
  colors: 6,
  colorRepeats: true,
};

/** The game as people grew up with it. None repeats a digit. */
export const HOMES = {
  classic: { zero: "later", notation: "signs" },
  chinese: { zero: "anywhere", notation: "letters" },
  baseball: { zero: "never", notation: "baseball" },
  school: { zero: "later", notation: "fermi" },
} as const;
export type Home = keyof typeof HOMES;

export function rulesOf(house: HouseRules): RulesView {
  const { zero, colors } = house;
  const inColors = house.game === "colors";
  return {
    digits: inColors ? house.pegs : house.digits,
    zero_may_lead: !inColors && zero === "anywhere",
    symbols: DIGITS.join("").slice(+(inColors || zero === "never"), inColors ? colors + 1 : 10),
    repeats: inColors ? house.colorRepeats : house.repeats,
  };
}

export function hasColors({ symbols }: Pick<RulesView, "symbols">): boolean {
  return COLOR_SETS.some((set) => set === symbols);
}

export function zeroIn({ symbols, zero_may_lead }: RulesView): HouseRules["zero"] {
  return zero_may_lead ? "anywhere" : symbols.includes("0") ? "later" : "never";
}

/** The same game at the same length, whatever the house rules. */
export function gameAndLength(rules: RulesView, length = rules.digits): Partial<HouseRules> {
  return hasColors(rules) ? { game: "colors", pegs: length } : { game: "digits", digits: length };
}

/** Whether they are the default of their game, at any length. */
export function areUsual(rules: RulesView): boolean {
  return rulesName(rules) === rulesName(rulesOf({ ...USUAL, ...gameAndLength(rules) }));
}

/** The choices that give these rules. The other game's are left out. */
export function houseOf(rules: RulesView): Partial<HouseRules> {
  const { repeats, symbols } = rules;
  const own = hasColors(rules)
    ? { colors: symbols.length, colorRepeats: repeats }
    : { zero: zeroIn(rules), repeats };
  return { ...gameAndLength(rules), ...own };
}

export function changed(rules: RulesView, change: Partial<HouseRules>): RulesView {
  return rulesOf({ ...USUAL, ...houseOf(rules), ...change });
}

/** As the engine spells it: `4`, `5zr`, `4rs123456`. */
export function rulesName({ digits, zero_may_lead, repeats, symbols }: RulesView): string {
  const some = symbols.length < DIGITS.length ? `s${symbols}` : "";
  return `${digits}${zero_may_lead ? "z" : ""}${repeats ? "r" : ""}${some}`;
}

export function rulesNamed(name: string): RulesView {
  return {
    digits: Number(name[0]),
    zero_may_lead: name.includes("z"),
    symbols: name.split("s")[1] ?? DIGITS.join(""),
    repeats: name.includes("r"),
  };
}
