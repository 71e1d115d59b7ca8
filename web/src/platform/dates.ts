/** Local calendar dates, written YYYY-MM-DD. */

export const DAY_MS = 86_400_000;

export const dayOf = (utc: number): string => new Date(utc).toISOString().slice(0, 10);

export const daysSinceMonday = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export function localDay(moment: Date): string {
  return dayOf(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export const today = (): string => localDay(new Date());

export function isDay(text: unknown): text is string {
  // The way back refuses 31 February, which parses as a day in March.
  return typeof text === "string" && Date.parse(text) > 0 && dayOf(Date.parse(text)) === text;
}
