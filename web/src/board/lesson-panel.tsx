/** What stands under a lesson's rows: its example page by page, a question, or the verdict. */
import type { VNode } from "preact";
import type { Judgement, LessonView } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { showStep } from "../state/coaching.ts";
import { chooseAnswer, hasRead, pagesOf } from "../state/lessons.ts";
import { t } from "../text/i18n.ts";
import {
  choiceWords,
  hasSteps,
  ideaWords,
  judgementLines,
  questionLines,
  scoringLines,
} from "../text/lessons.ts";
import { Button } from "../widgets/controls.tsx";
import { Meaning } from "../widgets/legend.tsx";
import { Scored } from "../widgets/scored.tsx";
import { Lines, Words } from "../widgets/words.tsx";
import { argument, type Content, ShowMe, Stepper, stepOf } from "./panel.tsx";

export function lessonContent(app: App, lesson: LessonView): Content {
  const { judgement, proof, is_example } = lesson;
  const { step } = app.session.coaching;
  if (!judgement) return question(app, lesson);
  if (is_example) return example(app, lesson, judgement);
  if (proof && step !== undefined) return argument(proof, step, (to) => showStep(app, to));
  return {
    ...verdict(app, lesson, judgement),
    actions: hasSteps(lesson) && <ShowMe isMain={!hasRead(app)} show={() => showStep(app, 0)} />,
  };
}

function question(app: App, lesson: LessonView): Content {
  const beside = [
    lesson.asks === "number" ? <p>{t("lesson.type")}</p> : <Choices app={app} lesson={lesson} />,
    lesson.asks === "clue" && (
      <p class="reminder">
        <Meaning kind="plus" /> <Meaning kind="minus" />
      </p>
    ),
    app.view.needs_places && <p class="reminder">{t("caption.places")}</p>,
    app.session.coaching.listing && <Idea lesson={lesson} />,
  ];
  return { kind: "question", words: <Question lesson={lesson} />, beside };
}

/** It asks a question and works it out. Only its last page names the idea. */
function example(app: App, lesson: LessonView, judgement: Judgement): Content {
  const { step } = app.session.coaching;
  if (step === undefined) {
    const words = lesson.secret ? (
      <p class="line">{t("lesson.open")}</p>
    ) : (
      <Question lesson={lesson} />
    );
    const beside = app.view.needs_places && <p class="reminder">{t("lesson.grid")}</p>;
    return { kind: "example", words, beside, actions: <ShowMe show={() => showStep(app, 0)} /> };
  }
  const actions = <Stepper at={step} count={pagesOf(lesson)} turnTo={(to) => showStep(app, to)} />;
  return { ...examplePage(app, lesson, judgement, step), isStepped: true, actions };
}

function examplePage(app: App, lesson: LessonView, judgement: Judgement, at: number): Content {
  const { proof, shown } = lesson;
  if (at === pagesOf(lesson) - 1) return { kind: "idea", words: <Idea lesson={lesson} /> };
  if (proof) return stepOf(proof, at);
  const tried = shown[at];
  if (tried) return { kind: "example", words: <Lines lines={scoringLines(tried)} /> };
  return { ...verdict(app, lesson, judgement), kind: "example" };
}

/** The first lesson's guess is scored on the sheet. Any other is scored here. */
function verdict(app: App, lesson: LessonView, judgement: Judgement): Content {
  const beside = !lesson.secret && judgement.tried.length > 0 && (
    <div class="trials">
      {judgement.tried.map((tried) => (
        <Scored secret={tried.secret} guess={tried.guess} tried={tried} />
      ))}
    </div>
  );
  const words = <Lines lines={judgementLines(lesson, judgement, app.view.rows)} />;
  return { kind: judgement.right ? "right" : "wrong", proof: lesson.proof, words, beside };
}

function Question({ lesson }: { lesson: LessonView }): VNode {
  return (
    <div class="asking" data-last>
      <Lines lines={questionLines(lesson)} />
    </div>
  );
}

function Idea({ lesson }: { lesson: LessonView }): VNode {
  return (
    <div class="the-idea">
      <h3>{t("lesson.idea")}</h3>
      <Lines lines={[ideaWords(lesson)]} />
    </div>
  );
}

/** The focus rests on the group, so that a second Enter answers nothing and Tab finds the first. */
function Choices({ app, lesson }: { app: App; lesson: LessonView }): VNode {
  return (
    <div class="offered" role="group" aria-label={t("lesson.choices")} tabIndex={-1} data-keys>
      {lesson.choices.map((choice) => (
        <Button class="key" data-choice={choice} onClick={() => chooseAnswer(app, choice)}>
          <Words said={choiceWords(lesson, choice)} />
        </Button>
      ))}
    </div>
  );
}
