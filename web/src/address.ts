/** What the page's address asks for, and keeping it true, so that a reload shows the same thing. */
import { type Selection, type Values, validSettings } from "./storage/settings.ts";

const PARAMETERS = {
  mode: "mode",
  digits: "digits",
  level: "level",
  language: "lang",
  theme: "theme",
} as const;

/** Unknown values are ignored. */
export function requested(): Partial<Values> {
  const query = new URLSearchParams(location.search);
  const pairs = Object.entries(PARAMETERS).map(([name, key]) => [name, query.get(key)]);
  const asked = validSettings({
    ...Object.fromEntries(pairs),
    digits: Number(query.get("digits")),
  });
  const challenge = query.get("challenge")?.slice(0, 200);
  if (challenge) return { ...asked, mode: "challenge", challenge };
  if (asked.mode === "challenge") delete asked.mode;
  return asked;
}

/** After a reload: what this very tab showed, whatever other tabs have chosen since. */
export function shownBefore(): Partial<Values> | null {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const returning = navigation !== undefined && navigation.type !== "navigate";
  return returning && tabHasPlayed() ? validSettings(history.state) : null;
}

export function tabHasPlayed(): boolean {
  return history.state instanceof Object;
}

/** Updates the parameters that the address already has, and adds none. */
export function keepAddress(selection: Selection, settings: Values): void {
  const url = new URL(location.href);
  const values = { ...settings, ...selection };
  for (const [name, key] of Object.entries(PARAMETERS)) {
    if (url.searchParams.has(key)) url.searchParams.set(key, `${values[name as keyof Values]}`);
  }
  if (selection.mode !== "challenge") url.searchParams.delete("challenge");
  else if (url.searchParams.has("challenge")) url.searchParams.set("challenge", values.challenge);
  try {
    history.replaceState(selection, "", url);
  } catch {
    // Some sandboxes forbid it. The stored settings then decide what a reload shows.
  }
}
