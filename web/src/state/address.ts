/** What the page's address asks for, and keeping it true, so that a reload shows the same thing. */
import { randomHex } from "../engine/bridge.ts";
import type { Selection } from "../engine/early.ts";
import { type Values, validSettings } from "../storage/settings.ts";

const PARAMETERS = {
  mode: "mode",
  digits: "digits",
  level: "level",
  language: "lang",
  theme: "theme",
} as const;

/** What this tab's entry in the browser's list of pages remembers. */
interface TabState extends Partial<Selection> {
  tab?: string;
  /** The date on which the selection was made. */
  chosenOn?: string;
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
  const pairs = Object.entries(PARAMETERS).map(([name, key]) => [name, query.get(key)]);
  const asked = validSettings({
    ...Object.fromEntries(pairs),
    digits: Number(query.get("digits")),
  });
  const challenge = query.get("challenge")?.slice(0, 200).replace(/[@:]/g, " ");
  if (challenge) return { ...asked, mode: "challenge", challenge };
  if (asked.mode === "challenge") delete asked.mode;
  return asked;
}

/** After a reload: what this very tab showed, whatever other tabs have chosen since. */
export function shownBefore(): (Partial<Values> & Pick<TabState, "chosenOn">) | null {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const returning = navigation !== undefined && navigation.type !== "navigate";
  return returning && tabHasPlayed()
    ? { ...validSettings(remembered), chosenOn: remembered.chosenOn }
    : null;
}

export function tabHasPlayed(): boolean {
  return remembered.mode !== undefined;
}

/** Updates the parameters that the address already has, and adds none. */
export function keepAddress(selection: Selection, settings: Values, chosenOn: string): void {
  const url = new URL(location.href);
  const values = { ...settings, ...selection };
  for (const [name, key] of Object.entries(PARAMETERS)) {
    if (url.searchParams.has(key)) url.searchParams.set(key, `${values[name as keyof Values]}`);
  }
  if (selection.mode !== "challenge") url.searchParams.delete("challenge");
  else if (url.searchParams.has("challenge")) url.searchParams.set("challenge", values.challenge);
  try {
    history.replaceState({ ...selection, tab, chosenOn }, "", url);
  } catch {
    // Some sandboxes forbid it. The stored settings then decide what a reload shows.
  }
}
