/** Going to a lesson, through its questions, and back to the game. */
import { TOPICS, type Topic } from "../engine/contract.ts";
import { HOME } from "../engine/offers.ts";
import { isLesson } from "../engine/slots.ts";
import type { App } from "./app.ts";
import { command } from "./commands.ts";
import { show } from "./navigation.ts";

export function openLesson(app: App, topic: Topic): void {
  if (!isLesson(app.view.mode)) app.beforeLesson = app.chosen;
  app.services.tab.remember({ beforeLesson: app.beforeLesson });
  show(app, { mode: "lesson", challenge: topic });
  app.close(...app.dialogs);
}

export function leaveLesson(app: App): void {
  show(app, app.beforeLesson ?? { mode: HOME, challenge: "" });
}

export function handIn(app: App): void {
  const { session } = app;
  if (!session.awaits("hand_in")) command(app, { type: "hand_in", number: session.entry });
}

export function nextQuestion(app: App): void {
  if (app.view.lesson && !app.session.awaits("next")) command(app, { type: "next" });
}

/** The lesson after a finished one. After the last, there is the list. */
export function topicAfter(topic: Topic): Topic | undefined {
  return TOPICS[TOPICS.indexOf(topic) + 1];
}

export function goOnInLesson(app: App): void {
  const { lesson } = app.view;
  const topic = lesson && topicAfter(lesson.topic);
  if (!lesson || lesson.right < lesson.goal) nextQuestion(app);
  else if (topic) openLesson(app, topic);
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
