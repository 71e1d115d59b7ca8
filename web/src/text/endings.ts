/** The words for a final screen's codes. `bullscows/bridge/ending.py` chooses them. */
import type {
  Appraisal,
  Ending,
  EndingSentence,
  MatchView,
  NextStep,
  PathStanding,
} from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { friendName, matchScore, playerName, scoreWords } from "./duel.ts";
import { sentences, t } from "./i18n.ts";
import { finalStanding, stopName } from "./path.ts";
import { countWord } from "./symbols.ts";
import { resultWords } from "./words.ts";

/** `path` is missing until the history has been read with this game in it. */
export function endingWords(view: BoardView, end: Ending, path?: PathStanding): string {
  const said = end.sentences.map((code) =>
    code === "final" ? path && finalStanding(view.stop, path.score) : sentence(code, view, end),
  );
  return sentences(...said);
}

function sentence(code: Exclude<EndingSentence, "final">, view: BoardView, end: Ending): string {
  switch (code) {
    case "rematch":
      return rematchWords(view);
    case "versus":
      return comparison(view, end);
    case "race_lost":
      return t("end.race_lost", { count: view.opponent?.rows.length ?? 0 });
    case "near":
      return t("end.near", { count: end.left, word: countWord(end.left) });
    case "far":
      return t("end.far", { count: end.left });
    case "below_line":
      return t("end.below_line", { count: view.star_line ?? 0 });
    default:
      return t(`end.${code}`, { count: view.sent.length });
  }
}

function rematchWords({ duel }: BoardView): string {
  if (!duel) return "";
  const [first, second] = [playerName(duel, 0), playerName(duel, 1)];
  const score = scoreWords(first, second, duel.score);
  return t("duel.next", { score, name: duel.starter ? first : second });
}

function comparison({ friend, sent, puzzle, assisted }: BoardView, end: Ending): string {
  if (!friend || !end.versus) return "";
  return t(`end.versus.${end.versus}`, {
    you: resultWords(end.found ? sent.length : 0, puzzle, assisted),
    friend: resultWords(friend.guesses, puzzle, friend.assisted),
  });
}

/** Who took the latest round. Where that is all there is to a match, `versus` has said it. */
export function matchWords(end: Ending, match: MatchView): string {
  const versus = match.rounds[0]?.versus;
  if (!versus || (end.versus && match.rounds.length === 1)) return "";
  const result = t(`match.${versus}`, { name: friendName(match) });
  return t("match.result", { result, score: matchScore(match) });
}

export function occasionWords({ first_win, new_best }: Appraisal): string {
  return sentences(
    first_win && t("end.first_win", { level: t(`level.${first_win}`) }),
    new_best && t("end.new_best"),
  );
}

export function stepWords({ kind, stop = 0, level, grade }: NextStep): string {
  switch (kind) {
    case "next_stop":
      return t("next", { name: stopName(stop) });
    case "send":
      return t("match.send");
    case "try_path":
      return t("path.offer");
    case "go_on_path":
      return t("path.go", { stop });
    default:
      return t(`next.${kind}`, {
        level: level ? t(`level.${level}`) : "",
        grade: grade ? t(`grade.${grade}`) : "",
      });
  }
}
