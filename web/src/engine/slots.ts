/** The names of rules and of slots, as the engine spells them. */
import { MODES, type Mode, type ModeRow, ROOM_RULES, type RulesView } from "./contract.ts";

/** Which game is on the board. A mode uses the parts that its games are named by. */
export interface Selection {
  mode: Mode;
  /** By name, as `rulesName` spells it. */
  rules: string;
  day: string;
  /** A friend's code, a room's word, a lesson's topic or a stop's number. */
  challenge: string;
}

export const DIGITS = [..."0123456789"];
export const MODE_NAMES = Object.keys(MODES) as Mode[];

export const declared = (mode: Mode): ModeRow => MODES[mode];

type WithTab = { [Name in Mode]: (typeof MODES)[Name]["tab"] extends null ? never : Name }[Mode];

/** These are the ways to play that the help lists. */
export const hasTab = (mode: Mode): mode is WithTab => declared(mode).tab !== null;

/** The first mode is the plain game, which needs no name on its sheet. */
export const isPlain = (mode: Mode): boolean => mode === MODE_NAMES[0];

/** Whether people take turns at the one device, so that the keys and notes change hands. */
export function isShared(mode: Mode): boolean {
  return declared(mode).players[1] === "person";
}

/** Whether its games are named by something that friends pass on: a code, or a room's word. */
export function isPassedOn(mode: Mode): boolean {
  return ["code", "word"].includes(declared(mode).named_by);
}

export const isLesson = (mode: Mode): boolean => declared(mode).named_by === "topic";
export const isDaily = (mode: Mode): boolean => declared(mode).named_by === "day";

/** Lessons and the path's games bring their own rules, which are not the player's choice. */
export const isOnPath = (mode: Mode): boolean =>
  isLesson(mode) || declared(mode).named_by === "stop";

/** Whether its rules, level and grade are the player's choice. */
export const isFree = (mode: Mode): boolean => declared(mode).named_by === "rules";

/** Whether `Selection.challenge` says which of its games is meant. */
export const isNamed = (mode: Mode): boolean => isPassedOn(mode) || isOnPath(mode);

/** Whether the player gives the computer's clues. */
export function isScored(mode: Mode): boolean {
  return declared(mode).commands.play.includes("answer");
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

export function slotOf({ mode, rules, day, challenge }: Selection): string {
  const names = {
    rules,
    length: rules[0],
    day: `${rules[0]}-${day}`,
    code: challenge,
    word: challenge,
    topic: challenge,
    stop: challenge,
  };
  return `${mode}-${names[declared(mode).named_by]}`;
}

export function selectionOf(slot: string): Selection {
  // The longest name that fits, since one may begin another.
  const mode = MODE_NAMES.filter((name) => slot.startsWith(`${name}-`)).reduce((a, b) =>
    b.length > a.length ? b : a,
  );
  const name = slot.slice(mode.length + 1);
  if (isNamed(mode)) return { mode, rules: ROOM_RULES, day: "", challenge: name };
  const [rules = "", day = ""] = name.split(/-(.*)/);
  return { mode, rules, day, challenge: "" };
}
