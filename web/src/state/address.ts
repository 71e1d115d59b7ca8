/** What the page's address asks for, and keeping it true, so that a reload shows the same thing. */
import { randomHex } from "../engine/bridge.ts";
import { isCoded } from "../engine/early.ts";
import { offers } from "../engine/offers.ts";
import { type Chosen, type Values, validSettings } from "../storage/settings.ts";
import { bestLanguage } from "../text/i18n.ts";

/** Each setting by its parameter. Two mean another setting in Color Code, and one in a puzzle. */
function parametersFor(game: unknown, mode: unknown): [string, keyof Values][] {
  const same = ["mode", "game", "zero", "colors", "grade", "theme"] as const;
  return [
    ["level", mode === "puzzle" ? "grade" : "level"],
    ...same.map((name): [string, keyof Values] => [name, name]),
    ["lang", "language"],
    ["digits", game === "colors" ? "pegs" : "digits"],
    ["repeats", game === "colors" ? "colorRepeats" : "repeats"],
  ];
}

/** What this tab's entry in the browser's list of pages remembers. */
interface TabState extends Partial<Chosen> {
  tab?: string;
  /** The date on which the selection was made. */
  chosenOn?: string;
  /** The code whose comparison is open. */
  comparing?: string;
}

const remembered: TabState = { ...history.state };

export const tab = remembered.tab ?? randomHex(4);

/** Whether the host asks to keep the saves, though the frame may have storage of its own. */
export function hostWantsSaves(): boolean {
  return new URLSearchParams(location.search).get("saves") === "host";
}

/** Unknown values are ignored. */
export function requested(): Partial<Values> {
  const query = new URLSearchParams(location.search);
  // A rule without a game belongs to the game that has it, and not to the one played last.
  const ofDigits = ["digits", "zero", "repeats"].some((key) => query.has(key)) && "digits";
  const game = query.get("game") ?? (query.has("colors") ? "colors" : ofDigits);
  const given = parametersFor(game, query.get("mode")).filter(([key]) => query.has(key));
  const pairs = given.map(([key, name]) => {
    const text = query.get(key) ?? "";
    const switched = key === "repeats" && /^[01]$/.test(text);
    return [name, switched ? text === "1" : Number(text) || text];
  });
  const language = bestLanguage(query.getAll("lang"));
  const asked = validSettings({ ...Object.fromEntries(pairs), game, language });
  const challenge = query.get("challenge")?.slice(0, 2000).replace(/[@:]/g, " ");
  if (challenge && offers("challenge")) return { ...asked, mode: "challenge", challenge };
  if (isCoded(asked.mode)) delete asked.mode;
  return asked;
}

/** After a reload: what this very tab showed, whatever other tabs have chosen since. */
export function shownBefore(): (Partial<Values> & Pick<TabState, "chosenOn" | "comparing">) | null {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const returning = navigation !== undefined && navigation.type !== "navigate";
  return returning && tabHasPlayed()
    ? {
        ...validSettings(remembered),
        chosenOn: remembered.chosenOn,
        comparing: remembered.comparing,
      }
    : null;
}

export function tabHasPlayed(): boolean {
  return remembered.mode !== undefined;
}

/** Updates the parameters that the address already has, and adds none. */
export function keepAddress(selection: Chosen, settings: Values, chosenOn: string): void {
  const url = new URL(location.href);
  const values = { ...settings, ...selection };
  for (const [key, name] of parametersFor(
    values.game,
    url.searchParams.has("mode") && values.mode,
  )) {
    const value = key === "repeats" ? Number(values[name]) : values[name];
    if (url.searchParams.has(key)) url.searchParams.set(key, `${value}`);
  }
  if (selection.mode !== "challenge") url.searchParams.delete("challenge");
  else if (url.searchParams.has("challenge")) url.searchParams.set("challenge", values.challenge);
  remember({ ...selection, tab, chosenOn }, url);
}

export function remember(change: TabState, url?: URL): void {
  try {
    history.replaceState({ ...history.state, ...change }, "", url);
  } catch {
    // Some sandboxes forbid it. The stored settings then decide what a reload shows.
  }
}
