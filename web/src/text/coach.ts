/** The coach's codes and values as sentences. */
import type { FactView, Hint, StepView, Suggestion } from "../engine/contract.ts";
import { capitalised, clauseList, hasMessage, listOf, punctuated, t, type Values } from "./i18n.ts";
import { named, written } from "./symbols.ts";

/** The first stage: the technique and where to look, without the conclusion. A nudge has one stage. */
export function hintPointer(hint: Hint): string {
  if (hint.kind === "nudge") return hintClaim(hint);
  const guesses = new Set(hint.steps.flatMap(({ cited }) => cited.map(({ guess }) => guess)));
  const values = {
    technique: t(`technique.${hint.technique}`),
    rows: listOf([...guesses].map(written)),
  };
  return t(guesses.size ? "why.look" : "why.look_known", values);
}

/** The conclusion. */
export function hintClaim(hint: Hint): string {
  if (hint.kind === "nudge") return t(`nudge.${hint.code}`, nudgeValues(hint));
  if (!hint.wrong_notes.length) return hint.fact ? factSentence(hint.fact) : "";
  const fact = hint.fact && factWords([hint.fact]);
  const notes = factWords(hint.wrong_notes);
  return fact ? t("coach.wrong_note", { notes, fact }) : t("coach.clashing_notes", { notes });
}

/** All the steps as one text. */
export function hintReason(hint: Hint): string {
  if (hint.kind === "nudge") return t(`nudge.${hint.code}.why`, nudgeValues(hint));
  return hint.steps.map((step) => stepSentence(step, hint.length)).join(" ");
}

/** One step of an argument about a secret of `length` digits. */
export function stepSentence(step: StepView, length: number): string {
  const [row = { guess: "", plus: 0, minus: 0 }, other] = step.cited;
  const found = row.plus + row.minus;
  // The step before these has just listed the digits that are not out.
  const listed = step.code === "last_digit" || step.code === "no_digit";
  const premises = step.given.filter(({ kind }) => !listed || kind !== "out").flatMap(clauses);
  // Without a comma, "0 is second and 2 and 5 are out" misleads.
  const [first, second = "", third] = premises;
  const known = second && !third ? first + t("why.given", { facts: second }) : clauseList(premises);
  const digits = copyList(step);
  const places = step.places.map(placeWord);
  const terms = step.figures?.terms ?? [];
  const sentence = t(`why.${step.code}`, {
    row: written(row.guess),
    other: written(other?.guess ?? ""),
    total: t("coach.digits", { count: found, word: word(found) }),
    placed: placed(row.plus),
    gain: placed(places.length),
    length: word(length),
    known,
    given: known && t("why.given", { facts: known }),
    facts: factWords(step.facts),
    digits,
    even: digits && t("why.even", { digits }),
    count: step.count || step.digits.length,
    places: listOf(places, "disjunction"),
    both: listOf(places),
    sum: sumWords(terms),
    parts: sumWords(terms.slice(0, -1)),
    numbers: listOf(step.numbers.map(written)),
  });
  return capitalised(sentence);
}

/** One fact on its own, as in a list of those learned. */
export function factSentence(fact: FactView): string {
  return punctuated(`${capitalised(factWords([fact]))}.`);
}

export function suggestionReason({ fits, possible, worst }: Suggestion): string {
  if (possible === 1) return t("suggest.only");
  return t(fits ? "suggest.fits" : "suggest.probe", { possible, worst });
}

function placeWord(place: number): string {
  return t(`place.${place}`);
}

function placed(count: number): string {
  return t("coach.placed", { count, word: word(count) });
}

function sumWords(terms: number[]): string {
  const sum = terms.reduce((a, b) => a + b, 0);
  return terms.length > 1 ? `${terms.join(" + ")} = ${sum}` : word(sum);
}

/** Counts are spelled out, or they would be taken for the digits under discussion. */
function word(count: number): string {
  return hasMessage(`words.${count}`) ? t(`words.${count}`) : String(count);
}

function nudgeValues({ digits, count }: { digits: string; count: number }): Values {
  return { digits: listOf([...digits].map(named)), count, word: word(count) };
}

function factWords(facts: FactView[]): string {
  return clauseList(facts.flatMap(clauses));
}

/** Digits, of which some may be further copies: "1, a second 1 and 2". */
function copyList({ digits, copies }: { digits: string; copies: number[] }): string {
  return listOf(
    [...digits].map(named).map((digit, i) => {
      const earlier = (copies[i] ?? 1) - 1;
      return earlier ? t("fact.copy", { digit, place: placeWord(earlier) }) : digit;
    }),
  );
}

function clauses({ kind, digits, places, copies, count }: FactView): string[] {
  if (copies[0] && /no_|exactly/.test(kind)) {
    const each = copies.map((count, i) =>
      t("fact.copies", { digit: named(digits.charAt(i)), count, word: word(count) }),
    );
    return [t(`fact.${kind}`, { copies: listOf(each), count: copies[0] })];
  }
  // Cells often share their digit, or wrong ones their place, which is then said once.
  const [someDigits, somePlaces] = [[...new Set(digits)], [...new Set(places)]];
  if (places.length > 0 && (someDigits.length === 1 || somePlaces.length === 1)) {
    const place = listOf(somePlaces.map(placeWord), kind === "at" ? "conjunction" : "disjunction");
    return [
      t(`fact.${kind}`, { digit: listOf(someDigits.map(named)), place, count: someDigits.length }),
    ];
  }
  if (places.length > 0) {
    return places.map((place, i) =>
      t(`fact.${kind}`, { digit: named(digits.charAt(i)), place: placeWord(place), count: 1 }),
    );
  }
  const values = { digits: copyList({ digits, copies }), count: count || digits.length };
  return [t(`fact.${kind}`, { ...values, word: word(count) })];
}
