/** The coach's codes and values as sentences. */
import type { FactView, Hint, Proof, RowView, Suggestion } from "../engine/contract.ts";
import { capitalised, clueText, hasMessage, listOf, t, type Values } from "./i18n.ts";

/** These name their own premises, which would make a long list. */
const SELF_CONTAINED = ["last_place", "last_digit", "plus_needs"];

export function hintClaim(hint: Hint): string {
  if (hint.kind === "nudge") return t(`nudge.${hint.code}`, nudgeValues(hint));
  const fact = hint.fact && factWords([hint.fact]);
  if (!hint.wrong_notes.length) return `${capitalised(fact ?? "")}.`;
  const notes = factWords(hint.wrong_notes);
  return fact ? t("coach.wrong_note", { notes, fact }) : t("coach.clashing_notes", { notes });
}

export function hintReason(hint: Hint): string {
  if (hint.kind === "nudge") return t(`nudge.${hint.code}.why`, nudgeValues(hint));
  const { code, premises } = hint.argument;
  const special = `why.${code}.${hint.fact?.kind ?? "notes"}`;
  const conclusion = t(hasMessage(special) ? special : `why.${code}`, argumentValues(hint));
  const [first, ...more] = SELF_CONTAINED.includes(code)
    ? []
    : premises.map((fact) => factWords([fact]));
  const facts = listOf([first ?? "", ...more.map((fact) => t("why.premise_too", { fact }))]);
  return [
    first && t("why.premise", { facts }),
    ...trialWords(hint),
    conclusion,
    hint.cites_other_rows && t("why.also"),
  ]
    .filter(Boolean)
    .join(" ");
}

export function suggestionReason({ fits, possible, worst }: Suggestion): string {
  if (possible === 1) return t("suggest.only");
  return t(fits ? "suggest.fits" : "suggest.probe", { possible, worst });
}

function trialWords({ fact, argument: { code, cited, steps } }: Proof): string[] {
  if (!fact || !code.startsWith("trial")) return [];
  const followed = steps.map((step, i) => {
    const rows = cited.slice(i, i + 1);
    return t("why.trial_step", { ...lastRow(rows), facts: factWords([step]) });
  });
  return [
    t(`why.suppose.${fact.kind === "in" ? "out" : "in"}`, { digit: fact.digits }),
    ...followed,
  ];
}

function lastRow(rows: RowView[]): Values {
  const found = total(rows.slice(-1));
  return { last: rows.at(-1)?.guess ?? "", last_total: word(found), last_finds: amount(found) };
}

function amount(count: number): string {
  return t("coach.digits", { count, word: word(count) });
}

/** Counts are spelled out, or they would be taken for the digits under discussion. */
function word(count: number): string {
  return hasMessage(`words.${count}`) ? t(`words.${count}`) : String(count);
}

function total(rows: RowView[]): number {
  return rows.reduce((sum, row) => sum + row.plus + row.minus, 0);
}

function nudgeValues({ digits, count }: { digits: string; count: number }): Values {
  return { digits: listOf([...digits]), count, word: word(count) };
}

function factWords(facts: FactView[]): string {
  return listOf(facts.flatMap(clauses));
}

function clauses({ kind, digits, places, count }: FactView): string[] {
  if (places.length > 0) {
    return places.map((place, i) =>
      t(`fact.${kind}`, { digit: digits.charAt(i), place: t(`place.${place}`) }),
    );
  }
  const values = { digits: listOf([...digits]), count: count || digits.length };
  return [t(`fact.${kind}`, { ...values, word: word(count) })];
}

/** The rows cited are a, b and c; the sets of digits named are x and y. */
function argumentValues({ argument: { code, cited, named }, fact, length }: Proof): Values {
  const [x = "", y = ""] = named;
  const digits = [...(fact?.digits ?? "")];
  const rows = listOf(cited.map(({ guess }) => guess));
  const each = cited.slice(0, 3).flatMap((row, i) => {
    const name = "abc".charAt(i);
    return [
      [name, row.guess],
      [`${name}_clue`, clueText(row.plus, row.minus)],
      [`${name}_total`, word(total([row]))],
      [`${name}_finds`, amount(total([row]))],
      [`${name}_placed`, word(row.plus)],
    ];
  });
  return {
    ...Object.fromEntries(each),
    ...lastRow(cited),
    rows,
    length: word(length),
    count: code === "forced" ? cited.length : x.length,
    found: t("why.found", {
      ...lastRow(cited),
      count: cited.length,
      tally: listOf(cited.map((row) => t("why.tally", lastRow([row])))),
      sum: word(total(cited)),
    }),
    room: word(total(cited) - x.length),
    others_total: word(total(cited.slice(1))),
    digits: listOf(digits),
    any_digit: listOf(digits, "disjunction"),
    x: listOf([...x]),
    y: listOf([...y]),
  };
}
