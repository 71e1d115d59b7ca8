/** Small facts about moves that wait, and about the turns that they are meant for. */
import type { Action } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import type { Moment, Seen } from "../storage/draft.ts";

export function momentOf({ id, turn }: BoardView): Moment {
  return { game: id, turn };
}

export function seenIn({ id, turn, due }: BoardView): Seen {
  return { game: id, turn, due };
}

/** Whether it uses up the entry, and leads to another turn. */
export function isTurn({ command }: Action): boolean {
  return ["enter", "choose", "next", "new", "rematch"].includes(command.type);
}

/** Whether the game on the board is to make way for another. */
export function replacesGame({ command }: Action): boolean {
  return command.type === "new" || command.type === "rematch";
}

/** A secret may begin the next race of the final. A result that is taken back leaves the history. */
export function needsHistory({ command, due }: Action): boolean {
  return (command.type === "enter" && due === "secret") || command.type === "take_back";
}

/** A hint holds for as long as this stays the same. */
export function coachingKey({ id, rows, phase }: BoardView): string {
  return `${id} ${rows.length} ${phase}`;
}
