/** Keeps what the board knows of the history up to date: the daily, a newcomer, an ending. */
import { today } from "../platform/dates.ts";
import type { App } from "./app.ts";

let asked = { about: "", record: null as string | null };

/** Asks only when something has changed, since a long history takes a while to read. */
export async function followStanding(app: App): Promise<void> {
  const { ask, store } = app.services;
  if (app.engine.state !== "ready") return;
  const about = `${today()} ${store.keys("history:")}`;
  const record = app.session.view.ending?.record ?? null;
  if (about === asked.about && (record === null || record === asked.record)) return;
  asked = { about, record };
  const answer = await ask("appraise", { entries: store.entries("history:"), record });
  if (answer.error) return;
  app.standing = { ...answer, record };
  app.draw();
}
