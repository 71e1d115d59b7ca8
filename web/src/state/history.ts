/** The jobs that read the whole history: what it says of the player, and tidying storage. */
import type { AnswerOf } from "../engine/bridge.ts";
import { TOPICS } from "../engine/contract.ts";
import { isPassedOn, MODE_NAMES } from "../engine/slots.ts";
import { today } from "../platform/dates.ts";
import type { App } from "./app.ts";
import { setFailure } from "./failures.ts";
import { feelEnding } from "./feel.ts";

const PAUSE_MS = 700;

/** Reading a long history holds up the next move, so what no one is looking at waits for a pause. */
export function followHistory(app: App, grown: boolean): void {
  const { upkeep } = app;
  upkeep.untidy ||= grown;
  clearTimeout(upkeep.timer);
  upkeep.timer = setTimeout(() => {
    void followCareer(app);
    if (upkeep.untidy) void app.services.requests.change("tidy", { keep: slotsInUse(app) });
    upkeep.untidy = false;
  }, PAUSE_MS);
  // Once the round is on the screen.
  setTimeout(() => {
    const { ending, lesson } = app.session.view;
    if (!app.career || ending || lesson) void followCareer(app);
  });
}

/** Asks only when something has changed, since a long history takes a while to read. */
export async function followCareer(app: App): Promise<void> {
  const { upkeep, services } = app;
  if (app.engine.state !== "ready") return;
  const lessons = TOPICS.filter((topic) => app.settings[`lesson.${topic}`]);
  const about = `${today()} ${lessons} ${services.requests.keysRead("appraise")}`;
  const record = app.session.view.ending?.record ?? null;
  if (about === upkeep.about && (record === null || record === upkeep.record)) return;
  Object.assign(upkeep, { about, record });
  const ask = (): Promise<AnswerOf<"appraise">> =>
    services.requests.ask("appraise", { record, lessons });
  // A worker that has failed is replaced, so the second try is likely to work.
  const answer = await ask().then((first) => (first.error ? ask() : first));
  const retry = (): void => void followCareer(app);
  setFailure(app, "career", answer.error ? { refusal: answer.error, retry } : null);
  if (answer.error) {
    upkeep.about = "";
    return;
  }
  app.career = { ...answer, record };
  feelEnding(app);
  app.draw();
}

/** The slots that tidying leaves alone. */
export function slotsInUse({ session, settings }: App): string[] {
  const passedOn = MODE_NAMES.filter(isPassedOn).map((mode) => `${mode}-${settings.challenge}`);
  return [session.slot, ...passedOn];
}
