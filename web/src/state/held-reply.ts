/** The computer's reply is stored with the player's guess, but lands on the board a beat later. */
import type { View } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import type { App } from "./app.ts";
import { feelEnding } from "./feel.ts";

const BEAT_MS = 550;
const LAST_TRY_MS = 1800;

export function holdReply(app: App, before: BoardView, after: View): void {
  const { session } = app;
  const replied =
    after.opponent?.level && after.opponent.rows.length > (before.opponent?.rows.length ?? 0);
  const hurried = session.draft.waiting.length > 0 || app.services.reducesMotion();
  if (!replied || hurried) return;
  // The end of the game must not show before the reply that brings it.
  const { phase, due, allowed, buttons, captions } = before;
  const inPlay = after.ending && { phase, due, allowed, buttons, captions, ending: null };
  const lastTry = after.ending?.found ?? false;
  const heldReply = {
    session,
    lastTry,
    view: { ...session.view, ...inPlay, opponent: before.opponent, rival: before.rival },
  };
  app.heldReply = heldReply;
  setTimeout(() => app.heldReply === heldReply && landReply(app), lastTry ? LAST_TRY_MS : BEAT_MS);
}

/** Also called by the player's next move, which never waits. */
export function landReply(app: App): void {
  if (!app.heldReply) return;
  app.heldReply = null;
  // What was said of a key meanwhile must not stand in place of the result.
  if (app.view.ending) app.remark = null;
  feelEnding(app);
  app.draw();
}
