/** The computer's reply is stored with the player's guess, but lands on the board a beat later. */
import type { View } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import type { App } from "./app.ts";

const BEAT_MS = 550;
const LAST_TRY_MS = 1800;

export function holdReply(app: App, before: BoardView, after: View): void {
  const { session } = app;
  const replied =
    after.opponent?.level && after.opponent.rows.length > (before.opponent?.rows.length ?? 0);
  const hurried =
    session.waiting.length > 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!replied || hurried) return;
  const { opponent, phase, allowed } = before;
  const lastTry = after.ending?.found ?? false;
  const suspense = {
    session,
    lastTry,
    view: { ...session.view, opponent, phase, allowed, ending: null },
  };
  app.suspense = suspense;
  setTimeout(() => app.suspense === suspense && landReply(app), lastTry ? LAST_TRY_MS : BEAT_MS);
}

/** Also called by the player's next move, which never waits. */
export function landReply(app: App): void {
  if (!app.suspense) return;
  app.suspense = null;
  app.draw();
}
