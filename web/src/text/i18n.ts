/** Sentences, numbers and clues in the player's language and notation. */
import { title } from "../platform/brand.ts";
import { languages } from "../platform/build.ts";
import { ENGLISH, type Key, type Language } from "./language.ts";

export type Values = Record<string, string | number | boolean>;
export const NOTATIONS = ["signs", "animals", "letters", "baseball", "fermi", "pins"] as const;
export type Notation = (typeof NOTATIONS)[number];

export interface Wording {
  language: Language;
  notation: Notation;
  /** All that is on the page belongs to one game, and is worded for it. */
  game: "digits" | "colors";
}

export const LANGUAGES = Object.keys(languages);

let wording: Wording = { language: ENGLISH, notation: "signs", game: "digits" };

/** Called before each drawing. */
export function setWording(next: Wording): void {
  wording = next;
}

export function inColors(): boolean {
  return wording.game === "colors";
}

export function inPins(): boolean {
  return wording.notation === "pins";
}

export function usualNotation(code: string): Notation {
  return (languages[code]?.notation ?? "signs") as Notation;
}

/** From the whole tag to its language alone: zh-TW, zh-Hant, zh. POSIX writes tr_TR.UTF-8. */
function readingsOf(text: string): string[] {
  try {
    const tag = new Intl.Locale(text.replace(/\..*/, "").replaceAll("_", "-"));
    return [tag.baseName, `${tag.language}-${tag.maximize().script}`, tag.language];
  } catch {
    return [];
  }
}

/** The first of some language tags that has a locale file. */
export function bestLanguage(tags: readonly string[]): string | undefined {
  return tags.flatMap(readingsOf).find((tag) => LANGUAGES.includes(tag));
}

export function languageName(code: string): string {
  return languages[code]?.name ?? code;
}

/** Any message may select by `game`, and by `start`: whether it is to open a sentence. */
export function t(key: Key, values: Values = {}): string {
  return key === "title" && title ? title : (rich(key, values) as string);
}

/** A message with elements among its values, as children to draw. */
export function rich<Part>(key: Key, values: Record<string, Part | Values[string]>) {
  return wording.language.format(key, { game: wording.game, start: false, ...values });
}

/** Whole sentences, one after another. Those that are not strings, or are empty, are left out. */
export function sentences(...all: unknown[]): string {
  const [first = "", ...rest] = all.filter(
    (one): one is string => typeof one === "string" && !!one,
  );
  return rest.reduce((first, next) => t("sentences", { first, next }), first);
}

export function numberText(value: number): string {
  return wording.language.numbers.format(value);
}

export function listOf(items: string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(wording.language.code, { type }).format(items);
}

/** The items, with the words that join them in between. */
export function listParts<Item>(items: Item[], type?: Intl.ListFormatType): (Item | string)[] {
  const list = new Intl.ListFormat(wording.language.code, { type });
  return list
    .formatToParts(Object.keys(items))
    .map(({ type, value }) => (type === "element" ? (items[+value] ?? value) : value));
}

export function dateText(date: Date, format: Intl.DateTimeFormatOptions): string {
  return date.toLocaleString(wording.language.code, format);
}

export interface CluePart {
  kind: "plus" | "minus" | "none";
  text: string;
}

export function cluePart(kind: "plus" | "minus", count: number): string {
  return t(`clue.${wording.notation}.${kind}`, { count });
}

export function clueParts(plus: number, minus: number): CluePart[] {
  const counts = [["plus", plus] as const, ["minus", minus] as const];
  // 1A1B is always written in full; the other notations leave a zero count out.
  const shown = counts.filter(([, count]) => count > 0 || !clueGap());
  const parts = shown.map(([kind, count]) => ({
    kind: count ? kind : ("none" as const),
    text: cluePart(kind, count),
  }));
  const { notation } = wording;
  const hasWord = notation === "pins" || notation === "baseball" || notation === "fermi";
  return parts.length
    ? parts
    : [{ kind: "none", text: t(hasWord ? `clue.${notation}.none` : "clue.none") }];
}

export function clueGap(): string {
  return wording.notation === "letters" ? "" : " ";
}

/** For use in a sentence, where a line must not break inside it. */
export function clueText(plus: number, minus: number): string {
  return clueParts(plus, minus)
    .map((part) => part.text)
    .join(clueGap() && "\u00a0");
}
