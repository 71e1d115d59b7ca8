/** What the final screen says under its headline: true, and kind. */
import {
  type Appraisal,
  type Ending,
  type First,
  LEVELS,
  type Level,
  type Rival,
} from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { FEATURES } from "../engine/offers.ts";
import { today } from "../platform/dates.ts";
import { untilTomorrow } from "./dates.ts";
import { sentences, t } from "./i18n.ts";
import type { Key } from "./language.ts";
import { resultWords } from "./words.ts";

export function endingWords(view: BoardView, end: Ending, appraisal: Appraisal | null): string {
  const count = view.sent.length;
  const { outcome } = end;
  const praise = appraisal && praiseFor(view, appraisal);
  const raced = end.gave_up || outcome === "gave-up" ? "gave_up" : outcome;
  // A clue that was put right may have given the computer an earlier round.
  const round = raced === "lost" ? (view.opponent?.rows.length ?? 0) : count;
  return sentences(
    view.opponent && count > 0 && raced !== "solved" && t(`end.race.${raced}`, { count: round }),
    view.rival && comparison(view, view.rival, end),
    praise && t(praise, { count: count - (appraisal.master ?? 0) }),
    view.puzzle && end.found && !view.rival && t("end.tries", { count }),
    view.late && t("end.late"),
    view.assisted && t(appraisal?.stars === 2 ? "end.assisted_star" : "end.assisted"),
    view.day === today() && untilTomorrow(),
  );
}

export function occasionWords({ firsts, new_best }: Appraisal): string {
  const first = FEATURES.progress && firsts.at(-1);
  return sentences(
    first && t("end.first", { first: firstName(first) }),
    new_best && t("end.new_best"),
  );
}

export function firstName(first: First): string {
  const level = LEVELS.find((each) => each === first);
  if (level) return t("first.level", { level: t(`level.${level}`) });
  return t(`first.${first as Exclude<First, Level>}`);
}

/** Whether the words compare the game with Master's, so that no figure need say it again. */
export function namesMaster(view: BoardView, appraisal: Appraisal): boolean {
  return ![null, "end.under_mean", "end.slow"].includes(praiseFor(view, appraisal));
}

function praiseFor(
  { rival, opponent, sent, assisted }: BoardView,
  appraisal: Appraisal,
): Key | null {
  const { versus_master: versus, mean, stars } = appraisal;
  if (rival || opponent || !versus || (assisted && versus !== "behind")) return null;
  if (versus !== "behind") return `end.master.${versus}`;
  if (mean && sent.length < mean) return "end.under_mean";
  return stars > 1 ? "end.master.behind" : "end.slow";
}

function comparison(view: BoardView, rival: Rival, end: Ending): string {
  if (!end.versus) return "";
  return t(`end.versus.${end.versus}`, {
    you: resultWords(end.found ? view.sent.length : 0, view.puzzle, view.assisted),
    friend: resultWords(rival.guesses, view.puzzle, rival.assisted),
  });
}
