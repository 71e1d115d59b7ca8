/** One step of an argument, as a few short sentences. What follows from it comes last. */
import type { FactView, RowView, StepCode, StepView } from "../engine/contract.ts";
import { copyList, factWords } from "./facts.ts";
import { listOf } from "./i18n.ts";
import type { Key } from "./language.ts";
import { premiseLines } from "./premises.ts";
import { numbers, type Said, say, tiles } from "./said.ts";
import { countWord, placeWord } from "./symbols.ts";

type Sentence<Each = Key> = Each extends `why.${infer Name}` ? Name : never;

/** A sentence is left out where it has nothing to name. */
const SENTENCES: Record<StepCode, Sentence[]> = {
  read: ["has"],
  zero: ["has", "so"],
  total: ["has", "known", "enough", "without_it", "so"],
  spent: ["has", "known", "room", "all_found", "so"],
  least: ["has", "known", "perhaps", "so"],
  needed: ["has", "known", "without", "so"],
  too_many: ["known", "would_have", "but_clue"],
  too_few: ["known", "would_have", "but_clue"],
  length: ["length", "known", "enough", "so"],
  too_long: ["known", "too_many"],
  too_short: ["known", "too_few"],
  plus: ["placed", "known", "so"],
  none_placed: ["placed", "so"],
  exact: ["exact", "stays", "known", "so"],
  plus_over: ["known", "would_place", "but_clue"],
  plus_under: ["known", "would_place", "but_clue"],
  none_broken: ["known", "would_place", "but_clue"],
  exact_broken: ["known", "would_stray", "no_stray"],
  traded: ["traded", "totals", "so"],
  recall: ["known"],
  counted: ["known", "so"],
  taken: ["known", "one_each", "only_once", "so"],
  left: ["left"],
  zero_first: ["zero_first"],
  sum_full: ["term", "twice", "makes", "whole", "so"],
  sum_needs: ["term", "twice", "makes", "needs", "others", "so"],
  sum_rest: ["term", "twice", "makes", "needs", "others", "so"],
  sum_over: ["term", "twice", "makes", "too_many"],
  sum_under: ["others", "term", "twice", "makes", "too_few"],
  last_place: ["known", "one_place", "so"],
  last_digit: ["known", "one_for", "so"],
  no_place: ["known", "no_place", "so"],
  homeless: ["known", "no_room"],
  no_digit: ["known", "none_for"],
  differ: ["differ"],
  gain: ["pluses", "gain", "so"],
  no_loss: ["would_lose", "no_loss", "so"],
  last_places: ["known", "so"],
  crowded: ["known", "no_room"],
  placed_again: ["known", "so"],
  all_placed: ["known", "so"],
  too_often: ["known", "broken"],
  suppose: ["suppose"],
  first_case: ["both_ways", "first_case"],
  second_case: ["wipe", "second_case"],
  refuted: ["refuted", "so"],
  both_fail: ["both_fail", "so"],
  one_of_two: ["one_of_two", "so"],
  few_fit: ["few_fit", "so"],
  few_sets: ["few_sets", "so"],
  many_fit: ["many_fit", "so"],
  rules: ["rules"],
};

const NO_ROW = { guess: "", plus: 0, minus: 0 };

const foundBy = ({ plus, minus }: RowView): number => plus + minus;

/** `length` is that of the secret. */
export function stepLines(step: StepView, length: number): Said[] {
  const { code, cited, facts, figures, shared } = step;
  const [row = NO_ROW, other = NO_ROW] = cited;
  const [fact] = facts;
  const rest = code === "sum_rest" && fact ? fact : step;
  const terms = figures?.terms ?? [];
  const parts = code === "sum_needs" || code === "sum_rest" ? terms.slice(0, -1) : terms;
  const sum = parts.reduce((a, b) => a + b, 0);
  const found = foundBy(row);
  const countedTwice = cited.reduce((all, each, i) => all + foundBy(each) - (parts[i] ?? 0), 0);
  const own = [...row.guess].flatMap((digit, place) => (digit === fact?.digits[0] ? place : []));
  const places = (code === "exact" ? own : step.places).map(placeWord);
  const bound = step.given.find(({ kind }) => kind === "least" || kind === "most")?.kind;
  const counts: Partial<Record<Sentence, number>> = {
    has: found,
    room: fact?.count,
    twice: countedTwice,
    totals: found,
    placed: row.plus,
    pluses: row.plus,
    would_have: sum,
    would_place: sum,
    but_clue: figures?.total,
    gain: places.length,
    makes: sum,
    needs: length - sum,
  };
  const values = {
    row: { number: row.guess },
    other: { number: other.guess },
    rows: numbers(cited.map(({ guess }) => guess)),
    before: countWord(code === "traded" ? foundBy(other) : other.plus),
    length: countWord(length),
    pretending: step.depth > 0,
    facts: factWords(concludedBy(step)),
    digit: tiles(fact?.digits.charAt(0) ?? ""),
    digits: copyList(rest),
    needed: fact ? copyList(fact) : "",
    zero: tiles("0"),
    places: listOf(places, "disjunction"),
    both: listOf(places),
    changes: places.length,
    shared: shared ? copyList(shared) : "",
    bound: bound ?? (code === "sum_under" && "most"),
    short: figures?.sign === "<",
    numbers: numbers(step.numbers),
  };
  const [placed] = step.given;
  const empty: Partial<Record<Sentence, boolean>> = {
    so: facts.length === 0 || step.is_term,
    perhaps: step.is_term,
    room: fact?.kind !== "most" || fact.count === found || step.is_term,
    makes: parts.length < 2,
    twice: !shared || countedTwice === 0,
    enough: fact?.kind !== "in" || step.given.length === 0 || bound !== undefined,
    without_it: fact?.kind !== "in" || bound === undefined,
    all_found: fact?.kind !== "out" || step.given.length === 0,
    others: rest.digits === "",
    one_each: !fact?.places.some((place) => placed?.places.includes(place)),
    only_once: fact?.places.every((place) => placed?.places.includes(place)),
  };
  return SENTENCES[code]
    .filter((name) => !empty[name])
    .flatMap((name) => {
      if (name === "known") return premiseLines(step);
      if (name === "term") return parts.map((count, i) => termLine(step, count, i));
      const count = counts[name] ?? (step.count || rest.digits.length);
      return [say(`why.${name}`, { ...values, count, word: countWord(count) })];
    });
}

/** A sum that needs all the digits that are left names them all, though some are no news. */
function concludedBy({ code, facts, digits, copies }: StepView): FactView[] {
  const namesAll = code === "sum_needs" && copies.length === 0;
  return facts.map((fact) => (namesAll && fact.kind === "in" ? { ...fact, digits } : fact));
}

/** A sum has a term for each of its rows, and then one for further digits. Each has a line. */
function termLine(step: StepView, count: number, term: number): Said {
  const row = step.cited[term];
  if (row) return say("why.term", { word: countWord(foundBy(row)), digits: { number: row.guess } });
  const key = step.code === "sum_under" ? "coach.term_at_most" : "why.term";
  return say(key, { word: countWord(count), digits: copyList(step) });
}
