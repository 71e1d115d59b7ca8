/** The player's choices. Only those they made are stored, so a host's defaults apply to the rest. */
import {
  GRADES,
  type Grade,
  LENGTHS,
  LEVELS,
  type Lesson,
  type Level,
  type Mode,
} from "../engine/contract.ts";
import type { Selection } from "../engine/early.ts";
import { COLOR_COUNTS, GAMES, type HouseRules, USUAL, ZEROS } from "../engine/house-rules.ts";
import { HOME, offers } from "../engine/offers.ts";
import { branded } from "../platform/brand.ts";
import { isDay } from "../platform/dates.ts";
import { bestLanguage, LANGUAGES, type Notation, usualNotation } from "../text/i18n.ts";
import type { Store } from "./store.ts";

/** The modes that the board offers. */
export const MODES: readonly Mode[] = [
  "solo",
  "race",
  "daily",
  "puzzle",
  "challenge",
  "match",
  "duel",
];
export const THEMES = ["auto", "light", "dark"] as const;
export const NOTATIONS: readonly Notation[] = ["signs", "animals", "letters"];

/** A setting for each finished lesson, so that tabs and imports can only add to them. */
type Finished = { [Name in Lesson as `lesson.${Name}`]?: true };

/** What decides the game on the board. */
export interface Chosen extends HouseRules, Omit<Selection, "rules"> {}

export interface Values extends Chosen, Finished {
  level: Level;
  grade: Grade;
  language: string;
  theme: (typeof THEMES)[number];
  notation: Notation;
  countAid: boolean;
  fitAid: boolean;
  placeNotes: boolean;
  letterKeys: boolean;
  /** Whether the browser has been asked to keep the saves, and the player warned if need be. */
  keepAsked: boolean;
}

const among = (allowed: readonly unknown[]) => (value: unknown) => allowed.includes(value);
const offered = (known: readonly unknown[]) => among(known.filter(offers));
const isSwitch = among([true, false]);

const ACCEPTS: Record<Exclude<keyof Values, keyof Finished>, (value: unknown) => boolean> = {
  mode: offered([...MODES, "practice"]),
  game: offered(GAMES),
  digits: offered(LENGTHS),
  zero: among(ZEROS),
  repeats: isSwitch,
  pegs: offered(LENGTHS),
  colors: among(COLOR_COUNTS),
  colorRepeats: isSwitch,
  day: isDay,
  challenge: (value) => typeof value === "string",
  level: among(LEVELS),
  grade: among(GRADES),
  language: among(LANGUAGES),
  theme: among(THEMES),
  notation: among(NOTATIONS),
  countAid: isSwitch,
  fitAid: isSwitch,
  placeNotes: isSwitch,
  letterKeys: isSwitch,
  keepAsked: isSwitch,
};

const length = [USUAL.digits, ...LENGTHS].find(offers) ?? USUAL.digits;
const FIRST: Chosen = {
  ...USUAL,
  mode: HOME,
  game: offers("digits") ? "digits" : "colors",
  digits: length,
  pegs: length,
  day: "",
  challenge: "",
};

const DEFAULTS: Omit<Values, "notation"> = {
  ...FIRST,
  level: "medium",
  grade: "easy",
  language: bestLanguage([branded("default-lang"), ...navigator.languages]) ?? "en",
  theme: THEMES.find((theme) => theme === branded("default-theme")) ?? "auto",
  countAid: false,
  fitAid: false,
  placeNotes: false,
  letterKeys: true,
  keepAsked: false,
};

/** The settings among `raw` that have a known name and value. */
export function validSettings(raw: object): Partial<Values> {
  const checks = new Map(Object.entries(ACCEPTS));
  return Object.fromEntries(
    Object.entries(raw).filter(([name, value]) =>
      name.startsWith("lesson.") ? value === true : checks.get(name)?.(value),
    ),
  );
}

export function chosenIn(values: Chosen): Chosen {
  const names = Object.keys(FIRST) as (keyof Chosen)[];
  return Object.assign({}, ...names.map((name) => ({ [name]: values[name] })));
}

export class Settings {
  readonly #store: Store;
  #forThisVisit: Partial<Values> = {};

  constructor(store: Store) {
    this.#store = store;
  }

  read(): Values {
    const stored = this.#copies().map(([, values]) => validSettings(values));
    const values = Object.assign({}, DEFAULTS, ...stored, this.#forThisVisit);
    return { notation: usualNotation(values.language), ...values };
  }

  /** Each setting has a copy of its own, so that two tabs never undo each other's choices. */
  choose(values: Partial<Values>): void {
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
