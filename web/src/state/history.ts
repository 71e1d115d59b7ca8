/** The jobs that read the whole history: what it says of the player, and tidying storage. */
import type { AnswerOf } from "../engine/bridge.ts";
import { TOPICS, type Topic } from "../engine/contract.ts";
import { OFFERED } from "../engine/offers.ts";
import { today } from "../platform/dates.ts";
import { slotIn } from "../storage/settings.ts";
import type { App } from "./app.ts";
import { setFailure } from "./failures.ts";
import { feelEnding } from "./feel.ts";
import { keepLevel } from "./usual-level.ts";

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
  const lessons = finishedLessons(app);
  const about = `${today()} ${lessons} ${services.requests.keysRead("appraise")}`;
  const record = app.session.view.ending?.record ?? null;
  if (about === upkeep.about && (record === null || record === upkeep.record)) return;
  Object.assign(upkeep, { about, record });
  const ask = (): Promise<AnswerOf<"appraise">> =>
    services.requests.ask("appraise", { record, lessons, offered: OFFERED });
  // A worker that has failed is replaced, so the second try is likely to work.
  const answer = await ask().then((first) => (first.error ? ask() : first));
  const retry = (): void => void followCareer(app);
  setFailure(app, "career", answer.error ? { refusal: answer.error, retry } : null);
  if (answer.error) {
    upkeep.about = "";
    return;
  }
  app.career = { ...answer, record };
  keepLevel(app, answer.level);
  feelEnding(app);
  app.draw();
}

export function finishedLessons({ settings }: App): Topic[] {
  return TOPICS.filter((topic) => settings[`lesson.${topic}`]);
}

/** The slots that tidying leaves alone: this tab's, and the one that the next visit opens on. */
function slotsInUse({ session, settings }: App): string[] {
  return [session.slot, slotIn(settings)];
}
