/** A rival's mood, and what it says. `bullscows/bridge/rivals.py` chooses both. */
import type { Rival } from "../engine/contract.ts";
import { t } from "./i18n.ts";

export function moodWords({ mood, is_close }: Pick<Rival, "mood" | "is_close">): string {
  return t(mood === "sheepish" && is_close ? "mood.sheepish_but_close" : `mood.${mood}`);
}

/** Empty between the turning points. */
export function spokenLine({ level, line }: Pick<Rival, "level" | "line">): string {
  return level && line ? t(`rival.${line}`, { level }) : "";
}

/** For a screen reader, which cannot glance at the face. */
export function rivalWords(rival: Rival): string {
  const { level, line } = rival;
  if (!level || line === "greeting") return "";
  const name = t(`level.${level}`);
  return line
    ? t("rival.says", { name, line: spokenLine(rival) })
    : t("rival.feels", { name, mood: moodWords(rival) });
}
