/** What a host with ads needs: a pause, word of each natural break, and the times that follow. */
import type { Clock } from "../engine/contract.ts";
import type { App } from "./app.ts";

/** Stored, since a game outlasts a reload. Each copy is a time, negative where a pause begins. */
const PAUSES = "view:pauses";
const MARKS_KEPT = 40;

export function setPaused(app: App, paused: boolean): void {
  const { store } = app.services;
  app.paused = paused;
  if (paused) app.services.feedback.hush();
  store.write({
    add: [{ name: PAUSES, text: `${paused ? -Date.now() : Date.now()}` }],
    drop: store.keys(PAUSES).slice(0, -MARKS_KEPT),
  });
  app.draw();
}

export function clockOf(app: App): Clock {
  return { since: app.hosting.since, pauses: app.services.store.entries(PAUSES) };
}

/** Called whenever another game may have come on the board. */
export function watchForBreak({ session: { view }, hosting, services }: App): void {
  if (view.unknown) return;
  if (view.id !== hosting.game) hosting.since = Date.now();
  hosting.game = view.id;
  // Looking at an old result and going back to a game in progress is no break.
  if (!view.ending && (hosting.justFinished || (hosting.wasOver && view.untouched))) {
    hosting.justFinished = false;
    services.tellHost({ type: "break" });
  }
  hosting.wasOver = Boolean(view.ending);
}
