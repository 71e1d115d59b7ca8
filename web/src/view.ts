/** What the engine sends the board to draw, and what the board asks of a game. */

export const MODES = ["solo", "race", "daily", "puzzle", "challenge"] as const;
export const LENGTHS = [3, 4, 5] as const;
export const LEVELS = ["easy", "medium", "hard", "master"] as const;
export const GRADES = ["easy", "medium", "hard"] as const;
export const DIGITS = [..."0123456789"];

export type Mode = (typeof MODES)[number];
export type Mark = "none" | "out" | "in";
export type Outcome = "solved" | "gave-up" | "won" | "lost" | "draw";

export interface Row {
  guess: string;
  plus: number;
  minus: number;
}

export interface Ending {
  outcome: Outcome;
  secret: string;
  gave_up: boolean;
  found: boolean;
  versus: "ahead" | "level" | "behind" | null;
  record: string | null;
}

export interface View {
  /** Null in the stand-in that is drawn until the engine has answered. */
  id: string | null;
  mode: Mode;
  digits: number;
  phase: "setup" | "play" | "over";
  level: string | null;
  sent: string[];
  puzzle: boolean;
  rows: Row[];
  answers: { answer: string; breaks: number | null; would: Omit<Row, "guess"> | null }[];
  own_secret: string | null;
  replies: Row[];
  notes: Mark[];
  places: Mark[][];
  left: number | null;
  assisted: boolean;
  day: string | null;
  late: boolean;
  rival: { guesses: number; assisted: boolean } | null;
  ending: Ending | null;
}

export interface Marking {
  digit: string;
  mark: Mark;
  place?: number | null;
}

export type Move =
  | { type: "guess" | "check"; number: string }
  | { type: "start"; number: string; level: string }
  | { type: "mark"; marks: Marking[] }
  | { type: "random" | "give_up" | "new" | "hint" | "suggest" };

/** A move names the game and round it was made in, so that a stale one can be told. */
export type Action = Move & { game: string | null; round: number };

export function blankView(mode: Mode, digits: number, day: string | null): View {
  const unmarked = DIGITS.map((): Mark => "none");
  return {
    id: null,
    mode,
    digits,
    phase: mode === "race" ? "setup" : "play",
    level: null,
    sent: [],
    puzzle: mode === "puzzle",
    rows: [],
    answers: [],
    own_secret: null,
    replies: [],
    notes: unmarked,
    places: Array.from({ length: digits }, () => unmarked),
    left: null,
    assisted: false,
    day,
    late: false,
    rival: null,
    ending: null,
  };
}

/** Shows what the player has done while its answer is on the way. It never invents a clue. */
export function foreseen(view: View, action: Action): View {
  switch (action.type) {
    case "new":
      return blankView(view.mode, view.digits, view.day);
    case "start":
      return { ...view, phase: "play", own_secret: action.number, level: action.level };
    case "guess":
      return view.sent.includes(action.number) || view.ending
        ? view
        : { ...view, sent: [...view.sent, action.number] };
    case "mark":
      return action.marks.reduce(withMark, view);
    default:
      return view;
  }
}

function withMark(view: View, { digit, mark, place }: Marking): View {
  const changed = (marks: Mark[]): Mark[] => marks.map((old, i) => (i === +digit ? mark : old));
  if (place == null) return { ...view, notes: changed(view.notes) };
  return { ...view, places: view.places.map((row, i) => (i === place ? changed(row) : row)) };
}

export function nextMark(mark: Mark | undefined): Mark {
  return mark === "out" ? "in" : mark === "in" ? "none" : "out";
}
