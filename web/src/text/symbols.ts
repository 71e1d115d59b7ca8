/** Digits, places and counts inside sentences. In Color Code the digits 1 to 8 are colours. */
import { inColors, t } from "./i18n.ts";

const PLACES = [0, 1, 2, 3, 4] as const;
const COUNTS = [...PLACES, 5, 6, 7, 8, 9] as const;

/** One digit, as "4" or "blue". */
export function named(digit: string, start = false): string {
  return inColors() ? t("colors.name", { digit, start }) : digit;
}

/** A number, as "4126" or "BRYO". */
export function written(number: string): string {
  return inColors() ? number.replace(/\d/g, (digit) => t("colors.letter", { digit })) : number;
}

export function placeWord(place: number): string {
  return t(`place.${PLACES[place] ?? 0}`);
}

export function shortPlace(place: number): string {
  return t(`place.short.${PLACES[place] ?? 0}`);
}

/** Counts are spelled out, or they would be taken for the digits under discussion. */
export function countWord(count: number): string {
  const small = COUNTS[count];
  return small === undefined ? String(count) : t(`words.${small}`);
}

/** Spaced, so that a screen reader says digits and not "four thousand…". */
export function spelled(number: string): string {
  return [...number].map((digit) => named(digit)).join(" ");
}

/** What was typed, with the colours' letters as the digits that they stand for. */
export function digitsIn(text: string): string {
  return text.replace(
    /\p{L}/gu,
    (letter) => [..."12345678"].find((digit) => written(digit) === letter.toUpperCase()) ?? letter,
  );
}
