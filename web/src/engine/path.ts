/** The path's stops, which are numbered from 1. */
import { PATH, type StopRow, type Topic } from "./contract.ts";
import type { Selection } from "./slots.ts";

type Named = Pick<Selection, "mode" | "challenge">;

export const stopAt = (number: number | null): StopRow | undefined => PATH[(number ?? 0) - 1];

export function selectionAt(number: number): Named | undefined {
  const stop = stopAt(number);
  return stop && { mode: stop.mode, challenge: stop.topic ?? `${number}` };
}

export function numberOf({ mode, challenge }: Named): number | null {
  const isIt = (stop: StopRow, i: number): boolean =>
    stop.mode === mode && (stop.topic ?? `${i + 1}`) === challenge;
  return PATH.findIndex(isIt) + 1 || null;
}

/** The lesson that opens its chapter. */
export function chapterOf(number: number): Topic {
  return PATH.slice(0, number).findLast(({ topic }) => topic)?.topic ?? "clue";
}
