/** The way from a hint or a review to the lesson on its technique. */
import type { VNode } from "preact";
import type { Lesson, Technique } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { inColors, t } from "../text/i18n.ts";
import { Button } from "./controls.tsx";

export function lessonName(lesson: Lesson): string {
  return t(lesson === "fit" ? "lesson.fit_title" : `technique.${lesson}`);
}

export function LessonLink({ app, technique }: { app: App; technique: Technique }): VNode | null {
  // The lessons are set under the default rules, and would mislead with repeats or colours.
  if (technique === "none" || inColors() || app.view.rules.repeats) return null;
  const open = (): void => app.open({ name: "lesson", lesson: technique });
  return (
    <Button class="lesson-link" opensDialog onClick={open}>
      {t("lesson.link", { name: lessonName(technique) })}
    </Button>
  );
}
