/** A room is named by its bare letters and digits, and shown as the player typed it. */
import type { RoomName } from "../engine/contract.ts";
import type { Values } from "../storage/settings.ts";
import type { App } from "./app.ts";

export function spellingOf(settings: Values, word: string): string {
  return String(settings[`room.${word}`] ?? word);
}

export function keepSpelling(
  app: App,
  { word, typed }: RoomName,
  { replaces }: { replaces: boolean },
): void {
  const known = app.settings[`room.${word}`];
  if (known === typed || (known && !replaces)) return;
  app.services.settings.choose({ [`room.${word}`]: typed });
  app.settings = app.services.settings.read();
}

export function roomAddress(typed: string): string {
  return `?${new URLSearchParams({ room: typed })}`;
}
