/** Days and times in words. */
import { FIRST_DAY } from "../engine/contract.ts";
import { DAY_MS, today } from "../platform/dates.ts";
import { dateText, t } from "./i18n.ts";

/** Formats in UTC, where no clock change can move the date. A day of another year names it. */
export function dayText(day: string, format?: Intl.DateTimeFormatOptions): string {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return dateText(new Date(day), {
    ...(format ?? { day: "numeric", month: "long", year }),
    timeZone: "UTC",
  });
}

/** "#5". A day before the first has no number, and goes by its date. */
export function dayNumber(day: string): string {
  const number = (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS + 1;
  if (number > 0) return t("daily.number", { number });
  return dayText(day, { day: "numeric", month: "short" });
}

/** "#5 · 29 December". */
export function dayName(day: string): string {
  const detail = dayText(day);
  return day < FIRST_DAY ? detail : t("game.name", { name: dayNumber(day), detail });
}

export function untilTomorrow(): string {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  return t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
