/** Days and times in words. */
import { today } from "../platform/dates.ts";
import { dateText, t } from "./i18n.ts";

/** Formats in UTC, where no clock change can move the date. A day of another year names it. */
export function dayText(day: string, format?: Intl.DateTimeFormatOptions): string {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return dateText(new Date(day), {
    ...(format ?? { day: "numeric", month: "long", year }),
    timeZone: "UTC",
  });
}

export function untilTomorrow(): string {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  return t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
