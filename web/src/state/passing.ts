/** What two players do to pass the device between them. */
import { playerName, turnWords } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import { CUES, feel } from "./feel.ts";

export function handOver(app: App): void {
  app.notingIn = undefined;
  app.session.enter("");
  announceTurn(app);
}

export function getReady(app: App): void {
  app.session.takeDevice();
  announceTurn(app);
}

/** With notes to hide, no key passes the turn. Returns whether it has had to say so. */
export function refuseEarlyTyping(app: App): boolean {
  const { view, duel } = app;
  const changesHands = view.passing || view.reader !== undefined || view.changesHands;
  if (!duel || !view.hasNotes || !changesHands) return false;
  const name = playerName(duel, duel.turn);
  feel(app, CUES.refused);
  app.say(() => (view.passing ? t("duel.ready_first", { name }) : t("duel.hand_over_first")));
  return true;
}

function announceTurn(app: App): void {
  const { duel, view } = app;
  if (!duel) return;
  const name = playerName(duel, duel.turn);
  app.announcement = view.passing ? t("duel.pass", { name }) : turnWords(duel, false);
  app.say();
}
