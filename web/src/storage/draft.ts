/** What one tab keeps beside a slot's save: its entry, its hint, and its moves that wait. */
import type { Action, Marking, Reply, RowView } from "../engine/contract.ts";

/** One turn of one game. */
export type Moment = Pick<Action, "game" | "turn">;

/** What the player saw when they acted. */
export type Seen = Pick<Action, "game" | "turn" | "due">;

/** What the coach is showing. */
export interface Coaching extends Omit<Reply, "number"> {
  /** The game and its rows, as `coachingKey` names them. It is shown with no others. */
  about: string;
  /** The step of the hint that is shown. Until there is one, it only says where to look. */
  step?: number;
  /** Whether the facts learned, or a lesson's idea, are shown instead. */
  listing?: boolean;
}

/** The marks that take back one change to a seat's notes. */
export interface Undo extends Pick<Action, "game" | "seat"> {
  marks: Marking[];
}

export interface Draft {
  entry: string;
  place?: number;
  /** What the entry was typed for, which another tab may have changed since. */
  typedIn?: Seen;
  /** What is typed as the names of two players. */
  names?: string[];
  /** The clue that is being put together, and the guess that it is for. */
  clue?: Partial<RowView>;
  /** The turn that has yet to begin, since the player before it is reading their clue. */
  reading?: Moment;
  /** The turn for which its player has taken the device. */
  ready?: Moment;
  coaching?: Coaching;
  /** The game in which the grid of places has been opened, or shut, whatever is usual. */
  placeNotesIn?: string | null;
  placesShutIn?: string | null;
  undo?: Undo[];
  /** Changes to the notes that are only being tried. The game has none until they are kept. */
  whatIf?: { game: string | null; changes: Marking[][] };
  /** Whether a finished game is to give way to a new one, which the player may be typing for. */
  wantsFresh?: boolean;
  waiting: Action[];
}
