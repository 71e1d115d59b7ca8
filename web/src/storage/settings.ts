/** The player's choices. Only those they made are stored, so a host's defaults apply to the rest. */
import { options } from "../build.ts";
import { isDay } from "../dates.ts";
import { bestLanguage, LANGUAGES, type Notation } from "../i18n.ts";
import { GRADES, LENGTHS, LEVELS, MODES, type Mode } from "../view.ts";
import type { Store } from "./store.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export const NOTATIONS: readonly Notation[] = ["signs", "animals", "letters"];

/** Which game is on the board. `day` matters to a daily, and `challenge` to a challenge. */
export interface Selection {
  mode: Mode;
  digits: number;
  day: string;
  challenge: string;
}

export interface Values extends Selection {
  level: string;
  grade: string;
  language: string;
  theme: (typeof THEMES)[number];
  notation: Notation;
  countAid: boolean;
  fitAid: boolean;
  placeNotes: boolean;
  letterKeys: boolean;
}

const among = (allowed: readonly unknown[]) => (value: unknown) => allowed.includes(value);
const isSwitch = among([true, false]);

const ACCEPTS: Record<keyof Values, (value: unknown) => boolean> = {
  mode: among(MODES),
  digits: among(LENGTHS),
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
};

const DEFAULTS: Values = {
  mode: "solo",
  digits: 4,
  day: "",
  challenge: "",
  level: "medium",
  grade: "easy",
  language: options.language ?? bestLanguage(navigator.languages) ?? "en",
  theme: options.theme ?? "auto",
  notation: "signs",
  countAid: false,
  fitAid: false,
  placeNotes: false,
  letterKeys: true,
};

/** The settings among `raw` that have a known name and value. */
export function validSettings(raw: object): Partial<Values> {
  const checks = new Map(Object.entries(ACCEPTS));
  return Object.fromEntries(
    Object.entries(raw).filter(([name, value]) => checks.get(name)?.(value)),
  );
}

export class Settings {
  readonly #store: Store;
  #forThisVisit: Partial<Values> = {};

  constructor(store: Store) {
    this.#store = store;
  }

  read(): Values {
    return { ...DEFAULTS, ...validSettings(this.#stored()), ...this.#forThisVisit };
  }

  /** Names that this version does not know are kept: a newer one may have written them. */
  choose(values: Partial<Values>): void {
    for (const name of Object.keys(values)) delete this.#forThisVisit[name as keyof Values];
    this.#store.write({ settings: JSON.stringify({ ...this.#stored(), ...values }) });
  }

  /** What a link or a host asks for holds until the player chooses otherwise, and is not stored. */
  impose(values: object): void {
    Object.assign(this.#forThisVisit, validSettings(values));
  }

  #stored(): object {
    try {
      const stored: unknown = JSON.parse(this.#store.get("settings") ?? "{}");
      return stored instanceof Object && !Array.isArray(stored) ? stored : {};
    } catch {
      return {};
    }
  }
}
