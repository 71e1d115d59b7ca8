/** What a host with ads needs: a pause, word of each natural break, and the times that follow. */
import type { Clock } from "../engine/contract.ts";
import type { App } from "./app.ts";

/** Stored, since a game outlasts a reload. Each copy is a time, negative where a pause begins. */
const PAUSES = "view:pauses";
const MARKS_KEPT = 40;

let shown: string | null = null;
let since = 0;
let wasOver = false;

export function setPaused(app: App, paused: boolean): void {
  const { store } = app.services;
  app.paused = paused;
  store.write({
    add: [{ name: PAUSES, text: `${paused ? -Date.now() : Date.now()}` }],
    drop: store.keys(PAUSES).slice(0, -MARKS_KEPT),
  });
  app.draw();
}

export function clockOf(app: App): Clock {
  return { since, pauses: app.services.store.entries(PAUSES) };
}

/** Called at each drawing, so it sees the next game come by whichever way it does. */
export function watchForBreak(app: App): void {
  const { view } = app.session;
  if (view.unknown) return;
  if (view.id !== shown) since = Date.now();
  shown = view.id;
  // Looking at an old result and going back to a game in progress is no break.
  if (!view.ending && (app.justFinished || (wasOver && view.untouched))) {
    app.justFinished = false;
    app.services.tellHost({ type: "break" });
  }
  wasOver = Boolean(view.ending);
}
