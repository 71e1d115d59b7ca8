/** Going to a stop on the path or a lesson, through a lesson's questions, and back to the game. */
import type { LessonView, Topic } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
import { slotOfStop, stopAt } from "../engine/path.ts";
import { hasSteps } from "../text/lessons.ts";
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
  show(app, `lesson-${topic}`, { cause, wishes: ["fresh"] });
  app.close(...app.dialogs);
}

export function leaveLesson(app: App): void {
  show(app, app.beforeLesson ?? homeSlot(app));
}

export function chooseAnswer(app: App, choice: string): void {
  if (!app.session.awaits("choose")) command(app, { type: "choose", choice });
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

/** How many pages follow "Show me". An example has one more, which names the idea. */
export function pagesOf({ proof, shown, is_example }: LessonView): number {
  const steps = proof?.steps.length ?? Math.max(shown.length, 1);
  return is_example ? steps + 1 : steps;
}

/** Whether there is nothing left that the player ought to see before going on. */
export function hasRead({ session, view: { lesson } }: App): boolean {
  const { step = -1 } = session.coaching;
  if (!lesson) return true;
  const { judgement, is_example } = lesson;
  if (step < 0 && !is_example && (judgement?.right || !hasSteps(lesson))) return true;
  return step === pagesOf(lesson) - 1;
}
