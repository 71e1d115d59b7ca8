/**
 * All that the board knows of the game without the engine, so that it works before Python has
 * started: which keys a number allows, where a game is parked, and how a waiting move looks.
 * It never invents a clue. A test holds all of it equal to the engine.
 */
import {
  type Action,
  type CommandName,
  type DuelView,
  LENGTHS,
  type Mark,
  type Marking,
  type Mode,
  type Refusal,
  type RulesView,
  type View,
} from "./contract.ts";

/** Which game is on the board. `day` matters to a daily, and `challenge` to a challenge. */
export interface Selection {
  mode: Mode;
  /** By name, as `rulesName` spells it. */
  rules: string;
  day: string;
  challenge: string;
}

/** A view, or its stand-in until the engine has answered. */
export interface BoardView extends Omit<View, "id"> {
  id: string | null;
  /** What a stand-in cannot claim: how the game stands, or not even its length. */
  unknown?: "position" | "length";
}

export const DIGITS = [..."0123456789"];

const BLANK = "[ \\t\\r\\n\\u00a0\\u2009\\u202f\\u3000]";
const OUTER_BLANKS = new RegExp(`^${BLANK}+|${BLANK}+$`, "g");
const SEPARATORS = new RegExp(`${BLANK}|[-,]`, "g");
const LONGEST_TEXT = 100;

/** The ASCII form of a decimal digit of any script, or null. */
export function asciiDigit(character: string): string | null {
  if (!/^\p{Nd}$/u.test(character)) return null;
  // Unicode keeps each script's digits together, from zero to nine.
  const point = character.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

function lengthsOf({ rules, unknown }: BoardView): readonly number[] {
  return unknown === "length" ? LENGTHS : [rules.digits];
}

function refuseLength(length: number, view: BoardView): Refusal | null {
  const lengths = lengthsOf(view);
  if (lengths.includes(length)) return null;
  if (view.unknown === "length") return { code: "bad_length", values: {} };
  const { digits } = view.rules;
  return { code: length < digits ? "too_short" : "too_long", values: { digits } };
}

/** `entry` has `_` for an empty box before a filled one. The digit is meant for `place`. */
export function refuseDigit(
  entry: string,
  digit: string,
  view: BoardView,
  place = entry.length,
): Refusal | null {
  const { symbols, repeats, zero_may_lead } = view.rules;
  const others = entry.slice(0, place) + entry.slice(place + 1);
  if (!symbols.includes(digit)) return { code: "bad_symbol", values: { digit } };
  if (others.includes(digit) && !repeats) return { code: "repeated_digit", values: { digit } };
  if (place >= longestOf(view)) return refuseLength(place + 1, view);
  return place === 0 && digit === "0" && !zero_may_lead
    ? { code: "leading_zero", values: {} }
    : null;
}

export function longestOf(view: BoardView): number {
  return Math.max(...lengthsOf(view));
}

export function refuseSending(entry: string, view: BoardView): Refusal | null {
  const again = view.sent.includes(entry) && { code: "already_sent", values: { number: entry } };
  return again || refuseLength(entry.includes("_") ? 0 : entry.length, view);
}

/** The whole number in pasted text, or why there is none. */
export function readNumber(pasted: string, view: BoardView): string | Refusal {
  const tooLong = [...pasted.slice(0, 4 * LONGEST_TEXT)].length > LONGEST_TEXT;
  const text = tooLong ? "9".repeat(LONGEST_TEXT) : pasted.replace(OUTER_BLANKS, "");
  const typed = [...text.replace(SEPARATORS, "")].map(asciiDigit);
  if (typed.includes(null) || /^[-,]|[-,]$/.test(text)) return { code: "not_digits", values: {} };
  const number = typed.join("");
  const refusals = [...number].map((digit, i) => refuseDigit(number.slice(0, i), digit, view));
  const unused = refusals.find((refusal) => refusal?.code === "bad_symbol");
  return refuseLength(number.length, view) ?? unused ?? refusals.find(Boolean) ?? number;
}

export function rulesName({ digits, zero_may_lead, repeats, symbols }: RulesView): string {
  const some = symbols.length < DIGITS.length ? `s${symbols}` : "";
  return `${digits}${zero_may_lead ? "z" : ""}${repeats ? "r" : ""}${some}`;
}

export function rulesNamed(name: string): RulesView {
  return {
    digits: Number(name[0]),
    zero_may_lead: name.includes("z"),
    symbols: name.split("s")[1] ?? DIGITS.join(""),
    repeats: name.includes("r"),
  };
}

/** Whether a mode's games are named by a code, which alone holds their rules. */
export function isCoded(mode: string | undefined): boolean {
  return mode === "challenge" || mode === "match";
}

/** A daily has only the default rules, and one practice game is kept for each length. */
export function slotOf({ mode, rules, day, challenge }: Selection): string {
  if (isCoded(mode)) return `${mode}-${challenge}`;
  if (mode === "daily") return `daily-${rules[0]}-${day}`;
  return `${mode}-${mode === "practice" ? rules[0] : rules}`;
}

export function selectionOf(slot: string): Selection {
  const [mode, name = ""] = slot.split(/-(.*)/) as [Mode, string?];
  if (isCoded(mode)) return { mode, rules: "4", day: "", challenge: name };
  const [rules = "", day = ""] = name.split(/-(.*)/);
  return { mode, rules, day, challenge: "" };
}

function allowedIn({
  mode,
  phase,
  puzzle,
}: Pick<View, "mode" | "phase" | "puzzle">): CommandName[] {
  const playing: CommandName[] = ["guess", "mark", "give_up"];
  const commands: CommandName[] = phase === "setup" ? ["start", "random"] : playing;
  if (mode !== "duel") playing.push("check", "hint", "reveal");
  if (mode !== "duel" && !puzzle) playing.push("suggest");
  return ["daily", "challenge", "match", "practice"].includes(mode)
    ? commands
    : [...commands, "new"];
}

/** `isSaved` says that the slot holds a game, of which nothing is known yet. */
export function standIn(selection: Selection, isSaved: boolean): BoardView {
  const { mode, day, challenge } = selection;
  // Only a code that starts with B is sure to have the default rules. Until it is read, any key goes.
  const unread = /^b/i.test(challenge) ? "4" : "4zr";
  const rules = rulesNamed(isCoded(mode) ? unread : selection.rules);
  const unmarked = DIGITS.map((): Mark => "none");
  const [racing, puzzle] = [mode === "race" || mode === "duel", mode === "puzzle"];
  const places = Array.from({ length: rules.digits }, () => unmarked);
  const hand = { sent: [], notes: unmarked, places };
  const phase = racing && !isSaved ? "setup" : "play";
  return {
    id: null,
    unknown: isCoded(mode) ? "length" : isSaved || puzzle ? "position" : undefined,
    mode,
    rules,
    phase,
    allowed: allowedIn({ mode, phase, puzzle }),
    untouched: !isSaved,
    ...hand,
    puzzle,
    grade: null,
    rows: [],
    attempts: [],
    opponent: racing ? { level: null, target: null, rows: [], left: 0 } : null,
    duel:
      mode === "duel"
        ? { names: ["", ""], turn: 0, starter: 0, score: [0, 0, 0], last_try: false, resting: hand }
        : null,
    learned: [],
    left: null,
    assisted: false,
    day: mode === "daily" ? day : null,
    late: false,
    rival: null,
    ending: null,
  };
}

/** Shows what the player has done while its answer is on the way. */
export function withWaiting(view: BoardView, { command }: Action): BoardView {
  if (!view.allowed.includes(command.type)) return view;
  switch (command.type) {
    case "new":
      return standIn(selectionOf(`${view.mode}-${rulesName(view.rules)}`), false);
    case "start": {
      if (view.duel) return withHidden(view, view.duel, command.names);
      const opponent = { level: command.level, target: command.number, rows: [], left: 0 };
      const allowed = allowedIn({ ...view, phase: "play" });
      return { ...view, untouched: false, phase: "play", allowed, opponent };
    }
    case "guess":
      return view.sent.includes(command.number)
        ? view
        : passed({ ...view, untouched: false, sent: [...view.sent, command.number] });
    case "mark":
      return command.marks.reduce(withMark, view);
    default:
      return view;
  }
}

/** The first to hide a secret may name both players, once in a match. */
function withHidden(view: BoardView, duel: DuelView, typed: string[]): BoardView {
  if (duel.turn === 0) {
    const names = duel.score.some(Boolean) ? duel.names : typed;
    return { ...view, untouched: false, duel: { ...duel, names, turn: 1 } };
  }
  const allowed = allowedIn({ ...view, phase: "play" });
  return { ...view, phase: "play", allowed, duel: { ...duel, turn: duel.starter } };
}

/** In a duel, the other player takes up the keys and their own notes. */
function passed(view: BoardView): BoardView {
  const { duel, sent, notes, places } = view;
  if (!duel) return view;
  const turn = duel.turn ? 0 : 1;
  return { ...view, ...duel.resting, duel: { ...duel, turn, resting: { sent, notes, places } } };
}

function withMark(view: BoardView, { digit, mark, place }: Marking): BoardView {
  const changed = (marks: Mark[]): Mark[] => marks.map((old, i) => (i === +digit ? mark : old));
  const notes = place === null ? changed(view.notes) : view.notes;
  const places = view.places.map((row, i) => (i === place ? changed(row) : row));
  return { ...view, untouched: false, notes, places };
}
