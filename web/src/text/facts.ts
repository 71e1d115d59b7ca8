/** What is known of a secret, as clauses. `start` says that the first is to open a sentence. */
import type { FactView } from "../engine/contract.ts";
import { listOf, listParts } from "./i18n.ts";
import { type Said, say, tiles } from "./said.ts";
import { countWord, placeWord } from "./symbols.ts";

export function factSentence(fact: FactView): Said {
  return say("fact.sentence", { facts: factWords([fact], true) });
}

/** Not by `listOf`, whose "and" in Chinese is for nouns only. */
export function factWords(facts: FactView[], start = false): Said {
  const all = facts.flatMap((fact, i) => clauses(fact, start && i === 0));
  const [first = "", ...rest] = all;
  return rest.reduce<Said>(
    (first, next, i) => say(i < rest.length - 1 ? "fact.list" : "fact.list_end", { first, next }),
    first,
  );
}

/** Digits, of which some may be further copies: "1, a second 1 and 2". */
export function copyList({ digits, copies }: Pick<FactView, "digits" | "copies">): Said {
  return listParts(
    [...digits].map((digit, i) => {
      const nth = copies[i] ?? 1;
      return nth > 1 ? say("fact.copy", { digit: { digit }, nth }) : { digit };
    }),
  );
}

function clauses(fact: FactView, start: boolean): Said[] {
  const { kind, digits, places, copies, count } = fact;
  const key = `fact.${kind === "copy_in" ? "in" : kind}` as const;
  if (/no_|exactly/.test(kind)) {
    const each = copies.map((count, i) =>
      say("fact.copies", { digit: tiles(digits.charAt(i)), count, word: countWord(count) }),
    );
    return [say(key, { start, copies: listParts(each), count: copies[0] ?? 0 })];
  }
  const cells = (some: string, at: number[], start: boolean): Said =>
    say(key, {
      start,
      digits: tiles(some),
      place: listOf(at.map(placeWord), kind === "at" ? "conjunction" : "disjunction"),
      count: some.length,
    });
  // Cells often share their digit, or wrong ones their place, which is then said once.
  const [someDigits, somePlaces] = [[...new Set(digits)].join(""), [...new Set(places)]];
  if (places.length > 0 && (someDigits.length === 1 || somePlaces.length === 1))
    return [cells(someDigits, somePlaces, start)];
  if (places.length > 0)
    return places.map((place, i) => cells(digits.charAt(i), [place], start && i === 0));
  const word = countWord(count);
  return [say(key, { start, digits: copyList(fact), count: count || digits.length, word })];
}
