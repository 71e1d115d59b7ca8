/**
 * What the board shows until the engine has answered: a blank game as Python has written it down,
 * and the moves that wait. It invents no clue. Tests hold it equal to the engine.
 */
import {
  type AnswerCommand,
  BLANK_VIEWS,
  type Command,
  type DuelView,
  type EnterCommand,
  type Mark,
  type Marking,
  ROOM_RULES,
  RULE_SETS,
  type View,
} from "./contract.ts";
import { DIGITS, rulesName, rulesNamed } from "./house-rules.ts";
import { stopAt, stopIn } from "./path.ts";
import { dayIn, declared, modeOf, nameIn } from "./slots.ts";

/** A view, with what this tab adds to it. */
export interface BoardView extends Omit<View, "id"> {
  /** Null in a blank view. */
  id: string | null;
  /** What a blank view cannot claim: how the game stands, or not even its length. */
  unknown?: "position" | "length";
  /** With two players: a number waits, and only the engine can say whose turn follows it. */
  changesHands?: boolean;
  /** With two players: the seat that has just guessed and still has the device, and the notes. */
  reader?: DuelView["turn"];
  /** With two players: whether either has notes, and whether they are hidden until Ready. */
  hasNotes?: boolean;
  passing?: boolean;
  /** During "What if?": those of the marks that are only being tried. */
  whatIf?: Marking[];
}

/** `isSaved` says that the slot holds a game, of which nothing is known yet. */
export function blankView(slot: string, isSaved: boolean): BoardView {
  const blank = BLANK_VIEWS[modeOf(slot)];
  const rules = rulesNamed(likelyRules(slot));
  const unknown = unknownIn(slot, isSaved);
  const notes = DIGITS.map((): Mark => "none");
  const hand = { sent: [], notes, places: Array.from({ length: rules.digits }, () => notes) };
  const stop = stopIn(slot);
  const ruleSet = RULE_SETS[rulesName(rules)];
  const starLine = stopAt(stop)?.star_line ?? ruleSet?.star_line ?? null;
  return {
    ...blank,
    // A game that is saved is most likely past its set-up.
    ...(isSaved && blank.due === "secret" && { ...blank.later.at(-1), later: [] }),
    id: null,
    unknown,
    untouched: !isSaved,
    rules,
    size: ruleSet?.size ?? blank.size,
    ...hand,
    duel: blank.duel && { ...blank.duel, resting: hand },
    rival: blank.rival && { ...blank.rival, level: stopAt(stop)?.level ?? null },
    day: dayIn(slot),
    stop,
    star_line: blank.star_line && unknown !== "length" ? starLine : null,
  };
}

function likelyRules(slot: string): string {
  const name = nameIn(slot);
  switch (declared(modeOf(slot)).named_by) {
    case "code":
      // Only a code that starts with B is sure to have the default rules. Else any key may be right.
      return /^b/i.test(name) ? "4" : "4zr";
    case "word":
      return ROOM_RULES;
    case "topic":
    case "stop":
      return `${stopAt(stopIn(slot))?.digits ?? 4}`;
    case "day":
      return name.charAt(0);
    default:
      return name;
  }
}

function unknownIn(slot: string, isSaved: boolean): BoardView["unknown"] {
  const { named_by } = declared(modeOf(slot));
  if (named_by === "code" || named_by === "topic") return "length";
  const { puzzle, due } = BLANK_VIEWS[modeOf(slot)];
  // A puzzle's rows, the computer's first guess and a room's next secret all come from the engine.
  const needsDealing = puzzle || due === "answer" || named_by === "word";
  return isSaved || needsDealing ? "position" : undefined;
}

/** Shows what the player has done in `slot` while its answer is on the way. */
export function withWaiting(view: BoardView, command: Command, slot: string): BoardView {
  if (!view.allowed.includes(command.type)) return view;
  switch (command.type) {
    case "new":
      return blankView(slot, false);
    case "enter":
      return withNumber(view, command);
    case "answer":
      return withClue(view, command);
    case "mark":
      return withMarks(view, command.marks);
    default:
      return view;
  }
}

/** The view says which turns come after this one. The last of them repeats. */
function afterTurn(view: BoardView): BoardView {
  const [next, ...later] = view.later;
  return { ...view, ...next, later, untouched: false, invitation: null };
}

function withNumber(view: BoardView, { number, level }: EnterCommand): BoardView {
  const { due, duel, opponent, rival, sent } = view;
  if (view.lesson || (due !== "secret" && due !== "guess")) return view;
  const after = { ...afterTurn(view), turn: view.turn + 1, changesHands: duel !== null };
  if (view.changesHands) return after; // It is the next player's, whose list is not at hand.
  if (due === "guess") return { ...after, sent: [...new Set([...sent, number])] };
  if (duel) return after;
  return {
    ...after,
    opponent: opponent && { ...opponent, target: number },
    rival: rival && { ...rival, level: rival.level ?? level },
  };
}

function withClue(view: BoardView, { guess, plus, minus }: AnswerCommand): BoardView {
  const { scoring, opponent, rows, sent } = view;
  if (scoring?.asked !== guess) return view;
  const row = { guess, plus, minus };
  const after = { ...afterTurn(view), scoring: { ...scoring, asked: null } };
  if (opponent) return { ...after, opponent: { ...opponent, rows: [...opponent.rows, row] } };
  return { ...after, turn: view.turn + 1, rows: [...rows, row], sent: [...sent, guess] };
}

export function withMarks(view: BoardView, marks: Marking[]): BoardView {
  return marks.reduce(withMark, view);
}

function withMark(view: BoardView, { digit, mark, place }: Marking): BoardView {
  const changed = (marks: Mark[]): Mark[] => marks.with(Number(digit), mark);
  const notes = place === null ? changed(view.notes) : view.notes;
  const places = view.places.map((row, i) => (i === place ? changed(row) : row));
  return { ...view, untouched: false, notes, places };
}
