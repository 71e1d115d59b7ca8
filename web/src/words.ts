/** Rows, rounds and endings as sentences. */
import { dayText } from "./dates.ts";
import { clueText, t } from "./i18n.ts";
import type { Ending, Row, View } from "./view.ts";

/** Spaced, so that a screen reader says digits and not "four thousand…". */
export function spelled(number: string): string {
  return [...number].join(" ");
}

export function rowWords({ guess, plus, minus }: Row): string {
  const parts = [
    plus > 0 && t("words.plus", { word: t(`words.${plus}`) }),
    minus > 0 && t("words.minus", { word: t(`words.${minus}`) }),
  ];
  return `${spelled(guess)}: ${parts.filter(Boolean).join(", ") || t("words.none")}`;
}

/** Why an answer to a puzzle is wrong, or that it is right. */
export function answerWords(
  view: View,
  { answer, breaks, would }: View["answers"][number],
): string {
  const row = breaks === null ? undefined : view.rows[breaks];
  if (!row || !would) return t("puzzle.right", { answer });
  return misfitWords(answer, row, would);
}

export function misfitWords(number: string, row: Row, would: Omit<Row, "guess">): string {
  const clues = { would: clueText(would.plus, would.minus), clue: clueText(row.plus, row.minus) };
  return t("status.misfit", { number, guess: row.guess, ...clues });
}

export function roundWords(view: View, guessed: boolean): string {
  const [row, reply, answer] = [view.rows.at(-1), view.replies.at(-1), view.answers.at(-1)];
  const round = [
    answer ? answerWords(view, answer) : row && `${rowWords(row)}.`,
    reply && t("words.computer", { row: rowWords(reply) }),
  ];
  const ending = view.ending && [
    headline(view, view.ending),
    t("words.secret", { secret: spelled(view.ending.secret) }),
  ];
  return [...(guessed ? round : []), ...(ending ?? [])].filter(Boolean).join(" ");
}

/** The final screen speaks to the player; shared text speaks for them. */
export function headline(view: View, { outcome }: Ending, voice: "end" | "share" = "end"): string {
  const kind = outcome === "solved" && view.puzzle ? "puzzle" : outcome;
  return t(`${voice}.${kind}`, { count: view.sent.length });
}

/** What kind of game this is, as in "Daily · 14 March" or "vs Computer · Hard". */
export function gameName(view: View): string {
  const detail = view.day ? dayText(view.day) : view.level && t(`level.${view.level}`);
  return [t(`mode.${view.mode}`), detail].filter(Boolean).join(" · ");
}
