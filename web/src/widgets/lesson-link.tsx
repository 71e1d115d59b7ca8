/** The way from a hint or a review to the lesson on its technique. */
import type { VNode } from "preact";
import type { Technique } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { openLesson } from "../state/lessons.ts";
import { inColors, t } from "../text/i18n.ts";
import { lessonName } from "../text/lessons.ts";
import { Button } from "./controls.tsx";

export function LessonLink({ app, technique }: { app: App; technique: Technique }): VNode | null {
  // The lessons are set under the default rules, and would mislead with repeats or colours.
  if (technique === "none" || inColors() || app.view.rules.repeats) return null;
  return (
    <Button class="button small lesson-link" onClick={() => openLesson(app, technique)}>
      {t("lesson.link", { name: lessonName(technique) })}
    </Button>
  );
}
