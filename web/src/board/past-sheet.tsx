/** The board as a review shows it: some rows of a finished game, with an argument drawn on them. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Drawn, Proof, RowView, StepView } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import type { Named } from "../state/dialogs.ts";
import { t } from "../text/i18n.ts";
import { Button, IconButton } from "../widgets/controls.tsx";
import { FailureNotice } from "../widgets/failure.tsx";
import { Glyph, Written } from "../widgets/marks.tsx";
import { drawingOf } from "./drawing.ts";
import { Layout, Sheet } from "./layout.tsx";
import { type Content, Panel } from "./panel.tsx";
import { Row } from "./rows.tsx";
import { scrollSheet } from "./scroll.ts";

export interface Props {
  app: App;
  position: Named<"position">;
}

interface Showing {
  title: string;
  about?: string;
  rows: RowView[];
  /** The row that is under review, the one that it does not fit, and a better guess. */
  own?: number;
  broken?: number;
  better?: string;
  content: Content;
  /** The step that is drawn on the rows, or else the marks. */
  proof?: Proof;
  step?: number;
  marks?: Drawn[];
  /** Whether the answer is filled in under the rows as its digits are placed. */
  hasAnswer?: boolean;
  children: ComponentChildren;
}

export function PastSheet({ app, position, rows, proof, ...shown }: Props & Showing): VNode {
  const { rules } = position.view;
  const step = proof?.steps[shown.step ?? 0];
  const marks = step?.drawn ?? shown.marks;
  const drawing = drawingOf(rows, marks ?? [], proof, shown.step);
  const close = (): void => app.close(position);
  useLayoutEffect(() => scrollSheet(document.body));
  const heads = (
    <div>
      <h2>{shown.title}</h2>
      <p>{shown.about}</p>
    </div>
  );
  const drawnRow = (row: RowView, i: number): VNode => {
    const drawn = drawing(i);
    return (
      <Row
        app={app}
        row={row}
        round={i + 1}
        lit={drawn.lit || i === shown.own}
        broken={drawn.broken || i === shown.broken}
        number={<Written number={row.guess} {...drawn} />}
      />
    );
  };
  const below = marks && (
    <div class="so-far" aria-hidden="true">
      {shown.hasAnswer && <AnswerSoFar length={rules.digits} marks={marks} />}
      <AllDigits symbols={rules.symbols} marks={marks} step={step} />
    </div>
  );
  return (
    <Layout
      app={app}
      rules={rules}
      data-under="coach"
      data-position
      data-reading="next"
      header={
        <div class="masthead">
          <h1>{t("review.title")}</h1>
          <IconButton picture="close" label={t("close")} onClick={close} />
        </div>
      }
      notices={<FailureNotice app={app} />}
      sheet={
        <Sheet heads={heads} below={below} data-digits={rules.digits}>
          <div class="sides">
            <div class="side">
              <ol aria-label={shown.title}>{rows.map(drawnRow)}</ol>
              {shown.better && (
                <p class="row lit correction" data-round="✓" data-better={shown.better}>
                  <Written number={shown.better} />
                  <span class="verdict">{t("review.better")}</span>
                </p>
              )}
            </div>
          </div>
        </Sheet>
      }
      aside={
        <div class="aside">
          <Panel content={shown.content} />
        </div>
      }
    >
      <div class="console foot" tabIndex={-1} data-keys>
        <div class="actions">
          <Button onClick={close}>{t("review.back")}</Button>
          {shown.children}
        </div>
      </div>
    </Layout>
  );
}

function AnswerSoFar({ length, marks }: { length: number; marks: Drawn[] }): VNode {
  const placed = marks.filter(({ mark, pencil }) => mark === "in" && !pencil);
  const digits = Array.from({ length }, (_, at) => placed.find(({ place }) => place === at)?.digit);
  return (
    <p class="answer-so-far" data-so-far={digits.map((digit) => digit ?? "?").join("")}>
      {digits.map((digit) => (
        <b>{digit ? <Glyph digit={digit} /> : "?"}</b>
      ))}
    </p>
  );
}

/** A step may speak of digits that no row has, so it is drawn on these too. */
function AllDigits({
  symbols,
  marks,
  step,
}: {
  symbols: string;
  marks: Drawn[];
  step?: StepView;
}): VNode {
  const named = step ? [step, ...step.facts].map(({ digits }) => digits).join("") : "";
  const spots = [...symbols].flatMap((digit, i) => (named.includes(digit) ? i : []));
  return (
    <Written number={symbols} marks={marks.filter(({ place }) => place === null)} spots={spots} />
  );
}
