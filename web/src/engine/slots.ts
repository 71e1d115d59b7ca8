/**
 * A slot is where a game is kept, and its name is the game's one identity. It is a mode and then
 * what that mode's games are named by: `solo-4zr`, `daily-4-2026-03-14`, `room-tiger_2`.
 */
import { today } from "../platform/dates.ts";
import { MODES, type Mode, type ModeRow } from "./contract.ts";
import { type HouseRules, houseOf, rulesName, rulesNamed, rulesOf } from "./house-rules.ts";

export const MODE_NAMES = Object.keys(MODES) as Mode[];
const LONGEST_FIRST = MODE_NAMES.toSorted((one, other) => other.length - one.length);

export const declared = (mode: Mode): ModeRow => MODES[mode];

export const isDaily = (mode: Mode): boolean => declared(mode).named_by === "day";

/** Whether it takes a code, a word, a topic or a stop's number to say which game is meant. */
export function isNamed(mode: Mode): boolean {
  return !["rules", "length", "day"].includes(declared(mode).named_by);
}

/** The longest that fits, since one mode's name may begin another's. */
export function modeOf(slot: string): Mode {
  return LONGEST_FIRST.find((mode) => slot.startsWith(`${mode}-`)) ?? "solo";
}

/** What follows the mode. */
export function nameIn(slot: string): string {
  return slot.slice(modeOf(slot).length + 1);
}

export function dayIn(slot: string): string | null {
  return isDaily(modeOf(slot)) ? nameIn(slot).slice("4-".length) : null;
}

/** For a mode that is not named. Only a daily uses `day`. */
export function slotFor(mode: Mode, house: HouseRules, day: string | null = null): string {
  const { named_by, length } = declared(mode);
  if (named_by === "day") return `${mode}-${length ?? house.digits}-${day || today()}`;
  const rules = rulesOf(house);
  return `${mode}-${named_by === "length" ? rules.digits : rulesName(rules)}`;
}

/** What a slot says of the rules that the player has chosen. */
export function houseIn(slot: string): Partial<HouseRules> {
  const { named_by, length, needs } = declared(modeOf(slot));
  if (named_by === "rules") return houseOf(rulesNamed(nameIn(slot)));
  if (named_by === "day" && !length) return { game: "digits", digits: Number(nameIn(slot)[0]) };
  return needs.includes("digits") ? { game: "digits" } : {};
}
