/** What the player can do to the notes, for good and during "What if?". */
import type { Mark, Marking } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import type { Draft } from "../storage/draft.ts";
import { t } from "../text/i18n.ts";
import { named } from "../text/symbols.ts";
import type { App } from "./app.ts";
import { catchUp, command } from "./commands.ts";
import { handOf } from "./hands.ts";

const NEXT_MARK: Record<Mark, Mark> = { none: "out", out: "in", in: "none" };
const UNDO_STEPS = 40;

export function markAt(view: BoardView, { digit, place }: Omit<Marking, "mark">): Mark {
  return (place === null ? view.notes : view.places[place])?.[Number(digit)] ?? "none";
}

export function mark(app: App, marks: Marking[]): void {
  catchUp(app);
  const { session, view } = app;
  if (view.duel && view.unknown) {
    app.say(() => t("status.wait")); // Only the engine knows whose notes these would be.
    return;
  }
  if (view.whatIf) {
    session.tryMarks([...(session.draft.whatIf?.changes ?? []), marks]);
    app.say();
    return;
  }
  const [game, seat] = [view.id, handOf(view)];
  const before = marks.map((marking) => ({ ...marking, mark: markAt(view, marking) }));
  const undo = [...(session.draft.undo ?? []), { game, seat, marks: before }];
  setNotes(app, marks, undo.slice(-UNDO_STEPS));
}

function setNotes(app: App, marks: Marking[], undo: Draft["undo"]): void {
  // Words about a wrong note are stale once the notes change. Its fact keeps the argument.
  if (app.session.coaching.hint?.kind === "wrong_note")
    app.session.coach({ hint: undefined, step: undefined });
  app.session.drafts.write({ undo });
  // With the first mark there is something to hide, but not from the player who makes it.
  if (app.view.duel && app.view.reader === undefined) app.session.takeDevice();
  command(app, { type: "mark", marks });
}

export function cycleNote(app: App, digit: string, place: number | null = null): void {
  if (place === null && app.view.lesson?.given.some(({ digits }) => digits.includes(digit))) {
    app.say(() => t("lesson.given"));
    return;
  }
  const next = NEXT_MARK[markAt(app.view, { digit, place })];
  if (place === null) app.announcement = t(`note.${next}`, { digit: named(digit) });
  const isExplained = place === null && next !== "none" && needsExplaining(app, digit);
  mark(app, [{ digit, mark: next, place }]);
  if (isExplained) app.say(() => t(`note.explained.${next}`, { digit: named(digit) }));
}

/** Before any clue, a tap on the notes was likely meant to type. Else only a newcomer's first is. */
function needsExplaining({ view, career }: App, digit: string): boolean {
  if (view.lesson || view.whatIf || !view.allowed.includes("mark")) return false;
  if (view.rows.length + view.sent.length === 0) return true;
  const isFirst = view.notes.every((mark, other) => mark === "none" || `${other}` === digit);
  return isFirst && (career?.audiences.includes("newcomer") ?? true);
}

/** The index of the step that Undo would take, or -1. Each player of a duel has their own. */
export function lastUndo({ session, view }: App): number {
  const [game, seat] = [view.id, handOf(view)];
  const { undo: steps = [], whatIf } = session.draft;
  if (view.whatIf) return (whatIf?.changes.length ?? 0) - 1;
  return steps.findLastIndex((step) => step.seat === seat && [null, game].includes(step.game));
}

export function undo(app: App): void {
  catchUp(app);
  const [steps = [], last] = [app.session.draft.undo, lastUndo(app)];
  const step = steps[last];
  if (app.view.whatIf) app.session.tryMarks(app.session.draft.whatIf?.changes.slice(0, -1));
  else if (step) setNotes(app, step.marks, steps.toSpliced(last, 1));
  app.say(() => t(last < 0 ? "undo.nothing" : "undo.done"));
}

/** The next game begins the same way, unless it was a stop that had the grid open. */
export function setPlacesOpen(app: App, isOpen: boolean): void {
  const { id, needs_places } = app.view;
  const { settings } = app.services;
  app.session.drafts.write({ placeNotesIn: isOpen ? id : null, placesShutIn: isOpen ? null : id });
  if (!needs_places) settings.choose({ placeNotes: isOpen });
  app.settings = settings.read();
  app.say(isOpen ? () => t("caption.places") : null);
}

export function setNoting(app: App, noting: boolean): void {
  app.notingIn = noting ? app.view.id : undefined;
  app.say();
}

/** The coach steps aside meanwhile, so that nothing it proves is wiped. */
export function beginWhatIf(app: App): void {
  // The engine hears of no mark that is only tried, and must know the day on which a daily was begun.
  if (app.view.day && app.view.untouched) command(app, { type: "mark", marks: [] });
  app.session.coach({ hint: undefined, suggestion: undefined, step: undefined, listing: false });
  app.session.tryMarks([]);
  app.say();
}

/** Those that are kept become one change to the notes. */
export function endWhatIf(app: App, keep: boolean): void {
  const marks = app.view.whatIf ?? [];
  app.session.tryMarks(undefined);
  if (keep && marks.length > 0) mark(app, marks);
  app.say();
}
