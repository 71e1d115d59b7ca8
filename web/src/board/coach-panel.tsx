/** Under the clues: a hint in its stages, a suggested guess, or the facts learned so far. */
import type { ComponentChildren, VNode } from "preact";
import type { Marking, Proof } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { addToNotes, askCoach, closeHint, fill, showStep } from "../state/commands.ts";
import {
  factSentence,
  hintClaim,
  hintPointer,
  hintReason,
  stepSentence,
  suggestionReason,
} from "../text/coach.ts";
import { t } from "../text/i18n.ts";
import { written } from "../text/symbols.ts";
import { Button, IconButton } from "../widgets/controls.tsx";
import { LessonLink } from "../widgets/lesson-link.tsx";
import { Sketch } from "./sketch.tsx";

const LONG_ARGUMENT = 7;

export function CoachPanel({ app }: { app: App }): VNode | null {
  const { hint, suggestion, step, listing } = app.session.coaching;
  const { learned, allowed } = app.view;
  const suggest = allowed.includes("suggest") && (
    <Button onClick={() => askCoach(app, "suggest")}>{t("coach.suggest")}</Button>
  );
  const facts = (
    <ul class="facts">
      {learned.map(({ fact }) => (
        <li>{factSentence(fact)}</li>
      ))}
    </ul>
  );
  const addAll = <Add app={app} marks={learned.flatMap(({ marks }) => marks)} />;

  if (listing) {
    return (
      <Panel app={app} kind="facts" actions={addAll}>
        <strong>{t("coach.learned")}</strong>
        {facts}
      </Panel>
    );
  }
  if (suggestion) {
    const { guess } = suggestion;
    return (
      <Panel
        app={app}
        kind="guess"
        actions={<Button onClick={() => fill(app, { entry: guess })}>{t("coach.use")}</Button>}
      >
        <strong>{t("coach.try", { guess: written(guess) })}</strong> {suggestionReason(suggestion)}
      </Panel>
    );
  }
  if (!hint) return null;
  if (hint.kind === "nudge") {
    const done = hint.code === "one_left";
    return (
      <Panel
        app={app}
        kind="nudge"
        actions={
          <>
            {done && addAll}
            {suggest}
          </>
        }
      >
        <strong>{hintClaim(hint)}</strong> {hintReason(hint)}
        {done && facts}
      </Panel>
    );
  }
  if (step !== undefined) return <Argument app={app} hint={hint} at={step} />;
  const count = hint.steps.length;
  const actions = (
    <>
      <Button class="button primary" onClick={() => showStep(app, 0)}>
        {t("coach.show")}
      </Button>
      {suggest}
    </>
  );
  return (
    <Panel app={app} kind={hint.kind} technique={hint.technique} actions={actions}>
      {hint.kind === "wrong_note" && `${t("coach.a_wrong_note")} `}
      {hintPointer(hint)} {suggest && count > LONG_ARGUMENT && t("why.long", { count })}{" "}
      <LessonLink app={app} technique={hint.technique} />
    </Panel>
  );
}

/** The conclusion, and why: one step at a time. */
function Argument({ app, hint, at }: { app: App; hint: Proof; at: number }): VNode {
  const { steps, kind, marks, length } = hint;
  const step = steps[at];
  const turn = (sign: string, name: string, to: number): VNode => (
    <Button
      aria-label={name}
      aria-disabled={!steps[to]}
      onClick={() => steps[to] && showStep(app, to)}
    >
      {sign}
    </Button>
  );
  const actions = (
    <>
      {steps.length > 1 && (
        <span class="stepper" data-repeats>
          {turn("‹", t("coach.back"), at - 1)}
          {at + 1}/{steps.length}
          {turn("›", t("coach.on"), at + 1)}
        </span>
      )}
      <Add app={app} marks={marks} label={kind === "wrong_note" ? t("coach.mend") : undefined} />
    </>
  );
  return (
    <Panel app={app} kind={kind} technique={hint.technique} actions={actions}>
      <strong>{hintClaim(hint)}</strong>
      {step && (
        <p data-step={at} data-supposing={step.depth > 0 || undefined}>
          {step.depth > 0 && step.code !== "suppose" && <small>{t("why.pretending")} </small>}
          {stepSentence(step, length)}
        </p>
      )}
      {step && <Sketch step={step} length={length} />}
    </Panel>
  );
}

/** It keeps its place once there is nothing left to add, so that nothing moves. */
function Add({
  app,
  marks,
  label = t("coach.add"),
}: {
  app: App;
  marks: Marking[];
  label?: string;
}): VNode | null {
  const { notes, places } = app.view;
  const isNew = ({ digit, mark, place }: Marking): boolean =>
    (place === null ? notes : places[place])?.[Number(digit)] !== mark;
  const fresh = marks.some(isNew);
  return marks.length === 0 ? null : (
    <Button aria-disabled={!fresh} onClick={() => fresh && addToNotes(app, marks)}>
      {label}
    </Button>
  );
}

function Panel({
  app,
  kind,
  technique = "none",
  actions,
  children,
}: {
  app: App;
  kind: string;
  technique?: string;
  actions: VNode;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="coach" aria-label={t("coach.hint")} data-hint={kind} data-argument={technique}>
      <div class="coach-words" tabIndex={0}>
        {children}
      </div>
      <IconButton picture="close" label={t("coach.close")} onClick={() => closeHint(app)} />
      <div class="actions">{actions}</div>
    </section>
  );
}
