/** The worked example, which must be there before Python is. A test checks every clue. */
import type { BoardView } from "../engine/early.ts";
import { readNumber } from "../engine/typing.ts";
import { t } from "./i18n.ts";
import { named } from "./symbols.ts";

type Why = "mixed" | "placed" | "out" | "all" | "none" | "once";
/** A guess, its clue, which sentence explains it, and the digits that the sentence names. */
type Example = [guess: string, plus: number, minus: number, why: Why, digits?: string];

// biome-ignore format: one example a line would hide the table
const EXAMPLES: Record<string, Example[]> = {
  413: [["432", 1, 1, "mixed", "43"], ["415", 2, 0, "placed", "41"], ["341", 0, 3, "all"],
    ["256", 0, 0, "none"], ["444", 1, 0, "once", "4"]],
  4096: [["4567", 1, 1, "mixed", "46"], ["4012", 2, 0, "placed", "40"], ["9640", 0, 4, "all"],
    ["1235", 0, 0, "none"], ["4444", 1, 0, "once", "4"]],
  4136: [["4562", 1, 1, "mixed", "46"], ["4152", 2, 0, "placed", "41"], ["6341", 0, 4, "all"],
    ["2578", 0, 0, "none"], ["2255", 0, 0, "none"], ["4444", 1, 0, "once", "4"]],
  40968: [["45671", 1, 1, "mixed", "46"], ["40123", 2, 0, "placed", "40"], ["96804", 0, 5, "all"],
    ["12357", 0, 0, "none"], ["44444", 1, 0, "once", "4"]],
  41365: [["45278", 1, 1, "mixed", "45"], ["45222", 1, 1, "mixed", "45"], ["41278", 2, 0, "placed", "41"],
    ["41653", 2, 3, "placed", "41"], ["41362", 4, 0, "out", "2"], ["13654", 0, 5, "all"], ["22222", 0, 0, "none"], ["44444", 1, 0, "once", "4"]],
};

/** The first secret that the rules allow, with one allowed guess of each kind. */
export function examplesFor(view: BoardView): { secret: string; examples: Example[] } {
  const allows = (number: string): boolean =>
    readNumber(number, { ...view, unknown: undefined }) === number;
  const secret = Object.keys(EXAMPLES).find(allows) ?? "4096";
  const allowed = (EXAMPLES[secret] ?? []).filter(([guess]) => allows(guess));
  return { secret, examples: allowed.filter((one, i) => one[3] !== allowed[i - 1]?.[3]) };
}

export function exampleWords([, , , why, [one = "", other = ""] = ""]: Example): string {
  return t(`help.example.${why}`, { one: named(one), One: named(one, true), other: named(other) });
}
