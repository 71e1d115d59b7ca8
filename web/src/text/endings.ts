/** What the final screen says under its headline: true, and kind. */
import type { Appraisal, Ending, Rival } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { today } from "../platform/dates.ts";
import { untilTomorrow } from "./dates.ts";
import { t } from "./i18n.ts";
import { resultWords } from "./words.ts";

export function endingWords(view: BoardView, end: Ending, appraisal: Appraisal | null): string {
  const count = view.sent.length;
  const sentences = [
    appraisal?.new_best && t("end.new_best"),
    view.opponent &&
      count > 0 &&
      t(end.gave_up ? "end.race.gave_up" : `end.race.${end.outcome}`, { count }),
    view.rival
      ? comparison(view, view.rival, end)
      : !view.opponent && appraisal && praise(count, appraisal),
    view.puzzle && end.found && !view.rival && t("end.tries", { count }),
    view.late && t("end.late"),
    view.assisted && t(appraisal?.stars === 2 ? "end.assisted_star" : "end.assisted"),
    view.day === today() && untilTomorrow(),
  ];
  return sentences.filter(Boolean).join(" ");
}

function praise(count: number, { versus_master: versus, master, mean, stars }: Appraisal): string {
  if (!master) return "";
  if (versus !== "behind") return t(`end.master.${versus}`);
  if (mean && count < mean) return t("end.under_mean");
  return t(stars > 1 ? "end.master.behind" : "end.slow", { count: count - master });
}

function comparison(view: BoardView, rival: Rival, end: Ending): string {
  return t(`end.versus.${end.versus}`, {
    you: resultWords(end.found ? view.sent.length : 0, view.puzzle, view.assisted),
    friend: resultWords(rival.guesses, view.puzzle, rival.assisted),
  });
}
