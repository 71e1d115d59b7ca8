/** A lesson on the board: its heading, what the coach says in it, and its keys. */
import type { VNode } from "preact";
import type { AfterLesson, LessonView } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import { listFacts, showStep } from "../state/coaching.ts";
import { goOnInLesson, hasRead, nextQuestion } from "../state/lessons.ts";
import { t } from "../text/i18n.ts";
import { ideaWords, judgementLines, lessonName } from "../text/lessons.ts";
import { stopName } from "../text/path.ts";
import { Button } from "../widgets/controls.tsx";
import { Lines } from "../widgets/words.tsx";
import { argument, type Content, ShowMe } from "./panel.tsx";
import { PenMark } from "./pen.tsx";

export function LessonHead({
  topic,
  is_example,
  right,
  goal,
  digits,
}: LessonView & { digits: number }): VNode {
  return (
    <div>
      <h2>{lessonName(topic)}</h2>
      <p>{t("digits.count", { count: digits })}</p>
      <p data-right={right}>
        {is_example ? t("lesson.example") : t("lesson.score", { count: right, goal })}
      </p>
    </div>
  );
}

/** The idea leads into the example. After an answer, the argument is there for whoever asks. */
export function lessonContent(app: App, lesson: LessonView): Content | null {
  const { judgement, proof, is_example } = lesson;
  const { step, listing } = app.session.coaching;
  const idea = { kind: "idea", words: <Lines lines={[ideaWords(lesson)]} /> };
  if (!judgement) return listing ? { ...idea, close: () => listFacts(app, false) } : null;
  if (proof && step !== undefined) return argument(proof, step, (to) => showStep(app, to));
  const show = <ShowMe isMain={!hasRead(app)} show={() => showStep(app, 0)} />;
  if (is_example && step === undefined) return { ...idea, actions: show };
  const words = <Lines lines={judgementLines(lesson, judgement)} />;
  return { kind: judgement.right ? "right" : "wrong", proof, words, actions: proof && show };
}

/** Takes the keys' place while there is nothing to answer. */
export function LessonFoot({ app }: { app: App }): VNode {
  const { lesson } = app.view;
  const isDone = Boolean(lesson?.after);
  return (
    <div class="console foot" tabIndex={-1} data-keys data-done={isDone || undefined}>
      <p role="status" class="remark">
        {app.remark?.() ?? (isDone ? t("lesson.done") : !lesson && t("status.wait"))}
        {isDone && FEATURES.path && <PenMark outcome="solved" stars={3} />}
      </p>
      {lesson && (
        <div class="actions">
          {isDone && <Button onClick={() => nextQuestion(app)}>{t("lesson.again")}</Button>}
          <Button
            class={hasRead(app) ? "button primary" : "button"}
            data-go-on
            onClick={() => goOnInLesson(app)}
          >
            {lesson.after
              ? afterWords(lesson.after)
              : t(lesson.is_example ? "lesson.start" : "lesson.another")}
          </Button>
        </div>
      )}
    </div>
  );
}

function afterWords({ stop, topic }: AfterLesson): string {
  if (FEATURES.path) return t("next", { name: stopName(stop) });
  return topic ? t("next", { name: lessonName(topic) }) : t("lesson.all");
}
