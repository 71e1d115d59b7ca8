/** What is drawn on the rows: the player's notes or, while one is shown, an argument. */
import type { Drawn, Proof, RowView } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";

export interface RowDrawing {
  lit: boolean;
  broken: boolean;
  spots: number[];
  marks: Drawn[];
}

export function isTried({ whatIf }: BoardView, digit: string, place: number | null): boolean {
  return Boolean(whatIf?.some((mark) => mark.digit === digit && mark.place === place));
}

export function notesOn(view: BoardView): Drawn[] {
  return [view.notes, ...view.places].flatMap((marks, line) =>
    marks.flatMap((mark, i) => {
      const [digit, place] = [String(i), line ? line - 1 : null];
      if (mark === "none") return [];
      return { digit, place, mark, pencil: isTried(view, digit, place), fresh: false };
    }),
  );
}

/** Until a step is shown, an argument only lights its rows. Then its marks replace the notes. */
export function drawingOf(
  rows: RowView[],
  notes: Drawn[],
  proof?: Proof | null,
  at?: number,
): (row: number) => RowDrawing {
  const step = at === undefined ? undefined : proof?.steps[at];
  return (row) => {
    // This step cites the row of the one that it prepares, and does not name it.
    const cited =
      step && step.code !== "taken" && step.cited.some(({ guess }) => guess === rows[row]?.guess);
    return {
      lit: cited ?? proof?.rows.includes(row) ?? false,
      broken: Boolean(cited && step?.dead_end),
      spots:
        step?.spots.filter((spot) => cited && spot.row === row).map(({ place }) => place) ?? [],
      marks: step?.drawn ?? notes,
    };
  };
}
