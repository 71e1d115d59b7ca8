/** Rows, rounds, endings and refusals as sentences. */
import type {
  Attempt,
  Ending,
  Listed,
  Misfit,
  Mode,
  Refusal,
  RowView,
} from "../engine/contract.ts";
import { ROOM_SECRETS } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { dayName } from "./dates.ts";
import { playerName, turnWords, winnerWords } from "./duel.ts";
import { clueText, sentences, t } from "./i18n.ts";
import { englishMessages, type Key } from "./language.ts";
import { rivalWords } from "./rivals.ts";
import { countWord, named, spelled, written } from "./symbols.ts";

/** Any part of the engine may refuse with a code of its own, so no type lists them. */
function isRefusalKey(key: `error.${string}`): key is Extract<Key, `error.${string}`> {
  return key in englishMessages;
}

export function refusalText({ code, values }: Refusal): string {
  const key = `error.${code}` as const;
  return t(isRefusalKey(key) ? key : "error.internal", {
    ...values,
    digit: named(`${values.digit}`),
    number: written(`${values.number}`),
  });
}

/** For a masked secret, of which it names no digit. */
export function secretRefusalText(refusal: Refusal): string {
  return refusal.code === "repeated_digit" ? t("duel.repeated") : refusalText(refusal);
}

export function rowWords({ guess, plus, minus }: RowView): string {
  const placed = plus > 0 && t("words.plus", { word: countWord(plus) });
  const elsewhere = minus > 0 && t("words.minus", { word: countWord(minus) });
  const both = placed && elsewhere && t("words.both", { plus: placed, minus: elsewhere });
  return t("words.row", {
    guess: spelled(guess),
    clue: both || placed || elsewhere || t("words.none"),
  });
}

/** What a clue means, for someone who has not met the signs. */
export function clueWords({ plus, minus }: Pick<RowView, "plus" | "minus">): string {
  const part = (key: Key, count: number): string => t(key, { count, word: countWord(count) });
  if (!plus) return minus ? part("meaning.minus", minus) : t("meaning.none");
  return minus
    ? t("meaning.both", { plus: part("meaning.plus", plus), more: part("meaning.more", minus) })
    : part("meaning.plus", plus);
}

export function clueSentence(row: RowView): string {
  return t("meaning.row", { guess: written(row.guess), meaning: clueWords(row) });
}

/** Why an answer to a puzzle is wrong, or that it is right. */
export function attemptWords(view: BoardView, { answer, misfit }: Attempt): string {
  return misfit ? misfitWords(view, misfit) : t("puzzle.right", { answer: written(answer) });
}

export function misfitWords({ rows }: { rows: RowView[] }, misfit: Misfit): string {
  const row = rows[misfit.row];
  if (!row) return "";
  const clues = { would: clueText(misfit.plus, misfit.minus), clue: clueText(row.plus, row.minus) };
  const [number, guess] = [written(misfit.number), written(row.guess)];
  return t("status.misfit", { number, guess, ...clues });
}

export function roundWords(view: BoardView, guessed: boolean): string {
  const [row, attempt] = [view.latest, view.attempts.at(-1)];
  const reply = view.opponent?.level && !view.scoring && view.opponent.rows.at(-1);
  const round = [
    attempt ? attemptWords(view, attempt) : row && t("words.player", { row: rowWords(row) }),
    reply && t("words.computer", { row: rowWords(reply) }),
    view.duel && !view.ending && turnWords(view.duel, false, view.reader),
  ];
  const ending = view.ending && [
    headline(view, view.ending),
    !view.duel && t("words.secret", { secret: spelled(view.ending.secret) }),
  ];
  const rival = view.rival && rivalWords(view.rival);
  return sentences(
    ...(guessed ? round : []),
    ...(ending ?? []),
    rival,
    scoringWords(view, spelled),
  );
}

/** What the computer asks of a player who gives the clues. */
export function scoringWords({ scoring, ending }: BoardView, say = written): string {
  if (!scoring || ending) return "";
  const { asked, is_last, stuck, corrections } = scoring;
  if (corrections.length > 0) return t("think.found_out", { count: corrections.length });
  if (stuck) return t("think.stuck");
  return asked ? t(is_last ? "think.ask_last" : "think.ask", { guess: say(asked) }) : "";
}

/** The final screen speaks to the player; shared text speaks for them. */
export function headline(
  view: BoardView,
  { outcome }: Ending,
  voice: "end" | "share" = "end",
): string {
  if (view.duel) return winnerWords(view.duel, outcome);
  if (view.scoring && outcome === "solved") return t("think.found", { count: view.sent.length });
  const kind = outcome === "solved" && view.puzzle ? "puzzle" : outcome;
  const level = view.rival?.level;
  return t(`${voice}.${kind}`, { count: view.sent.length, name: level ? t(`level.${level}`) : "" });
}

/** "★★☆". */
export function starsText(count: number): string {
  return "★".repeat(count).padEnd(3, "☆");
}

/** What a screen reader says for the line, whose place on the sheet it cannot show. */
export function lineWords(guesses: number, stars: number): string {
  const name = t("guesses", { count: guesses });
  return t("game.name", { name, detail: t("end.stars", { count: stars }) });
}

export function marked(result: string, assisted: boolean): string {
  return assisted ? t("with_help", { result }) : result;
}

/** `count` is 0 if the number was not found. */
export function resultWords(count: number, puzzle: boolean, assisted: boolean): string {
  return marked(count ? t(puzzle ? "tries" : "guesses", { count }) : t("end.not_found"), assisted);
}

/** The path's modes need no names of their own, since its stops have numbers. */
export function modeName(mode: Mode): string {
  return isOnPath(mode) ? t("path") : t(`mode.${mode}`);
}

function isOnPath(mode: Mode): mode is Extract<Mode, `path-${string}`> {
  return mode.startsWith("path-");
}

/** What kind of game this is, as in "Daily · #5 · 29 December" or "vs Computer · Hard". */
export function gameName({ mode, day, grade, rival, room, stop }: BoardView): string {
  if (stop) return t("path.stop", { stop });
  if (room) return t("room.secret", { number: room.number, count: ROOM_SECRETS });
  const level = rival?.level ?? null;
  const detail = day ? dayName(day) : difficulty({ grade, level });
  const name = modeName(mode);
  return detail ? t("game.name", { name, detail }) : name;
}

export function listedWords(game: Listed): string {
  if (game.names.length > 0) {
    const names = { name: playerName(game, 0), other: playerName(game, 1) };
    return t("game.listed_duel", { ...names, winner: winnerWords(game, game.outcome) });
  }
  if (game.found_by_computer) {
    const name = t("think.found", { count: game.guesses });
    return t("game.name", { name, detail: difficulty(game) ?? "" });
  }
  return t("game.listed", {
    outcome: t(`outcome.${game.outcome}`),
    guesses: t(game.puzzle ? "tries" : "guesses", { count: game.guesses }),
    graded: difficulty(game) !== null,
    difficulty: difficulty(game) ?? "",
    assisted: game.assisted,
  });
}

function difficulty({ level, grade }: Pick<Listed, "level" | "grade">): string | null {
  return level ? t(`level.${level}`) : grade && t(`grade.${grade}`);
}
