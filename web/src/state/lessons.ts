/** Going to a stop on the path or a lesson, through a lesson's questions, and back to the game. */
import type { Topic } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
import { slotOfStop, stopAt } from "../engine/path.ts";
import type { App } from "./app.ts";
import { command } from "./commands.ts";
import type { Cause } from "./hosting.ts";
import { homeSlot, show } from "./navigation.ts";

export function openStop(app: App, number: number, cause?: Cause): void {
  const [slot, topic] = [slotOfStop(number), stopAt(number)?.topic];
  if (topic) {
    openLesson(app, topic, cause);
  } else if (slot) {
    app.close(...app.dialogs);
    show(app, slot, { cause, wishes: ["fresh"] });
  }
}

export function openLesson(app: App, topic: Topic, cause?: Cause): void {
  if (!app.isInLesson) app.beforeLesson = app.session.slot;
  app.services.tab.remember({ beforeLesson: app.beforeLesson });
  show(app, `lesson-${topic}`, { cause });
  app.close(...app.dialogs);
}

export function leaveLesson(app: App): void {
  show(app, app.beforeLesson ?? homeSlot(app));
}

export function handIn(app: App): void {
  if (!app.session.awaits("hand_in")) command(app, { type: "hand_in" });
}

export function nextQuestion(app: App): void {
  if (app.view.lesson && !app.session.awaits("next")) command(app, { type: "next" });
}

export function goOnInLesson(app: App): void {
  const after = app.view.lesson?.after;
  if (!after) nextQuestion(app);
  else if (FEATURES.path) openStop(app, after.stop, "next");
  else if (after.topic) openLesson(app, after.topic);
  else app.open({ name: "lessons" });
}

/** Whether there is nothing left that the player ought to see before going on. */
export function hasRead({ session, view: { lesson } }: App): boolean {
  const { step = -1 } = session.coaching;
  if (!lesson) return true;
  const { judgement, proof, is_example } = lesson;
  if (step < 0 && !is_example && (judgement?.right || !proof)) return true;
  return step === (proof?.steps.length ?? 1) - 1;
}
