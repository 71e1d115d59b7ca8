/** The path's stops in words. */
import { PATH } from "../engine/contract.ts";
import { stopAt } from "../engine/path.ts";
import { scoreWords } from "./duel.ts";
import { t } from "./i18n.ts";
import { lessonName } from "./lessons.ts";

/** "12/180". */
export function pathStars(count: number, stops = PATH.length): string {
  return t("path.stars", { count, most: 3 * stops });
}

/** One word. */
export function stopKind(number: number): string {
  const { mode = "lesson", wins } = stopAt(number) ?? {};
  return t(`path.kind.${wins ? "final" : mode}`);
}

/** "12. Puzzle", or a lesson by its name. */
export function stopName(stop: number): string {
  const { topic, mode } = stopAt(stop) ?? {};
  const game = mode === "path-think" ? t("mode.think") : stopKind(stop);
  return t("path.named", { stop, name: topic ? lessonName(topic) : game });
}

export function finalStanding(stop: number | null, [won = 0, lost = 0]: number[]): string {
  const { wins, level } = stopAt(stop) ?? {};
  if (!wins || !level) return "";
  const name = t(`level.${level}`);
  const standing = scoreWords(t("match.you"), name, [won, lost, 0]);
  const result = won === wins ? "won" : lost === wins ? "lost" : "open";
  return t(`path.final.${result}`, { standing, wins, name });
}
