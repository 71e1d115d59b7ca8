/** What the page's address asks for, and keeping it true, so that a reload shows the same thing. */
import type { Mode } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
import { numberOf, selectionAt } from "../engine/path.ts";
import { declared, isDaily, isNamed } from "../engine/slots.ts";
import { isDay } from "../platform/dates.ts";
import type { Tab } from "../platform/tab.ts";
import { type Values, validSettings } from "../storage/settings.ts";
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

/** Unknown values are ignored. */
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
  const challenge = query.get("challenge")?.slice(0, 2000).replace(/[@:]/g, " ");
  if (challenge && FEATURES.friends) return { ...asked, mode: "challenge", challenge };
  const room = query.get("room")?.slice(0, 300).replace(/[@:_]/g, " ");
  if (room && FEATURES.rooms) return { ...asked, mode: "room", challenge: room };
  const stop = FEATURES.path && selectionAt(Number(query.get("stop")));
  if (stop) return { ...asked, ...stop };
  if (asked.mode && isNamed(asked.mode)) delete asked.mode;
  const day = query.get("day");
  const mode = query.has("mode") ? asked.mode : "daily";
  return mode && isDaily(mode) && isDay(day)
    ? { ...asked, ...validSettings({ mode }), day }
    : asked;
}

export function asksForMap(query: URLSearchParams): boolean {
  return FEATURES.path && query.get("mode") === "path" && !requested(query).mode;
}

type Shown = Partial<Values> & {
  chosenOn?: string;
  slot?: string;
  page?: Dialog;
  beforeLesson?: object;
};

/** After a reload: what this very tab showed, whatever other tabs have chosen since. */
export function shownBefore({ isReturning, before, query }: Tab): Shown | null {
  // In doubt, an address that names a game gets it.
  const { mode, game } = requested(query());
  if (isReturning === "perhaps" && (mode || game)) return null;
  const { chosenOn, slot, page, beforeLesson } = before as Shown;
  return isReturning ? { ...validSettings(before), chosenOn, slot, page, beforeLesson } : null;
}

/** Updates the parameters that the address already has, and adds none but a path's stop. */
export function addressFor(values: Values, old: URLSearchParams, atMap = false): URLSearchParams {
  const query = new URLSearchParams(old);
  for (const [key, name] of parametersFor(values.game, old.has("mode") ? values.mode : undefined)) {
    const value = key === "repeats" ? Number(values[name]) : values[name];
    if (query.has(key)) query.set(key, `${value}`);
  }
  if (!declared(values.mode).from_friend) query.delete("challenge");
  else if (query.has("challenge")) query.set("challenge", values.challenge);
  if (declared(values.mode).named_by !== "word") query.delete("room");
  else if (query.has("room"))
    query.set("room", spellingOf(values, values.challenge.replace(/_.*/, "")));
  if (!isDaily(values.mode)) query.delete("day");
  else if (query.has("day")) query.set("day", values.day);
  const stop = FEATURES.path && numberOf(values);
  if ((stop || atMap) && query.has("mode")) query.set("mode", "path");
  if (!stop) query.delete("stop");
  else if (query.has("mode") || query.has("stop")) query.set("stop", `${stop}`);
  return query;
}
