/** Playing on from a position of a finished game. */
import type { Refusal, ReviewedFrom, RulesView } from "../engine/contract.ts";
import { like } from "../engine/house-rules.ts";
import { joined } from "../storage/store.ts";
import type { App } from "./app.ts";
import { show } from "./navigation.ts";

export async function playOn(
  app: App,
  position: ReviewedFrom,
  rules: RulesView,
): Promise<Refusal | null> {
  const { ask, store } = app.services;
  const slot = `practice-${rules.digits}`;
  const dealt = await ask("play_on", { ...position, entries: store.entries(`game:${slot}`) });
  if (dealt.error) return dealt.error;
  // The review is closed by now if this was a second tap, or if the player has thought better.
  if (!app.dialogs.some(({ name }) => name === "review")) return null;
  // What was typed or shown in the last practice game means nothing in this one.
  const drop = Object.keys(store.entries(`draft:${slot}`));
  store.write(joined(dealt.changes, { add: [], drop }));
  app.sessions.delete(slot);
  app.dialogs = [];
  show(app, { mode: "practice", ...like(rules) });
  return null;
}
