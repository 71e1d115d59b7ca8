/** A review's codes and values as sentences. */
import type { Hindsight, ReviewRow, ReviewSummary, Verdict } from "../engine/contract.ts";
import { sentences, t } from "./i18n.ts";
import { linesOf, numbers, type Said, say } from "./said.ts";

const SIGNS = { hit: "★", good: "✓", loose: "△", costly: "✕" };

export function verdictWords(verdict: Verdict): string {
  return `${SIGNS[verdict]}\u00a0${t(`verdict.${verdict}`)}`;
}

/** To the nearest quarter or, above one, the nearest half: an average is no finer than that. */
function amount(guesses: number): { quarters: number; amount: string } {
  const [quarters, count] = [4, 2].map((parts) => Math.round(Math.abs(guesses) * parts));
  return {
    quarters: quarters ?? 0,
    amount: t("review.amount", { quarters: quarters ?? 0, count: (count ?? 0) / 2 }),
  };
}

/** What choices cost, and what luck gave or took. Too little to name is left out. */
export function costWords(
  { lost, luck }: { lost: number; luck: number },
  of: "row" | "all",
): string {
  const [cost, gift] = [amount(lost), amount(luck)];
  return sentences(
    cost.quarters > 0 && t(`review.cost.${of}`, cost),
    gift.quarters > 0 && t(luck > 0 ? "review.lucky" : "review.unlucky", gift),
  );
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
  const { fits, before, worst, best_worst: least, verdict, stakes } = row;
  const values = { guess: { number: row.guess }, best: { number: row.best }, worst, least };
  const broken = misfit && rows[misfit.row];
  const isBehind = (verdict === "loose" || verdict === "costly") && before > 1;
  const better = least < worst ? "review.behind" : fits ? "review.weaker" : "review.better";
  return linesOf(
    stakes === "must_hit" && t("review.must_hit"),
    broken &&
      say("review.misfit", {
        ...values,
        row: { number: broken.guess },
        would: { plus: misfit.plus, minus: misfit.minus },
        clue: { plus: broken.plus, minus: broken.minus },
      }),
    fits && verdict !== "hit" && say("review.fits", values),
    !fits && verdict === "good" && t("review.probe"),
    fitting || t("review.before", { count: before }),
    isBehind && say(stakes === "must_hit" ? "review.chance" : better, values),
  );
}
