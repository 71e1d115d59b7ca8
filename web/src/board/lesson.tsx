/** A lesson on the board: its heading, the first lesson's secret, and its keys. */
import type { VNode } from "preact";
import type { AfterLesson, LessonView } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import { goOnInLesson, hasRead, nextQuestion } from "../state/lessons.ts";
import { t } from "../text/i18n.ts";
import { lessonName } from "../text/lessons.ts";
import { stopName } from "../text/path.ts";
import { Button } from "../widgets/controls.tsx";
import { Scored } from "../widgets/scored.tsx";
import { PenMark } from "./pen.tsx";

export function LessonHead({ topic, is_example, right, goal }: LessonView): VNode {
  return (
    <div>
      <h2>{lessonName(topic)}</h2>
      <p data-right={right}>
        {is_example ? t("lesson.example") : t("lesson.score", { count: right, goal })}
      </p>
    </div>
  );
}

/** With the guess that is being scored under it. The last one shown stays while the idea is named. */
export function LessonSecret({ app, lesson }: { app: App; lesson: LessonView }): VNode | null {
  const { secret, asks, about, shown, is_example, judgement } = lesson;
  const { step } = app.session.coaching;
  if (!secret) return null;
  if (asks !== "clue") return <Scored secret={secret} />;
  if (!is_example) return <Scored secret={secret} guess={about} tried={judgement?.tried[0]} />;
  const tried = step === undefined ? undefined : (shown[step] ?? shown.at(-1));
  return <Scored secret={secret} guess={(tried ?? shown[0])?.guess} tried={tried} />;
}

/** Takes the keys' place while there are no notes to make and no number to type. */
export function LessonFoot({ app }: { app: App }): VNode {
  const { lesson, due } = app.view;
  const isDone = Boolean(lesson?.after);
  return (
    <div class="console foot" tabIndex={-1} data-keys data-done={isDone || undefined}>
      <p role="status" class="remark">
        {app.remark?.() ?? newsOf(lesson)}
        {isDone && FEATURES.path && <PenMark outcome="solved" stars={3} />}
      </p>
      {lesson && due === "next" && (
        <div class="actions">
          {isDone && <Button onClick={() => nextQuestion(app)}>{t("lesson.again")}</Button>}
          <Button
            class={hasRead(app) ? "button primary" : "button"}
            data-go-on
            onClick={() => goOnInLesson(app)}
          >
            {goOnWords(lesson)}
          </Button>
        </div>
      )}
    </div>
  );
}

function newsOf(lesson: LessonView | null): string {
  if (!lesson) return t("status.wait");
  if (lesson.after) return t("lesson.done");
  return lesson.covers_next ? t("lesson.covers_next") : "";
}

function goOnWords({ after, is_example, covers_next }: LessonView): string {
  if (after) return afterWords(after);
  if (covers_next) return t("lesson.cover_it");
  return t(is_example ? "lesson.start" : "lesson.another");
}

function afterWords({ stop, topic }: AfterLesson): string {
  if (FEATURES.path) return t("next", { name: stopName(stop) });
  return topic ? t("next", { name: lessonName(topic) }) : t("lesson.all");
}
