/**
 * Which keys the half-typed number allows. This is the only rule that lives outside Python, so
 * that typing works before Python has started. A test holds it equal to `Rules.parse`.
 */

export interface Refusal {
  code: string;
  values?: Record<string, string | number>;
}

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

export function refuseDigit(entry: string, digit: string, digits: number): Refusal | null {
  if (entry.includes(digit)) return { code: "repeated_digit", values: { digit } };
  if (entry.length >= digits) return { code: "too_long", values: { digits } };
  return entry === "" && digit === "0" ? { code: "leading_zero" } : null;
}

export function refuseSending(entry: string, digits: number, sent: string[]): Refusal | null {
  if (entry.length < digits) return { code: "too_short", values: { digits } };
  return sent.includes(entry) ? { code: "already_sent", values: { number: entry } } : null;
}

/** The whole number in pasted text, or why there is none. */
export function readNumber(pasted: string, digits: number): string | Refusal {
  if ([...pasted.slice(0, 4 * LONGEST_TEXT)].length > LONGEST_TEXT) {
    return { code: "too_long", values: { digits } };
  }
  const text = pasted.replace(OUTER_BLANKS, "");
  const typed = [...text.replace(SEPARATORS, "")].map(asciiDigit);
  if (typed.includes(null) || /^[-,]|[-,]$/.test(text)) return { code: "not_digits" };
  if (typed.length !== digits) {
    return { code: typed.length < digits ? "too_short" : "too_long", values: { digits } };
  }
  const number = typed.join("");
  const refusals = [...number].map((digit, i) => refuseDigit(number.slice(0, i), digit, digits));
  return refusals.find(Boolean) ?? number;
}
