/** Which keys and pasted texts a number allows, so that a refusal never waits for Python. */
import { LENGTHS, type Refusal } from "./contract.ts";
import type { BoardView } from "./early.ts";

const BLANK = "[ \\t\\r\\n\\u00a0\\u2009\\u202f\\u3000]";
const OUTER_BLANKS = new RegExp(`^${BLANK}+|${BLANK}+$`, "g");
const SEPARATORS = new RegExp(`${BLANK}|[-,]`, "g");
const LONGEST_TEXT = 100;

/** The ASCII form of a decimal digit of any script, or null. */
export function asciiDigit(character: string): string | null {
  if (!/^\p{Nd}$/u.test(character)) return null;
  // Unicode keeps each script's digits together, from zero to nine.
  const point = character.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

function lengthsOf({ rules, unknown }: BoardView): readonly number[] {
  return unknown === "length" ? LENGTHS : [rules.digits];
}

function refuseLength(length: number, view: BoardView): Refusal | null {
  const lengths = lengthsOf(view);
  if (lengths.includes(length)) return null;
  if (view.unknown === "length") return { code: "bad_length", values: {} };
  const { digits } = view.rules;
  return { code: length < digits ? "too_short" : "too_long", values: { digits } };
}

/** `entry` has `_` for an empty box before a filled one. The digit is meant for `place`. */
export function refuseDigit(
  entry: string,
  digit: string,
  view: BoardView,
  place = entry.length,
): Refusal | null {
  const { symbols, repeats, zero_may_lead } = view.rules;
  const others = entry.slice(0, place) + entry.slice(place + 1);
  if (!symbols.includes(digit)) return { code: "bad_symbol", values: { digit } };
  if (others.includes(digit) && !repeats) return { code: "repeated_digit", values: { digit } };
  if (place >= longestOf(view)) return refuseLength(place + 1, view);
  return place === 0 && digit === "0" && !zero_may_lead
    ? { code: "leading_zero", values: {} }
    : null;
}

export function longestOf(view: BoardView): number {
  return Math.max(...lengthsOf(view));
}

export function refuseSending(entry: string, view: BoardView): Refusal | null {
  const again = view.sent.includes(entry) && { code: "already_sent", values: { number: entry } };
  return again || refuseLength(entry.includes("_") ? 0 : entry.length, view);
}

/** The whole number in pasted text, or why there is none. */
export function readNumber(pasted: string, view: BoardView): string | Refusal {
  const tooLong = [...pasted.slice(0, 4 * LONGEST_TEXT)].length > LONGEST_TEXT;
  const text = tooLong ? "9".repeat(LONGEST_TEXT) : pasted.replace(OUTER_BLANKS, "");
  const typed = [...text.replace(SEPARATORS, "")].map(asciiDigit);
  if (typed.includes(null) || /^[-,]|[-,]$/.test(text)) return { code: "not_digits", values: {} };
  const number = typed.join("");
  const refusals = [...number].map((digit, i) => refuseDigit(number.slice(0, i), digit, view));
  const unused = refusals.find((refusal) => refusal?.code === "bad_symbol");
  return refuseLength(number.length, view) ?? unused ?? refusals.find(Boolean) ?? number;
}
