/** Local calendar dates, written YYYY-MM-DD. */
import { dateText, t } from "./i18n.ts";

export function today(): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(day).toISOString().slice(0, 10);
}

export function isDay(text: unknown): text is string {
  return typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0;
}

/** Formats in UTC, where no clock change can move the date. */
export function dayText(
  day: string,
  format: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" },
): string {
  return dateText(new Date(day), { ...format, timeZone: "UTC" });
}

export function untilTomorrow(): string {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  return t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
