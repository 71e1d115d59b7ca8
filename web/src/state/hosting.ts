/** What a host with ads needs: a pause, word of each natural break, and the times that follow. */
import type { Clock } from "../engine/contract.ts";
import type { Store } from "../storage/store.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";

/** How the player came to a game: by going on from the last one, or by looking for it. */
export type Cause = "next" | "navigation";

/** Stored, since a game outlasts a reload. Each copy is a time, negative where a pause begins. */
const PAUSES = "view:pauses";
/** Stored, since a final screen is seen again in other tabs and visits. Each copy names a game. */
const BREAKS_HAD = "view:breaks";
const MARKS_KEPT = 40;

function addMarks(store: Store, name: string, texts: string[]): void {
  const add = texts.map((text) => ({ name, text }));
  store.write({ add, drop: store.keys(name).slice(0, -MARKS_KEPT) });
}

export function setPaused(app: App, paused: boolean): void {
  app.paused = paused;
  if (paused) app.services.feedback.hush();
  addMarks(app.services.store, PAUSES, [`${paused ? -Date.now() : Date.now()}`]);
  app.draw();
}

export function setMuted(app: App, muted: boolean): void {
  app.muted = muted;
  if (muted) app.services.feedback.hush();
}

export function clockOf(app: App): Clock {
  return { since: app.hosting.since, pauses: app.services.store.entries(PAUSES) };
}

export function noteEnded({ hosting }: App, game: string): void {
  if (!hosting.ended.has(game)) hosting.owed.push(game);
  hosting.ended.add(game);
}

/** Whether the player has asked for the game on the board to end or give way, and waits for that. */
export function isGoingOn({ session, view, hosting }: App): boolean {
  const awaitsNextGame = view.id === null && hosting.owed.length > 0;
  return (
    awaitsNextGame || (["new", "rematch", "give_up"] as const).some((type) => session.awaits(type))
  );
}

/** Returns whether any of the games that have ended was still without its break, in every tab. */
function settleBreaks({ hosting, services: { store } }: App): boolean {
  if (hosting.owed.length === 0) return false;
  const had = Object.values(store.entries(BREAKS_HAD));
  const without = hosting.owed.splice(0).filter((game) => !had.includes(game));
  addMarks(store, BREAKS_HAD, without);
  return without.length > 0;
}

/** Called whenever another game may have come on the board. A game in progress is no break. */
export function watchForBreak(app: App): void {
  const { session, hosting, services } = app;
  const { view, entry } = session;
  // Once the player has begun to type, the moment has passed.
  if (view.untouched && entry) settleBreaks(app);
  if (view.unknown) return;
  if (view.id !== hosting.game) hosting.since = Date.now();
  hosting.game = view.id;
  // A stand-in cannot tell a new game from one of which only the record is left.
  if (view.id === null) return;
  if (view.ending) {
    noteEnded(app, view.id);
    // How the player came to this game says nothing of how they will leave it.
    if (!isGoingOn(app)) hosting.cause = "navigation";
  } else if (view.untouched && hosting.toldReady && hosting.cause && settleBreaks(app)) {
    services.tellHost({ type: "break", cause: hosting.cause });
  }
}

/** Portals count play only while no menu or final screen is up, and none is about to be. */
export function tellStatus(app: App): void {
  const { hosting, dialogs, view, services } = app;
  if (!hosting.watched || !services.language.current) return;
  const playable = hosting.toldReady && dialogs.length === 0 && !view.ending && !isGoingOn(app);
  const status = { type: "status", title: t("title"), playable, touched: hosting.touched };
  if (JSON.stringify(status) !== hosting.status) services.tellHost(status);
  hosting.status = JSON.stringify(status);
}
