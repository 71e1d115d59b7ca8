/**
 * What the board shows until the engine has answered: an empty game as its mode is declared, and
 * the moves that wait. It invents no clue and passes no turn. A test holds it equal to the engine.
 */
import {
  type Command,
  DAILY_PAR,
  type DuelView,
  type Mark,
  type Marking,
  ROOM_RULES,
  type View,
} from "./contract.ts";
import { numberOf, stopAt } from "./path.ts";
import {
  DIGITS,
  declared,
  isLesson,
  isScored,
  isShared,
  rulesName,
  rulesNamed,
  type Selection,
} from "./slots.ts";

/** A view, or its stand-in until the engine has answered. */
export interface BoardView extends Omit<View, "id"> {
  id: string | null;
  /** What a stand-in cannot claim: how the game stands, or not even its length. */
  unknown?: "position" | "length";
  /** In a duel, the seat that has just guessed and still has the device. The notes are its own. */
  reader?: DuelView["turn"];
  /** In a duel: whether either player has notes, and whether they are hidden until Ready. */
  hasNotes?: boolean;
  passing?: boolean;
  /** While the player supposes: those of the marks that are in pencil. */
  pencil?: Marking[];
}

/** What the keys are for. */
export function dueIn({ mode, lesson, scoring, sent, rows, ending, passing }: BoardView): Due {
  if (passing) return "ready";
  if (isLesson(mode) && (!lesson || lesson.judgement)) return "next";
  if (lesson) return lesson.asks === "number" ? "guess" : "mark";
  if (!scoring || ending) return "guess";
  if (scoring.stuck) return scoring.told ? "mend" : "tell";
  return scoring.asked || scoring.seat === 0 || sent.length > rows.length ? "answer" : "guess";
}

export type Due = "guess" | "answer" | "tell" | "mend" | "mark" | "next" | "ready";

const UNSCORED = {
  level: null,
  asked: null,
  clues: [],
  left: [],
  numbers: [],
  stuck: false,
  told: null,
  corrections: [],
};

/** `isSaved` says that the slot holds a game, of which nothing is known yet. */
export function standIn(selection: Selection, isSaved: boolean): BoardView {
  const { mode, day, challenge } = selection;
  const { named_by, players, commands, graded } = declared(mode);
  // Only a code that starts with B is sure to have the default rules. Until it is read, any key goes.
  const unread = /^b/i.test(challenge) ? "4" : "4zr";
  const stop = numberOf(selection);
  const planned = stopAt(stop);
  const own = {
    code: unread,
    word: ROOM_RULES,
    topic: ROOM_RULES,
    stop: `${planned?.digits ?? 4}`,
  };
  const rules = rulesNamed(own[named_by as keyof typeof own] ?? selection.rules);
  const hasPar = named_by === "day" && !graded;
  const notes = DIGITS.map((): Mark => "none");
  const hand = { sent: [], notes, places: Array.from({ length: rules.digits }, () => notes) };
  const isDealt = graded || named_by === "word" || players[0] === "computer";
  const phase = commands.setup.includes("start") && !isSaved ? "setup" : "play";
  return {
    id: null,
    unknown:
      named_by === "code" || isLesson(mode)
        ? "length"
        : isSaved || isDealt
          ? "position"
          : undefined,
    mode,
    rules,
    phase,
    allowed: isLesson(mode) ? [] : commands[phase],
    untouched: !isSaved,
    ...hand,
    puzzle: graded,
    grade: null,
    rows: [],
    latest: null,
    attempts: [],
    opponent: players[1] ? { level: null, target: null, rows: [], left: 0 } : null,
    duel: isShared(mode)
      ? { names: ["", ""], turn: 0, starter: 0, score: [0, 0, 0], last_try: false, resting: hand }
      : null,
    scoring: isScored(mode) ? { ...UNSCORED, seat: players[1] ? 1 : 0 } : null,
    room: null,
    lesson: null,
    learned: [],
    left: null,
    aided: true,
    assisted: false,
    day: named_by === "day" ? day : null,
    late: false,
    stop,
    par: hasPar ? DAILY_PAR[rules.digits as 3 | 4 | 5] : (planned?.par ?? null),
    rival: null,
    ending: null,
  };
}

/** Shows what the player has done while its answer is on the way. */
export function withWaiting(view: BoardView, command: Command): BoardView {
  const { mode, sent } = view;
  if (!view.allowed.includes(command.type)) return view;
  switch (command.type) {
    case "new":
      return standIn(
        { mode, rules: rulesName(view.rules), day: "", challenge: `${view.stop}` },
        false,
      );
    case "start": {
      if (isShared(mode)) return { ...view, untouched: false };
      const opponent = { level: command.level, target: command.number, rows: [], left: 0 };
      const allowed = declared(mode).commands.play;
      return { ...view, untouched: false, phase: "play", allowed, opponent };
    }
    case "answer": {
      const { scoring, opponent } = view;
      if (scoring?.asked !== command.guess) return view;
      const { type, ...row } = command;
      const scored = opponent
        ? { opponent: { ...opponent, rows: [...opponent.rows, row] } }
        : { rows: [...view.rows, row], sent: [...sent, row.guess] };
      return { ...view, ...scored, untouched: false, scoring: { ...scoring, asked: null } };
    }
    case "guess":
      if (dueIn(view) !== "guess") return view;
      return { ...view, untouched: false, sent: [...new Set([...sent, command.number])] };
    case "mark":
      return command.marks.reduce(withMark, view);
    default:
      return view;
  }
}

function withMark(view: BoardView, { digit, mark, place }: Marking): BoardView {
  const changed = (marks: Mark[]): Mark[] => marks.with(Number(digit), mark);
  const notes = place === null ? changed(view.notes) : view.notes;
  const places = view.places.map((row, i) => (i === place ? changed(row) : row));
  return { ...view, untouched: false, notes, places };
}
