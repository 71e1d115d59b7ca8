/** Sentences in which a digit, a number or a clue is drawn as on the sheet, and not spelled. */
import type { RowView } from "../engine/contract.ts";
import { listParts, rich } from "./i18n.ts";
import type { Key } from "./language.ts";

export type Said =
  string | { digit: string } | { number: string } | Pick<RowView, "plus" | "minus"> | Said[];

export function say(key: Key, values: Record<string, Said | number | boolean> = {}): Said {
  return rich(key, values) as Said;
}

export function tiles(digits: string): Said {
  return listParts([...digits].map((digit) => ({ digit })));
}

export function numbers(all: string[], type?: "disjunction"): Said {
  return listParts(
    all.map((number) => ({ number })),
    type,
  );
}

/** Those that are not false or null. */
export function linesOf(...all: (Said | false | null | undefined)[]): Said[] {
  return all.filter((line): line is Said => Boolean(line));
}
