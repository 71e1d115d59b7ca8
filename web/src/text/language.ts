/** One language's messages, which the builder has parsed, and the means to format them. */
import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import type english from "#locales/en.json";

export type Key = keyof typeof english;
/** Each as the library's own syntax tree, so the board needs no parser. */
export type Messages = Record<string, ReturnType<IntlMessageFormat["getAst"]>>;

export class Language {
  readonly code: string;
  readonly numbers: Intl.NumberFormat;
  readonly #messages: Messages;
  // Formatters are slow to make, and every drawing needs them.
  readonly #formatters: Formatters;
  readonly #made = new Map<Key, IntlMessageFormat>();

  constructor(code: string, messages: Messages) {
    this.code = code;
    this.#messages = messages;
    // Spanish would write a count as 4536, which reads as a guess.
    this.numbers = new Intl.NumberFormat(code, { maximumFractionDigits: 2, useGrouping: true });
    const plurals = new Intl.PluralRules(code);
    this.#formatters = {
      getNumberFormat: () => this.numbers,
      getPluralRules: (_, options) =>
        options?.type === "ordinal" ? new Intl.PluralRules(code, options) : plurals,
      getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(code, options),
    };
  }

  /** A string, unless some value is an object. A message that is missing here is English. */
  format<Part>(key: Key, values: Record<string, Part>): string | Part | (string | Part)[] {
    const message = this.#messages[key];
    if (message === undefined) return this === ENGLISH ? key : ENGLISH.format(key, values);
    const made =
      this.#made.get(key) ??
      new IntlMessageFormat(message, this.code, undefined, { formatters: this.#formatters });
    this.#made.set(key, made);
    return made.format<Part>(values);
  }
}

/** Empty until the page has unpacked them, which it does before anything is drawn. */
export const englishMessages: Messages = {};
export const ENGLISH = new Language("en", englishMessages);
