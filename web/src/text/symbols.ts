/** Digits and numbers inside sentences. In Color Code the digits 1 to 8 are names and letters. */
import { inColors, t } from "./i18n.ts";

function colorList(key: "colors.names" | "colors.letters"): string[] {
  return inColors() ? ["", ...t(key).split(",")] : [];
}

/** One digit, as "4" or "blue". */
export function named(digit: string): string {
  return colorList("colors.names")[Number(digit)] || digit;
}

/** A number, as "4126" or "BRYO". */
export function written(number: string): string {
  const letters = colorList("colors.letters");
  return number.replace(/\d/g, (digit) => letters[Number(digit)] || digit);
}

/** Spaced, so that a screen reader says digits and not "four thousand…". */
export function spelled(number: string): string {
  return [...number].map(named).join(" ");
}

/** What was typed, with the colours' letters as the digits that they stand for. */
export function digitsIn(text: string): string {
  const letters = colorList("colors.letters");
  return text.replace(/\p{L}/gu, (letter) => {
    const digit = letters.indexOf(letter.toUpperCase());
    return digit > 0 ? String(digit) : letter;
  });
}
