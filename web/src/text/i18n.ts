/** Sentences, numbers and clues in the player's language and notation. */
import { locales } from "../platform/build.ts";
import { readJson } from "../runtime/texts.ts";

export type Values = Record<string, string | number>;
export type Notation = "signs" | "animals" | "letters";

export const LANGUAGES = Object.keys(locales);

let language = "en";
let notation: Notation = "signs";
let plurals = new Intl.PluralRules(language);
let numbers = new Intl.NumberFormat(language);

export function setLanguage(newLanguage: string, newNotation: Notation): void {
  language = newLanguage;
  notation = newNotation;
  plurals = new Intl.PluralRules(language);
  numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
}

const fetching = new Set<string>();

/** Fetches what the page lacks of the current language. English, or nothing, stands in until then. */
export async function fetchLanguage(): Promise<boolean> {
  const code = language;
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

export function t(key: string, values: Values = {}): string {
  const message =
    locales[language]?.[key] ?? locales.en?.[key] ?? (locales[language]?.path ? "…" : key);
  const form =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(values.count))] ?? message.other ?? key);
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? numberText(value) : value;
  });
}

export function numberText(value: number): string {
  return numbers.format(value);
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
  return t(`clue.${notation}.${kind}`, { count });
}

export function clueParts(plus: number, minus: number): CluePart[] {
  const counts = [["plus", plus] as const, ["minus", minus] as const];
  // 1A1B is always written in full; the other notations leave a zero count out.
  const shown = counts.filter(([, count]) => count > 0 || notation === "letters");
  const parts = shown.map(([kind, count]) => ({
    kind: count ? kind : ("none" as const),
    text: cluePart(kind, count),
  }));
  return parts.length ? parts : [{ kind: "none", text: "0" }];
}

export function clueGap(): string {
  return notation === "letters" ? "" : " ";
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
