/** Two people, on one device or by message, in words. */
import type { DuelView, MatchView, Outcome } from "../engine/contract.ts";
import { t } from "./i18n.ts";

export function playerName({ names }: Pick<DuelView, "names">, seat: number): string {
  return names[seat]?.trim() || t("duel.player", { count: seat + 1 });
}

/** Who acts now, and what they should know. */
export function turnWords(duel: DuelView, hiding: boolean, reader?: number): string {
  if (reader !== undefined) {
    const name = playerName(duel, reader);
    const other = playerName(duel, duel.turn);
    return duel.last_try ? t("duel.found", { name, other }) : t("duel.read", { name });
  }
  const names = { name: playerName(duel, duel.turn), other: playerName(duel, 1 - duel.turn) };
  return t(hiding ? "duel.hide" : duel.last_try ? "duel.last_try" : "duel.turn", names);
}

export function winnerWords(duel: Pick<DuelView, "names">, outcome: Outcome): string {
  const decided = outcome === "won" || outcome === "lost";
  const name = playerName(duel, outcome === "won" ? 0 : 1);
  return decided ? t("duel.wins", { name }) : t(`end.${outcome}`);
}

export function friendName({ friend }: Pick<MatchView, "friend">): string {
  return friend || t("match.friend");
}

export function matchScore(match: MatchView): string {
  return scoreWords(t("review.player"), friendName(match), match.score);
}

export function scoreWords(name: string, other: string, score: number[]): string {
  const [won = 0, lost = 0, draws = 0] = score;
  return t("score", { name, other, won, lost, draws });
}
