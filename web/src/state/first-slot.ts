/** What a page opens on: what this tab showed before a reload, else its address, else the settings. */
import { dayIn, modeOf, slotFor } from "../engine/slots.ts";
import { today } from "../platform/dates.ts";
import { slotIn, type Values } from "../storage/settings.ts";
import { asksForMap, dayAskedFor, requested, shownBefore, slotAskedFor } from "./address.ts";
import type { App } from "./app.ts";
import { changesAmong, choose, followDate, loadStored, sessionFor, show } from "./navigation.ts";

export function showFirst(app: App): void {
  const { tab, settings } = app.services;
  settings.takeNotation(shownBefore(tab) ? tab.before.notation : undefined);
  app.settings = settings.read();
  for (const session of app.sessions.values()) loadStored(app, session);
  const before = shownBefore(tab);
  const wantsMap = !before && asksForMap(tab.query(), app.settings);
  app.beforeLesson = before?.beforeLesson ?? null;
  if (before) {
    show(app, before.slot, { chosenOn: before.chosenOn });
  } else {
    showAsked(app);
  }
  followDate(app);
  const page = wantsMap ? { name: "path" as const } : before?.page;
  if (page) app.open(page);
  // The address says whether the map is open.
  if (page?.name === "path") choose(app, {});
}

function showAsked(app: App): void {
  const { tab, settings } = app.services;
  const asked = requested(tab.query());
  // The first four are not stored: main.ts imposes them for this visit only.
  const { language, theme, level, grade, ...lasting } = asked;
  settings.choose(changesAmong(app, lasting));
  app.settings = settings.read();
  const slot = slotAskedFor(tab.query(), app.settings) ?? slotIn(app.settings);
  const day = dayIn(slot);
  if (day === null || dayAskedFor(tab.query())) {
    show(app, slot, { wishes: grade ? ["grade"] : [] });
  } else if (isComingBackTo(app, slot, asked) && day <= today()) {
    show(app, slot, { chosenOn: day });
  } else {
    show(app, slotFor(modeOf(slot), app.settings));
  }
}

/** A new visit opens today's daily, unless it merely comes back to one that is half played. */
function isComingBackTo(app: App, daily: string, asked: Partial<Values>): boolean {
  const { phase, sent, unknown } = sessionFor(app, daily).view;
  const hasPlayedHere = "slot" in app.services.tab.before;
  if (asked.mode && !hasPlayedHere) return false;
  return phase === "play" && (sent.length > 0 || (unknown !== undefined && hasPlayedHere));
}
