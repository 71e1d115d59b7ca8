/** Which rival the player has chosen, or has been playing without ever choosing. */
import { FIRST_LEVEL, type Level } from "../engine/contract.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import { choose } from "./navigation.ts";

/** Null while a history that may hold races has yet to be read. */
export function chosenLevel({ settings, career, services }: App): Level | null {
  if (settings.level) return settings.level;
  const mayHaveRaced = !career && services.store.keys("history:").length > 0;
  return mayHaveRaced ? null : FIRST_LEVEL;
}

export function chooseLevel(app: App, level: Level): void {
  const { phase, rival, untouched } = app.view;
  choose(app, { level });
  app.session.open(["level"]);
  const waits = phase === "play" && !untouched && level !== rival?.level;
  app.say(waits ? () => t("status.next_race", { level: t(`level.${level}`) }) : null);
}
