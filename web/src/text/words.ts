/** Rows, rounds, endings and refusals as sentences. */
import type { Attempt, Ending, Listed, Misfit, Refusal, RowView } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { dayText } from "./dates.ts";
import { playerName, turnWords, winnerWords } from "./duel.ts";
import { clueText, hasMessage, punctuated, t } from "./i18n.ts";
import { named, spelled, written } from "./symbols.ts";

export function refusalText({ code, values }: Refusal): string {
  return t(hasMessage(`error.${code}`) ? `error.${code}` : "error.internal", {
    ...values,
    digit: named(`${values.digit}`),
    number: written(`${values.number}`),
  });
}

export function rowWords({ guess, plus, minus }: RowView): string {
  const parts = [
    plus > 0 && t("words.plus", { word: t(`words.${plus}`) }),
    minus > 0 && t("words.minus", { word: t(`words.${minus}`) }),
  ];
  return `${spelled(guess)}: ${parts.filter(Boolean).join(", ") || t("words.none")}`;
}

/** What a clue means, for someone who has not met the signs. */
export function clueWords({ plus, minus }: Pick<RowView, "plus" | "minus">): string {
  const part = (key: string, count: number): string => t(key, { count, word: t(`words.${count}`) });
  if (!plus) return minus ? part("meaning.minus", minus) : t("meaning.none");
  return minus
    ? punctuated(`${part("meaning.plus", plus)}, ${part("meaning.more", minus)}`)
    : part("meaning.plus", plus);
}

export function clueSentence(row: RowView): string {
  return punctuated(`${written(row.guess)}: ${clueWords(row)}.`);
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

/** The clue that the player, or in a duel either player, got last. */
export function latestRow({ rows, opponent, duel }: BoardView): RowView | undefined {
  const theirs = (duel && opponent?.rows) || [];
  const lead = rows.length - theirs.length || (duel?.starter ? 1 : -1);
  return (lead > 0 ? rows : theirs).at(-1);
}

export function roundWords(view: BoardView, guessed: boolean): string {
  const [row, attempt] = [latestRow(view), view.attempts.at(-1)];
  const reply = view.opponent?.level && view.opponent.rows.at(-1);
  const round = [
    attempt ? attemptWords(view, attempt) : row && `${rowWords(row)}.`,
    reply && t("words.computer", { row: rowWords(reply) }),
    view.duel && !view.ending && turnWords(view.duel, false),
  ];
  const ending = view.ending && [
    headline(view, view.ending),
    !view.duel && t("words.secret", { secret: spelled(view.ending.secret) }),
  ];
  return [...(guessed ? round : []), ...(ending ?? [])].filter(Boolean).join(" ");
}

/** The final screen speaks to the player; shared text speaks for them. */
export function headline(
  view: BoardView,
  { outcome }: Ending,
  voice: "end" | "share" = "end",
): string {
  if (view.duel) return winnerWords(view.duel, outcome);
  const kind = outcome === "solved" && view.puzzle ? "puzzle" : outcome;
  return t(`${voice}.${kind}`, { count: view.sent.length });
}

export function marked(result: string, assisted: boolean): string {
  return assisted ? `${result} (${t("assisted")})` : result;
}

/** How a hunt went. `count` is 0 if the number was not found. */
export function resultWords(count: number, puzzle: boolean, assisted: boolean): string {
  return marked(count ? t(puzzle ? "tries" : "guesses", { count }) : t("end.not_found"), assisted);
}

/** What kind of game this is, as in "Daily · 14 March" or "vs Computer · Hard". */
export function gameName({ mode, day, grade, opponent }: BoardView): string {
  const detail = day ? dayText(day) : difficulty({ grade, level: opponent?.level ?? null });
  return [t(`mode.${mode}`), detail].filter(Boolean).join(" · ");
}

export function listedWords(game: Listed): string {
  if (game.names.length > 0)
    return `${playerName(game, 0)} – ${playerName(game, 1)} · ${winnerWords(game, game.outcome)}`;
  const parts = [
    t(`outcome.${game.outcome}`),
    t(game.puzzle ? "tries" : "guesses", { count: game.guesses }),
    difficulty(game),
    game.assisted && t("assisted"),
  ];
  return parts.filter(Boolean).join(" · ");
}

function difficulty({ level, grade }: Pick<Listed, "level" | "grade">): string | null {
  return level ? t(`level.${level}`) : grade && t(`grade.${grade}`);
}
