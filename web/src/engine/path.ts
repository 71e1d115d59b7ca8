/** The path's stops, which are numbered from 1. */
import { PATH, type StopRow, type Topic } from "./contract.ts";

const SLOTS = PATH.map((stop, i) => `${stop.mode}-${stop.topic ?? i + 1}`);

export const stopAt = (number: number | null): StopRow | undefined => PATH[(number ?? 0) - 1];

export const slotOfStop = (number: number): string | undefined => SLOTS[number - 1];

export const stopIn = (slot: string): number | null => SLOTS.indexOf(slot) + 1 || null;

/** The lesson that opens its chapter. */
export function chapterOf(number: number): Topic {
  return PATH.slice(0, number).findLast(({ topic }) => topic)?.topic ?? "clue";
}
