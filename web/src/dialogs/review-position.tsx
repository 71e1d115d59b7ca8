/** One position of a finished game or puzzle, and what could be known in it. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Hint, Refusal, ReviewedFrom, ReviewRow, RowView, View } from "../engine/contract.ts";
import { offers } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import { playOn } from "../state/practice.ts";
import { hintClaim, hintReason } from "../text/coach.ts";
import { t } from "../text/i18n.ts";
import { rowStory } from "../text/review.ts";
import { written } from "../text/symbols.ts";
import { attemptWords, misfitWords, refusalText } from "../text/words.ts";
import { Button, Working } from "../widgets/controls.tsx";
import { LessonLink } from "../widgets/lesson-link.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Clue, Written } from "../widgets/marks.tsx";

interface Reviewing {
  app: App;
  view: View;
}

/** `row` is the guess that was made there, unless the game had ended. */
export function Position({
  app,
  view,
  at,
  row,
}: Reviewing & { at: ReviewedFrom; row?: ReviewRow }): VNode {
  const answer = useLoaded(() => app.services.ask("review_position", at), []);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  if (!answer || answer.error) return <Awaited error={answer?.error} />;
  const { rows, misfit, steps, left, master } = answer;
  const lead = steps[answer.lead];
  const story = [misfit && misfitWords({ ...view, rows }, misfit), row && rowStory(row)];
  return (
    <div class="position">
      <Rows rows={row ? [...rows, row] : rows} own={row} />
      {row && <p>{story.filter(Boolean).join(" ")}</p>}
      {lead && (
        <Part name={t("review.known")}>
          <Step app={app} hint={lead} />
          {steps.length > 1 && (
            <details>
              <summary>{t("review.steps")}</summary>
              <Steps app={app} steps={steps} />
            </details>
          )}
        </Part>
      )}
      {left.length > 0 && (
        <Part name={t("sheet.left", { count: left.length })}>
          <p class="candidates">{written(left.join(" "))}</p>
        </Part>
      )}
      {master.length > 0 && left.length !== 1 && (
        <Part name={t("review.line")}>
          <Rows rows={master} />
        </Part>
      )}
      {offers("solo") && (
        <Button onClick={() => void playOn(app, at, view.rules).then(setRefusal)}>
          {t("review.play_on")}
        </Button>
      )}
      {refusal && <Awaited error={refusal} />}
    </div>
  );
}

export function Solution({ app, view, record }: Reviewing & { record: string }): VNode {
  const answer = useLoaded(() => app.services.ask("worked_solution", { record }), []);
  if (!answer || answer.error) return <Awaited error={answer?.error} />;
  return (
    <div class="position" data-solution>
      <h3>{t("review.solution")}</h3>
      <Rows rows={view.rows} />
      <Steps app={app} steps={answer.steps} />
      <h3>{t("puzzle.right", { answer: written(view.ending?.secret ?? "") })}</h3>
      {view.attempts.map((attempt) => attempt.misfit && <p>{attemptWords(view, attempt)}</p>)}
    </div>
  );
}

export function Awaited({ error }: { error?: Refusal }): VNode {
  return error ? <p role="alert">{refusalText(error)}</p> : <Working />;
}

function Part({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <p class="muted">{name}</p>
      {children}
    </div>
  );
}

export function Rows({ rows, own }: { rows: RowView[]; own?: RowView }): VNode {
  return (
    <ul class="slips">
      {rows.map((row) => (
        <li class={row === own ? "own" : undefined}>
          <Written number={row.guess} /> <Clue {...row} />
        </li>
      ))}
    </ul>
  );
}

function Steps({ app, steps }: { app: App; steps: Hint[] }): VNode {
  return (
    <ol class="steps">
      {steps.map((hint) => (
        <li>
          <Step app={app} hint={hint} />
        </li>
      ))}
    </ol>
  );
}

function Step({ app, hint }: { app: App; hint: Hint }): VNode {
  return (
    <p>
      <b>{hintClaim(hint)}</b> {hintReason(hint)}{" "}
      {hint.kind !== "nudge" && <LessonLink app={app} technique={hint.technique} />}
    </p>
  );
}
