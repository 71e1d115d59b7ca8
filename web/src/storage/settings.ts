/** The player's choices. Only those they made are stored, so a host's defaults apply to the rest. */
import {
  GRADES,
  type Grade,
  LEVELS,
  type Level,
  type Mode,
  type Topic,
} from "../engine/contract.ts";
import { COLOR_COUNTS, type HouseRules, USUAL, ZEROS } from "../engine/house-rules.ts";
import { HOME, OFFERED } from "../engine/offers.ts";
import { dayIn, houseIn, isNamed, modeOf, nameIn, slotFor } from "../engine/slots.ts";
import { branded } from "../platform/brand.ts";
import { isDay } from "../platform/dates.ts";
import { bestLanguage, LANGUAGES, NOTATIONS, type Notation, usualNotation } from "../text/i18n.ts";
import type { Store } from "./store.ts";

export const THEMES = ["auto", "light", "dark"] as const;

/** A setting for each finished lesson, so that tabs and imports can only add to them. */
type Finished = { [Name in Topic as `lesson.${Name}`]?: true };

/**
 * `room.WORD` is how the player spells that word. `hidden.STATE` says whether a match or a room is
 * left out of the list, for as long as it has that state.
 */
type Friends = Record<`${"room" | "hidden"}.${string}`, string | boolean | undefined>;

/** The slot that was shown last, as the released settings spell it. See `slotIn`. */
interface LastSlot extends HouseRules {
  mode: Mode;
  day: string;
  /** The rest of a named slot. */
  challenge: string;
}

export interface Values extends LastSlot, Finished, Friends {
  /** Null until the player has chosen a rival, or played one. */
  level: Level | null;
  grade: Grade;
  /** What friends see. */
  name: string;
  language: string;
  theme: (typeof THEMES)[number];
  notation: Notation;
  countAid: boolean;
  fitAid: boolean;
  /** When an aid was switched on. A game that was begun before that stays without it. */
  aidsSince: number;
  /** The slot that was on the board then. Its game gets the aid at once. */
  aidsIn: string;
  /** Whether the player last left the grid of places open. */
  placeNotes: boolean;
  largeText: boolean;
  sound: boolean;
  vibration: boolean;
  letterKeys: boolean;
  /** Whether the browser has been asked to keep the saves, and the player warned if need be. */
  keepAsked: boolean;
}

const among = (allowed: readonly unknown[]) => (value: unknown) => allowed.includes(value);
const isText = (value: unknown) => typeof value === "string";
const isSwitch = among([true, false]);

type Check = (value: unknown) => boolean;

/** By what their names begin with. */
const ACCEPTS_ANY: Record<string, Check> = {
  "lesson.": among([true]),
  "room.": isText,
  "hidden.": isSwitch,
};

const ACCEPTS: Record<Exclude<keyof Values, keyof Finished | keyof Friends>, Check> = {
  mode: among(OFFERED.modes),
  game: among(OFFERED.games),
  digits: among(OFFERED.lengths),
  zero: among(ZEROS),
  repeats: isSwitch,
  pegs: among(OFFERED.lengths),
  colors: among(COLOR_COUNTS),
  colorRepeats: isSwitch,
  day: isDay,
  challenge: isText,
  level: among(LEVELS),
  grade: among(GRADES),
  name: isText,
  language: among(LANGUAGES),
  theme: among(THEMES),
  notation: among(NOTATIONS),
  countAid: isSwitch,
  fitAid: isSwitch,
  aidsSince: Number.isSafeInteger,
  aidsIn: isText,
  placeNotes: isSwitch,
  largeText: isSwitch,
  sound: isSwitch,
  vibration: isSwitch,
  letterKeys: isSwitch,
  keepAsked: isSwitch,
};

const CHECKS = new Map(Object.entries({ ...ACCEPTS, ...ACCEPTS_ANY }));

const length = OFFERED.lengths.find((n) => n === USUAL.digits) ?? OFFERED.lengths[0] ?? 0;
const DEFAULTS: Omit<Values, "notation"> = {
  ...USUAL,
  mode: HOME,
  game: OFFERED.games[0] ?? USUAL.game,
  digits: length,
  pegs: length,
  day: "",
  challenge: "",
  level: null,
  grade: "easy",
  name: "",
  language: bestLanguage([branded("default-lang"), ...navigator.languages]) ?? "en",
  theme: THEMES.find((theme) => theme === branded("default-theme")) ?? "auto",
  countAid: false,
  fitAid: false,
  aidsSince: 0,
  aidsIn: "",
  placeNotes: false,
  largeText: false,
  sound: false,
  vibration: false,
  letterKeys: true,
  keepAsked: false,
};

/** The settings among `raw` that have a known name and value. */
export function validSettings(raw: object): Partial<Values> {
  const checkOf = (name: string): Check | undefined => CHECKS.get(name.replace(/\..*/s, "."));
  return Object.fromEntries(Object.entries(raw).filter(([name, value]) => checkOf(name)?.(value)));
}

export function slotIn(values: LastSlot): string {
  const { mode, day, challenge } = values;
  return isNamed(mode) ? `${mode}-${challenge}` : slotFor(mode, values, day);
}

/** The settings that lead back to a slot. */
export function settingsFor(slot: string): Partial<LastSlot> {
  const [mode, day] = [modeOf(slot), dayIn(slot)];
  return {
    mode,
    ...houseIn(slot),
    ...(day && { day }),
    ...(isNamed(mode) && { challenge: nameIn(slot) }),
  };
}

export class Settings {
  readonly #store: Store;
  #forThisVisit: Partial<Values> = {};
  /**
   * A named game is rules and a notation. A tab keeps its rules whatever other tabs choose, so it
   * keeps its notation too. Null goes by the language.
   */
  notation: Notation | null = null;

  constructor(store: Store) {
    this.#store = store;
  }

  read(): Values {
    const values = { ...DEFAULTS, ...this.#stored(), ...this.#forThisVisit };
    return { ...values, notation: this.notation ?? usualNotation(values.language) };
  }

  /** Takes the notation that this tab had before a reload or, if it had none, the stored one. */
  takeNotation(remembered?: unknown): void {
    const { notation } = remembered === undefined ? this.#stored() : { notation: remembered };
    this.notation = NOTATIONS.find((each) => each === notation) ?? null;
  }

  /** Each setting has a copy of its own, so that two tabs never undo each other's choices. */
  choose(chosen: Partial<Values>): void {
    // Where this tab's rules take the place of another's, so does its notation.
    const bringsNotation = chosen.zero && (this.#stored().notation ?? null) !== this.notation;
    const values = bringsNotation ? { notation: this.read().notation, ...chosen } : chosen;
    this.notation = values.notation ?? this.notation;
    for (const name of Object.keys(values)) delete this.#forThisVisit[name as keyof Values];
    const add = Object.entries(values).map(([name, value]) => ({
      name: "settings",
      text: JSON.stringify({ [name]: value }),
    }));
    const outdated = this.#copies().filter(([, old]) =>
      Object.keys(old).every((name) => name in values),
    );
    this.#store.write({ add, drop: outdated.map(([key]) => key) });
  }

  /** What a link or a host asks for holds until the player chooses otherwise, and is not stored. */
  impose(values: object): void {
    Object.assign(this.#forThisVisit, validSettings(values));
  }

  #stored(): Partial<Values> {
    return Object.assign({}, ...this.#copies().map(([, values]) => validSettings(values)));
  }

  #copies(): [string, object][] {
    return Object.entries(this.#store.entries("settings")).map(([key, text]) => [
      key,
      parsed(text),
    ]);
  }
}

function parsed(text: string): object {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
