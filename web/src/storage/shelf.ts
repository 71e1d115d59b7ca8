/** Dailies and challenges each have a slot of their own, which would pile up for ever. */
import type { Services } from "../table.ts";
import type { Changes } from "./store.ts";

export interface Parked {
  slot: string;
  guesses: number;
}

interface Shelf {
  playing: Parked[];
  finished: { slot: string; record: string }[];
}

/** Drops the saves of those that are over, as their records reopen them. Returns the rest. */
export async function tidyShelf(services: Services, onBoard: string): Promise<Parked[]> {
  const { ask, store, history } = services;
  const entries = Object.entries(store.entries("game:daily-", "game:challenge-"));
  const saves = Object.fromEntries(entries.map(([key, save]) => [key.replace("game:", ""), save]));
  const shelf = await ask<Shelf>("shelf", { saves });
  if (shelf.error) return [];
  const changes: Changes = history.filing(shelf.finished.map(({ record }) => record));
  for (const { slot } of shelf.finished) if (slot !== onBoard) changes[`game:${slot}`] = null;
  store.write(changes);
  return shelf.playing;
}
