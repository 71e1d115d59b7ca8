/** The list of lessons, and one lesson: an idea, a worked example, then questions. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LESSONS, type LessonAnswer, type Question } from "../engine/contract.ts";
import { factSentence, stepSentence } from "../text/coach.ts";
import { cluePart, t } from "../text/i18n.ts";
import { misfitWords } from "../text/words.ts";
import { Button, Remark } from "../widgets/controls.tsx";
import { lessonName } from "../widgets/lesson-link.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Modal, type Props } from "./dialog.tsx";
import { Awaited, Rows } from "./review-position.tsx";

/** So many right answers finish a lesson. */
const GOAL = 3;

export function Lessons({ app, dialog }: Props): VNode {
  return (
    <Modal app={app} dialog={dialog} title={t("lessons")}>
      <p>{t("lesson.intro")}</p>
      {LESSONS.map((lesson, i) => (
        <Button data-lesson={lesson} onClick={() => app.open({ name: "lesson", lesson })}>
          {i + 1}. {lessonName(lesson)}
          {app.settings[`lesson.${lesson}`] && <small class="plus">{t("lesson.finished")}</small>}
        </Button>
      ))}
    </Modal>
  );
}

export function LessonPage({ app, dialog }: Props<"lesson">): VNode {
  const { lesson } = dialog;
  // Round 0 is the worked example.
  const [{ round, score, chosen }, setState] = useState<{
    round: number;
    score: number;
    chosen?: LessonAnswer;
  }>({ round: 0, score: 0 });
  const loaded = useLoaded(
    async () => ({ round, answer: await app.services.ask("lesson_question", { lesson }) }),
    [round],
  );
  const asked = loaded?.round === round ? loaded.answer : null;
  const top = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void top.current?.parentElement?.scrollTo(0, 0), [round, chosen]);

  const done = score >= GOAL;
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const choose = (answer: LessonAnswer): void => {
    if (answer.right && score + 1 === GOAL) {
      app.services.settings.choose({ [`lesson.${lesson}`]: true });
      app.settings = app.services.settings.read();
      app.draw();
    }
    setState({ round, score: score + Number(answer.right), chosen: answer });
  };
  const goOn = (): void => {
    app.close(dialog);
    app.open(next ? { name: "lesson", lesson: next } : { name: "lessons" });
  };
  const signs = { plus: cluePart("plus", 1), minus: cluePart("minus", 1) };
  const idea = <p>{t(`lesson.${lesson}`, signs)}</p>;
  const heading = done ? t("lesson.done") : t("lesson.score", { count: score, goal: GOAL });
  const question = asked?.error ? null : asked;
  return (
    <Modal app={app} dialog={dialog} title={lessonName(lesson)}>
      {!round && idea}
      <h3 ref={top} aria-live="polite">
        {round ? heading : t("lesson.example")}
      </h3>
      {question ? <Setting {...question} /> : <Awaited error={asked?.error} />}
      {!question && app.engine.state !== "ready" && (
        <p>{app.engine.state === "failed" ? t(`engine.${app.engine.cause}`) : t("status.wait")}</p>
      )}
      <Remark name={chosen?.right ? "right" : "wrong"}>
        {question && chosen && verdict(question, chosen)}
      </Remark>
      {question &&
        (round && !chosen ? <Choices {...question} choose={choose} /> : <Worked {...question} />)}
      {asked && (!round || chosen || asked.error) && (
        <div class="actions">
          <Button
            class={done ? "button" : "button primary"}
            onClick={() => setState({ round: round + 1, score })}
          >
            {t(round ? "lesson.another" : "lesson.start")}
          </Button>
          {done && (
            <Button class="button primary" onClick={goOn}>
              {next ? t("next", { name: lessonName(next) }) : t("lesson.all")}
            </Button>
          )}
        </div>
      )}
      {round > 0 && (
        <details>
          <summary>{t("lesson.idea")}</summary>
          {idea}
        </details>
      )}
    </Modal>
  );
}

function Setting({ rows, known, length }: Question): VNode {
  const facts = known.map(factSentence).join(" ");
  return (
    <>
      <Rows rows={rows} />
      <p>
        {t("lesson.length", { word: t(`words.${length}`) })} {facts && t("lesson.known", { facts })}
      </p>
    </>
  );
}

function Choices({ answers, choose }: Question & { choose(answer: LessonAnswer): void }): VNode {
  return (
    <>
      <b>{t(answers[0]?.fact ? "lesson.ask" : "lesson.ask_number")}</b>
      <div class="lesson-answers" data-answers={answers.length}>
        {answers.map((answer) => (
          <Button onClick={() => choose(answer)}>{answerWords(answer)}</Button>
        ))}
      </div>
    </>
  );
}

/** The coach's steps; or, where the answers are numbers, each one's test. */
function Worked(question: Question): VNode {
  const { steps, answers, length } = question;
  const sentences = steps.length
    ? steps.map((step) => stepSentence(step, length))
    : answers.map(({ number, breach }) =>
        breach ? misfitWords(question, breach) : t("puzzle.right", { answer: number }),
      );
  return (
    <>
      <b>
        {t(steps.length ? "lesson.answer" : "lesson.only", {
          answer: answers
            .filter(({ right }) => right)
            .map(answerWords)
            .join(),
        })}
      </b>
      <ol class="steps">
        {sentences.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ol>
    </>
  );
}

function answerWords({ fact, number }: LessonAnswer): string {
  return fact ? factSentence(fact) : number;
}

function verdict(question: Question, answer: LessonAnswer): string {
  const { fact, right, number, breach } = answer;
  if (right) return t("lesson.right");
  // Every number's test follows, this one's among them.
  if (!fact) return t("lesson.wrong_number", { number });
  const why = breach ? misfitWords(question, breach) : "";
  const lead = t(breach ? "lesson.impossible" : "lesson.unsure", { number });
  return `${t("lesson.chosen", { answer: answerWords(answer) })} ${lead} ${why}`;
}
