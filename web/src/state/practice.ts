/** Playing on from a position of a finished game. */
import { LENGTHS, type Refusal, type ReviewedFrom, type RulesView } from "../engine/contract.ts";
import { type BoardView, blankView } from "../engine/early.ts";
import { gameAndLength } from "../engine/house-rules.ts";
import { FEATURES } from "../engine/offers.ts";
import { cachedView } from "../storage/views.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import { showMode } from "./navigation.ts";

const slotFor = (digits: number): string => `practice-${digits}`;

/** The practice games that are not over. No tab leads to them, so the menu does. */
export function unfinishedPractice({ services: { store } }: App): BoardView[] {
  const slots = LENGTHS.map(slotFor).filter(
    (slot) => FEATURES.practice && store.keys(`game:${slot}`)[0],
  );
  const views = slots.map((slot) => cachedView(store, slot)?.view ?? blankView(slot, true));
  return views.filter(({ ending }) => !ending);
}

export function showPractice(app: App, rules: RulesView): void {
  app.close(...app.dialogs);
  showMode(app, "practice", gameAndLength(rules));
}

/** It asks first if that would replace a practice game that has been played in. */
export function practiseFrom(
  app: App,
  position: ReviewedFrom,
  rules: RulesView,
  failed: (refusal: Refusal) => void,
): void {
  const { requests, store } = app.services;
  const from = app.dialogs.at(-1);
  const agreed = async (): Promise<void> => {
    // Its page is closed by then if this was a second tap, or if the player has thought better.
    const wanted = (): boolean => from !== undefined && app.isOpen(from);
    const dealt = await requests.change("play_on", position, { wanted });
    if (dealt.error) return failed(dealt.error);
    // What was typed or shown in the last practice game means nothing in this one.
    const slot = slotFor(rules.digits);
    store.write({ add: [], drop: store.keys(`draft:${slot}`) });
    app.sessions.delete(slot);
    showPractice(app, rules);
  };
  const replaces = unfinishedPractice(app).some(
    (old) => old.rules.digits === rules.digits && !old.untouched,
  );
  const text = (): string => t("practice.replaces");
  if (replaces)
    app.open({ name: "confirm", title: "discard.title", text, yes: "discard.yes", agreed });
  else void agreed();
}
