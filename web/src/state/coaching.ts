/** What the player can ask of the coach, and do with its answers. */
import type { Marking } from "../engine/contract.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import { command } from "./commands.ts";
import { mark } from "./noting.ts";

export function askCoach(app: App, type: "hint" | "prove" | "suggest"): void {
  if (!app.session.awaits(type) && !app.view.whatIf) command(app, { type });
}

/** The argument of an earlier hint, again. */
export function explain(app: App, key: string): void {
  if (!app.session.awaits("explain")) command(app, { type: "explain", key });
}

export function showStep(app: App, step: number): void {
  const { hint, step: shown } = app.session.coaching;
  app.session.coach({ step });
  if (hint && shown === undefined) command(app, { type: "reveal", key: hint.key });
  else app.say();
}

export function listFacts(app: App, listing: boolean): void {
  app.session.coach({ listing });
  app.say();
}

/** The list of facts closes first, back to the hint that it covered. */
export function closeHint(app: App): void {
  const { listing } = app.session.coaching;
  app.session.coach(
    listing ? { listing: false } : { hint: undefined, suggestion: undefined, step: undefined },
  );
  app.draw();
}

export function addToNotes(app: App, marks: Marking[]): void {
  const placed = marks.some(({ place }) => place !== null);
  const unread = app.proof?.steps[(app.session.coaching.step ?? 0) + 1];
  if (placed) app.session.drafts.write({ placeNotesIn: app.view.id, placesShutIn: null });
  // The grid takes the hint's place.
  if (placed && !unread) closeHint(app);
  mark(app, marks);
  app.say(() => t(placed ? "coach.added_place" : "coach.added"));
}
