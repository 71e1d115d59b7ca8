/** What a host with ads needs: a pause, word of each natural break, and the times that follow. */
import type { Clock } from "../engine/contract.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";

/** How the player came to a game: by going on from the last one, or by looking for it. */
export type Cause = "next" | "navigation";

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

/** Called whenever another game may have come on the board. A game in progress is no break. */
export function watchForBreak({ session: { view, entry }, hosting, services }: App): void {
  // Once the player has begun to type, the moment has passed.
  if (view.untouched && entry) hosting.owesBreak = false;
  if (view.unknown) return;
  if (view.id !== hosting.game) hosting.since = Date.now();
  hosting.game = view.id;
  // A stand-in cannot tell a new game from one of which only the record is left.
  if (view.id === null) return;
  if (view.ending) {
    hosting.owesBreak ||= !hosting.ended.has(view.id);
    hosting.ended.add(view.id);
  } else if (hosting.owesBreak && view.untouched && hosting.toldReady) {
    hosting.owesBreak = false;
    services.tellHost({ type: "break", cause: hosting.cause });
  }
}

/** Called after each drawing. Portals count play only while no menu or final screen is up. */
export function tellStatus({ hosting, dialogs, view, services }: App): void {
  if (!hosting.watched || !services.language.current) return;
  const playable = hosting.toldReady && dialogs.length === 0 && !view.ending;
  const status = { type: "status", title: t("title"), playable, touched: hosting.touched };
  if (JSON.stringify(status) !== hosting.status) services.tellHost(status);
  hosting.status = JSON.stringify(status);
}
