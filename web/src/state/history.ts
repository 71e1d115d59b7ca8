/** The jobs that read the whole history: how the player stands, and tidying storage. */
import type { Parked } from "../engine/contract.ts";
import { today } from "../platform/dates.ts";
import type { App } from "./app.ts";

let asked = { about: "", record: null as string | null };

const PAUSE_MS = 700;
let pause: ReturnType<typeof setTimeout> | undefined;
let untidy = false;

/** Reading a long history holds up the next move, so what no one is looking at waits for a pause. */
export function followHistory(app: App, grown: boolean): void {
  untidy ||= grown;
  clearTimeout(pause);
  pause = setTimeout(() => {
    void followStanding(app);
    if (untidy) void tidy(app);
    untidy = false;
  }, PAUSE_MS);
  // Once the round is on the screen.
  setTimeout(() => {
    const { view } = app.session;
    if (!app.standing || (view.ending && !app.session.awaits("new"))) void followStanding(app);
  });
}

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

/** Drops the saves that are no longer needed, and returns the dailies and challenges left. */
export async function tidy({
  services: { ask, store },
  session,
  settings,
}: App): Promise<Parked[]> {
  const keep = [session.slot, `challenge-${settings.challenge}`, `match-${settings.challenge}`];
  const answer = await ask("tidy", { entries: store.entries("game:", "history:"), keep });
  if (answer.error) return [];
  store.write(answer.changes);
  return answer.parked;
}
