/** A review's codes and values as sentences. */
import type { Moment, ReviewRow } from "../engine/contract.ts";
import { t } from "./i18n.ts";
import { written } from "./symbols.ts";

export function rowVerdict({ verdict }: ReviewRow): string {
  return t(`verdict.${verdict}`);
}

/** What the guess was worth. Why it could not win, if it could not, is said beside this. */
export function rowStory(row: ReviewRow): string {
  const { guess, before, best, worst, best_worst: least, verdict } = row;
  const values = { guess: written(guess), before, best: written(best), worst, least };
  if (before === 1) return row.fits ? t("review.only") : "";
  if (row.plus === row.guess.length) return t("review.hit", values);
  if (row.last_round && row.fits) return t("review.shot", values);
  if (verdict === "probe") return t("review.probe", values);
  if (verdict === "no_shot") return t("review.no_shot");
  if (verdict === "wasted") return t("review.wasted");
  if (!row.fits && worst === 1 && row.skill < 90) return t("review.could_win", values);
  const behind = row.skill < 90 && t(least < worst ? "review.behind" : "review.weaker", values);
  return [row.fits && t("review.fits"), behind].filter(Boolean).join(" ");
}

export function turningPoint({ code, row }: Moment, rows: ReviewRow[]): string {
  const { before = 0, after = 0 } = rows[row] ?? rows.at(-1) ?? {};
  return t(`turn.${code}`, { round: row + 1, before, after });
}
