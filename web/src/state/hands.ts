/**
 * Whose notes the board shows while two people share the device. Unless this tab knows who is
 * holding it, they are nobody's: so a reload or a second tab can give nothing away.
 */
import type { Action, Hand, Mark } from "../engine/contract.ts";
import { type BoardView, withMarks, withWaiting } from "../engine/early.ts";
import type { Draft, Moment } from "../storage/draft.ts";

/** The seat whose notes are on the board. */
export function handOf({ reader, duel }: BoardView): Action["seat"] {
  return reader ?? duel?.turn ?? 0;
}

/** Shows a waiting move. Marks go to the seat that made them, which may not be the one in turn. */
export function withWaitingMove(view: BoardView, action: Action, slot: string): BoardView {
  const { duel } = view;
  const { command, seat } = action;
  if (!duel || command.type !== "mark" || seat === duel.turn)
    return withWaiting(view, command, slot);
  const { sent, notes, places } = withMarks({ ...view, ...duel.resting }, command.marks);
  return { ...view, duel: { ...duel, resting: { sent, notes, places } } };
}

/**
 * The view for whoever has the device: the player who has just guessed, the next, or either.
 * `now` is the engine's turn, since a guess that still waits hands the device to nobody.
 */
export function inHand(view: BoardView, { reading, ready }: Draft, now: Moment): BoardView {
  const { duel } = view;
  if (!duel || view.phase !== "play") return view;
  const hasNotes = isMarked(view) || isMarked(duel.resting);
  const isNow = (moment?: Moment): boolean => moment?.game === now.game && moment.turn === now.turn;
  if (isNow(reading)) {
    const { notes, places } = duel.resting;
    return { ...view, notes, places, hasNotes, reader: duel.turn ? 0 : 1 };
  }
  if (isNow(ready) || !hasNotes) return { ...view, hasNotes };
  const blank = view.notes.map((): Mark => "none");
  return {
    ...view,
    hasNotes,
    passing: true,
    due: "nothing",
    notes: blank,
    places: view.places.map(() => blank),
    allowed: view.allowed.filter((command) => command === "new"),
  };
}

function isMarked({ notes, places }: Pick<Hand, "notes" | "places">): boolean {
  return [notes, ...places].flat().some((mark) => mark !== "none");
}
