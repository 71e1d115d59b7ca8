/**
 * Whose notes the board shows while two people share the device. Unless this tab knows who is
 * holding it, they are nobody's: so a reload or a second tab can give nothing away.
 */
import type { Action, Hand, Mark, Played } from "../engine/contract.ts";
import { type BoardView, withWaiting } from "../engine/early.ts";
import type { Draft } from "../storage/drafts.ts";

/** The seat whose notes are on the board. */
export function handOf({ reader, duel }: BoardView): Action["seat"] {
  return reader ?? duel?.turn ?? 0;
}

/** Shows a waiting move. Marks go to the seat that made them, which may not be the one in turn. */
export function withWaitingMove(view: BoardView, { command, seat }: Action): BoardView {
  const { duel } = view;
  if (!duel || command.type !== "mark" || seat === duel.turn) return withWaiting(view, command);
  const { sent, notes, places } = withWaiting({ ...view, ...duel.resting }, command);
  return { ...view, duel: { ...duel, resting: { sent, notes, places } } };
}

/** The view for whoever has the device: the player who has just guessed, the next, or either. */
export function inHand(view: BoardView, { reading, ready }: Draft): BoardView {
  const { duel, id, phase } = view;
  if (!duel || phase !== "play") return view;
  const { sent, ...restingNotes } = duel.resting;
  const hasNotes = isMarked(view) || isMarked(duel.resting);
  const isReading =
    reading?.game === id && reading.seat !== duel.turn && reading.round + 1 === sent.length;
  if (isReading) return { ...view, ...restingNotes, hasNotes, reader: reading.seat };
  const isReady = ready?.game === id && ready.guesses === turnOf(view).guesses;
  if (isReady || !hasNotes) return { ...view, hasNotes };
  const blank = view.notes.map((): Mark => "none");
  return {
    ...view,
    hasNotes,
    passing: true,
    notes: blank,
    places: view.places.map(() => blank),
    allowed: view.allowed.filter((command) => command === "new"),
  };
}

/** What tells one turn from every other. */
export function turnOf({ id, rows, opponent }: BoardView): NonNullable<Draft["ready"]> {
  return { game: id, guesses: rows.length + (opponent?.rows.length ?? 0) };
}

/** After a guess its player reads the clue, unless the other has begun to type. */
export function readingAfter(
  action: Action | null,
  { view, refusal }: Played,
  typedOn: boolean,
): Draft["reading"] {
  if (!view.duel || action?.command.type !== "guess" || refusal || typedOn) return undefined;
  return { game: view.id, seat: action.seat, round: action.round };
}

export function isMarked({ notes, places }: Pick<Hand, "notes" | "places">): boolean {
  return [notes, ...places].flat().some((mark) => mark !== "none");
}
