/** A review's codes and values as sentences. */
import type { Hindsight, ReviewRow, ReviewSummary, Verdict } from "../engine/contract.ts";
import { t } from "./i18n.ts";
import { linesOf, numbers, type Said, say } from "./said.ts";

const SIGNS = { hit: "★", good: "✓", opening: "✓", loose: "△", costly: "✕" };

export function verdictWords(verdict: Verdict): string {
  return `${SIGNS[verdict]}\u00a0${t(`verdict.${verdict}`)}`;
}

/** The better guess and why, for a row that is marked down. */
export function betterWords({ better, guess, best, worst, best_worst }: ReviewRow): Said | null {
  const values = { guess: { number: guess }, best: { number: best }, worst, least: best_worst };
  return better && say(`review.better.${better}`, values);
}

export function takeawayLines(
  { takeaway: { code, row } }: ReviewSummary,
  rows: ReviewRow[],
): Said[] {
  const judged = rows[row ?? 0];
  const kind = code === "slip" && !judged?.fits ? "misfit" : code;
  const guess = { number: judged?.guess ?? "" };
  return [say(`takeaway.${kind}`, { guess }), t(`takeaway.${kind}.tip`)];
}

/** Why the guess was as good as it was. Without `row`, the game had ended here. */
export function storyLines({ rows, misfit, left }: Hindsight, row?: ReviewRow): Said[] {
  const fitting =
    left.length > 0 && say("review.left", { count: left.length, numbers: numbers(left) });
  if (!row) return linesOf(fitting);
  const { fits, before, verdict, stakes, better } = row;
  const guess = { number: row.guess };
  const broken = misfit && rows[misfit.row];
  return linesOf(
    stakes === "must_hit" && t("review.must_hit"),
    broken &&
      say("review.misfit", {
        guess,
        row: { number: broken.guess },
        would: { plus: misfit.plus, minus: misfit.minus },
        clue: { plus: broken.plus, minus: broken.minus },
      }),
    fits && verdict !== "hit" && say("review.fits", { guess }),
    !fits && verdict === "good" && t("review.probe"),
    verdict === "opening" && t("review.opening"),
    better !== "only" && (fitting || t("review.before", { count: before })),
    betterWords(row),
  );
}
