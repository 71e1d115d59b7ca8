/** Sentences, numbers and clues in the player's language and notation. */
import { title } from "../platform/brand.ts";
import { locales } from "../platform/build.ts";
import { readJson } from "../runtime/texts.ts";

export type Values = Record<string, string | number>;
export type Notation = "signs" | "animals" | "letters";

export const LANGUAGES = Object.keys(locales);

let language = "en";
let notation: Notation = "signs";
let colors = false;

/** Formatters are slow to make, and every drawing needs them. */
function forEachLanguage<T>(make: (code: string) => T): (code: string) => T {
  const made: Record<string, T> = {};
  return (code) => {
    made[code] ??= make(code);
    return made[code];
  };
}

const plurals = forEachLanguage((code) => new Intl.PluralRules(code));
// Spanish would write a count as 4536, which reads as a guess.
const numbers = forEachLanguage(
  (code) => new Intl.NumberFormat(code, { maximumFractionDigits: 2, useGrouping: true }),
);

/** Returns the language that is spoken: English, while the wanted one is on its way. */
export function setLanguage(wanted: string, newNotation: Notation): string {
  language = locales[wanted]?.path && !locales[wanted].title ? "en" : wanted;
  notation = newNotation;
  return language;
}

export function usualNotation(code: string): Notation {
  return (locales[code]?.notation ?? "signs") as Notation;
}

/** All that is on the page belongs to one game, and is worded for it. */
export function setColors(on: boolean): void {
  colors = on;
}

export function inColors(): boolean {
  return colors;
}

const fetching = new Set<string>();

/** Fetches what the page lacks of a language. English, or nothing, stands in until then. */
export async function fetchLanguage(code: string): Promise<boolean> {
  const { path, ...messages } = locales[code] ?? {};
  if (typeof path !== "string" || fetching.has(code)) return false;
  fetching.add(code);
  try {
    locales[code] = { ...messages, ...((await readJson(path)) as typeof messages) };
    return true;
  } catch {
    return false;
  } finally {
    fetching.delete(code);
  }
}

/** The first of some language tags that has a locale file, with or without its region. */
export function bestLanguage(tags: readonly string[]): string | undefined {
  return tags
    .flatMap((tag) => [tag, tag.split("-")[0] ?? ""])
    .map((tag) => LANGUAGES.find((known) => known.toLowerCase() === tag.toLowerCase()))
    .find(Boolean);
}

export function languageName(code: string): string {
  return String(locales[code]?.language ?? code);
}

export function hasMessage(key: string): boolean {
  return key in (locales.en ?? {});
}

/** In Color Code a message is its `KEY@colors` if there is one, else its own with words swapped. */
export function t(key: string, values: Values = {}): string {
  if (key === "title" && title) return title;
  const variant = `${key}@colors`;
  const code = locales[language]?.[key] ? language : "en";
  const messages = locales[code] ?? {};
  const message = (colors && messages[variant]) || messages[key] || (messages.path ? "…" : key);
  const form =
    typeof message === "string"
      ? message
      : (message[plurals(code).select(Number(values.count))] ?? message.other ?? key);
  const text = colors && !messages[variant] ? swapped(form, `${messages["colors.words"]}`) : form;
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? numberText(value) : value;
  });
}

/** For parts that the code has joined: a language's `punctuation` replaces the comma, stop and colon. */
export function punctuated(text: string): string {
  const marks = locales[language]?.punctuation as string | undefined;
  return text.replace(/([,.:])( |$)/g, (all, mark) => marks?.[",.:".indexOf(mark)] ?? all);
}

/** Chinese has an "and" for nouns only, and sets clauses side by side. */
export function clauseList(clauses: string[]): string {
  return locales[language]?.punctuation ? punctuated(clauses.join(", ")) : listOf(clauses);
}

/** `pairs` reads "digit=peg number=code". In scripts with capitals, only whole words are swapped. */
function swapped(text: string, pairs: string): string {
  const swaps = new Map(pairs.split(" ").map((pair) => pair.split("=") as [string, string]));
  const words = new RegExp(`\\{\\w+|\\p{Lu}?\\p{Ll}+|${[...swaps.keys()].join("|")}`, "gu");
  return text.replace(words, (word) => {
    const small = word.toLocaleLowerCase(language);
    const swap = swaps.get(small) ?? word;
    return word === small ? swap : capitalised(swap);
  });
}

export function numberText(value: number): string {
  return numbers(language).format(value);
}

export function listOf(
  items: string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat(language, { type }).format(items);
}

export function dateText(date: Date, format: Intl.DateTimeFormatOptions): string {
  return date.toLocaleString(language, format);
}

export interface CluePart {
  kind: "plus" | "minus" | "none";
  text: string;
}

export function cluePart(kind: "plus" | "minus", count: number): string {
  return t(`clue.${colors ? "pins" : notation}.${kind}`, { count });
}

export function clueParts(plus: number, minus: number): CluePart[] {
  const counts = [["plus", plus] as const, ["minus", minus] as const];
  // 1A1B is always written in full; the other notations leave a zero count out.
  const shown = counts.filter(([, count]) => count > 0 || !clueGap());
  const parts = shown.map(([kind, count]) => ({
    kind: count ? kind : ("none" as const),
    text: cluePart(kind, count),
  }));
  return parts.length ? parts : [{ kind: "none", text: t("clue.none") }];
}

export function clueGap(): string {
  return notation === "letters" && !colors ? "" : " ";
}

/** For use in a sentence, where a line must not break inside it. */
export function clueText(plus: number, minus: number): string {
  return clueParts(plus, minus)
    .map((part) => part.text)
    .join(clueGap() && "\u00a0");
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}
