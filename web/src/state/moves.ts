/** Small facts about moves that wait, and about the positions that they are meant for. */
import type { Action, Played, View } from "../engine/contract.ts";
import { type BoardView, withWaiting } from "../engine/early.ts";
import { isShared } from "../engine/slots.ts";
import type { Coaching, Draft, Position, Waiting } from "../storage/drafts.ts";

export function positionOf({ id, duel, sent, phase }: BoardView): Position {
  return { game: id, seat: duel?.turn ?? 0, round: sent.length, phase };
}

/** Whether it uses up the entry, and leads to another position. */
export function isTurn({ command }: Action): boolean {
  return ["start", "guess", "tell", "hand_in", "next", "new", "rematch"].includes(command.type);
}

/** Whether the game on the board is to make way for another. */
export function replacesGame({ command }: Action): boolean {
  return command.type === "new" || command.type === "rematch";
}

/** A race may go on with a match, and an ending that is taken back is withdrawn from the history. */
export function needsHistory({ command }: Action): boolean {
  return command.type === "start" || command.type === "take_back";
}

/**
 * The numbers in moves that were not played. A secret comes back only while it can still be one,
 * and never where the other player may have the device by now.
 */
export function handedBack(actions: Action[], { mode, phase }: BoardView): string[] {
  const takesSecret = phase === "setup" && !isShared(mode);
  return actions.flatMap(({ command }) =>
    command.type === "guess" || (command.type === "start" && takesSecret) ? command.number : [],
  );
}

/** A number that was typed ahead on a shared device is the secret or the guess that is due now. */
export function nextInLine(waiting: Waiting[], { view, refusal, resumed }: Played): Waiting[] {
  const [next, ...rest] = waiting;
  if (!next?.follows) return waiting;
  const { command } = next;
  if (refusal || resumed) return [{ ...next, follows: false }, ...rest];
  const { phase, ...position } = positionOf(view);
  const hasBegun = command.type === "start" && phase !== "setup";
  const due = hasBegun ? { type: "guess" as const, number: command.number } : command;
  return [{ ...next, ...position, command: due, follows: false }, ...rest];
}

/** A hint holds for as long as this stays the same. */
export function coachingKey({ id, rows, phase }: BoardView): string {
  return `${id} ${rows.length} ${phase}`;
}

export function coachingAfter(
  old: Coaching | undefined,
  played: Played,
  action: Action | null,
): Coaching | undefined {
  const { hint, suggestion, must_hit, misfit } = played.reply;
  const position = coachingKey(played.view);
  const kept = old?.position === position ? old : undefined;
  const step = action?.command.type === "explain" ? 0 : undefined;
  if (hint || suggestion)
    return { position, misfit: kept?.misfit, hint, suggestion, must_hit, step };
  return misfit === undefined ? kept : { ...kept, position, misfit };
}

export function inPencil(view: BoardView, pencil: Draft["pencil"]): BoardView {
  if (!pencil || view.ending || ![null, view.id].includes(pencil.game)) return view;
  const marks = pencil.changes.flat();
  return { ...withWaiting(view, { type: "mark", marks }), pencil: marks };
}

/** Notes that were made before the game was known turn out to be this one's. */
export function notesAfter({ undo, pencil }: Draft, view: View): Pick<Draft, "undo" | "pencil"> {
  if (view.ending) return { undo: undefined, pencil: undefined };
  return {
    undo: undo?.map((step) => ({ ...step, game: step.game ?? view.id })),
    pencil: pencil && { ...pencil, game: pencil.game ?? view.id },
  };
}
