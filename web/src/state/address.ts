/** What the page's address asks for, and keeping it true, so that a reload shows the same thing. */
import type { Mode } from "../engine/contract.ts";
import { FEATURES, OFFERED } from "../engine/offers.ts";
import { slotOfStop, stopIn } from "../engine/path.ts";
import { dayIn, declared, isNamed, modeOf, nameIn, slotFor } from "../engine/slots.ts";
import { isDay } from "../platform/dates.ts";
import type { Tab } from "../platform/tab.ts";
import { settingsFor, type Values, validSettings } from "../storage/settings.ts";
import { bestLanguage } from "../text/i18n.ts";
import type { Dialog } from "./dialogs.ts";
import { spellingOf } from "./room-names.ts";

/** Each setting by its parameter. Two mean another setting in Color Code, and one in a puzzle. */
function parametersFor(game: unknown, mode?: Mode): [string, keyof Values][] {
  const same = ["mode", "game", "zero", "colors", "grade", "theme"] as const;
  return [
    ["level", mode && declared(mode)?.graded ? "grade" : "level"],
    ...same.map((name): [string, keyof Values] => [name, name]),
    ["lang", "language"],
    ["digits", game === "colors" ? "pegs" : "digits"],
    ["repeats", game === "colors" ? "colorRepeats" : "repeats"],
  ];
}

/** The settings that it asks for. Unknown values are ignored. */
export function requested(query: URLSearchParams): Partial<Values> {
  // A rule without a game belongs to the game that has it, and not to the one played last.
  const ofDigits = ["digits", "zero", "repeats"].some((key) => query.has(key)) && "digits";
  const game = query.get("game") ?? (query.has("colors") ? "colors" : ofDigits);
  const given = parametersFor(game, query.get("mode") as Mode).filter(([key]) => query.has(key));
  const pairs = given.map(([key, name]) => {
    const text = query.get(key) ?? "";
    const switched = key === "repeats" && /^[01]$/.test(text);
    return [name, switched ? text === "1" : Number(text) || text];
  });
  const language = bestLanguage(query.getAll("lang"));
  const asked = validSettings({ ...Object.fromEntries(pairs), game, language });
  if (asked.mode && isNamed(asked.mode)) delete asked.mode;
  return asked;
}

/** Null if it names no way to play. `values` has the rules, and the day unless it names one. */
export function slotAskedFor(query: URLSearchParams, values: Values): string | null {
  // These would break up a stored key, which holds the slot's name.
  const code = query.get("challenge")?.slice(0, 2000).replace(/[@:]/g, " ");
  if (code && FEATURES.friends) return `challenge-${code}`;
  const word = query.get("room")?.slice(0, 300).replace(/[@:_]/g, " ");
  if (word && FEATURES.rooms) return `room-${word}`;
  const stop = FEATURES.path && slotOfStop(Number(query.get("stop")));
  if (stop) return stop;
  const day = dayAskedFor(query);
  const isDayAlone = day && !query.has("mode") && OFFERED.modes.includes("daily");
  const mode = isDayAlone ? "daily" : requested(query).mode;
  return mode ? slotFor(mode, values, day ?? values.day) : null;
}

export function dayAskedFor(query: URLSearchParams): string | null {
  const day = query.get("day");
  return isDay(day) ? day : null;
}

export function asksForMap(query: URLSearchParams, values: Values): boolean {
  return FEATURES.path && query.get("mode") === "path" && !slotAskedFor(query, values);
}

interface Shown {
  slot: string;
  chosenOn?: string;
  page?: Dialog;
  beforeLesson?: string;
}

/** After a reload: what this very tab showed, whatever other tabs have chosen since. */
export function shownBefore({ isReturning, before, query }: Tab): Shown | null {
  const { slot, chosenOn, page, beforeLesson } = before as Partial<Shown>;
  if (!isReturning || typeof slot !== "string" || !isStillOffered(slot)) return null;
  // In doubt, an address that names a game gets it.
  if (isReturning === "perhaps" && namesAGame(query())) return null;
  const way = typeof beforeLesson === "string" ? beforeLesson : undefined;
  return { slot, chosenOn, page, beforeLesson: way };
}

function isStillOffered(slot: string): boolean {
  const needed = settingsFor(slot);
  return Object.keys(validSettings(needed)).length === Object.keys(needed).length;
}

function namesAGame(query: URLSearchParams): boolean {
  const { mode, game } = requested(query);
  return (
    Boolean(mode || game) || ["challenge", "room", "stop", "day"].some((key) => query.get(key))
  );
}

/** Updates the parameters that the address already has, and adds none but a path's stop. */
export function addressFor(
  slot: string,
  settings: Values,
  old: URLSearchParams,
  atMap = false,
): URLSearchParams {
  const [mode, name] = [modeOf(slot), nameIn(slot)];
  const values: Values = { ...settings, ...settingsFor(slot) };
  const query = new URLSearchParams(old);
  const update = (key: string, value: string | null): void => {
    if (value === null) query.delete(key);
    else if (query.has(key)) query.set(key, value);
  };
  for (const [key, setting] of parametersFor(values.game, old.has("mode") ? mode : undefined))
    update(key, `${key === "repeats" ? Number(values[setting]) : values[setting]}`);
  update("challenge", mode === "challenge" ? name : null);
  update("room", mode === "room" ? spellingOf(values, name.replace(/_.*/, "")) : null);
  update("day", dayIn(slot));
  const stop = FEATURES.path && stopIn(slot);
  if (stop || atMap) update("mode", "path");
  update("stop", stop ? `${stop}` : null);
  if (stop && query.has("mode")) query.set("stop", `${stop}`);
  return query;
}
