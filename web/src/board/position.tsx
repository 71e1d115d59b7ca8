/** A position of a finished game on the board: its rows, and what could be known from them. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Proof, Refusal, RowView } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import type { Named } from "../state/dialogs.ts";
import { practiseFrom } from "../state/practice.ts";
import { pointerLines } from "../text/coach.ts";
import { t } from "../text/i18n.ts";
import { storyLines, verdictWords } from "../text/review.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Awaited, Button, IconButton } from "../widgets/controls.tsx";
import { FailureNotice } from "../widgets/failure.tsx";
import { LessonLink } from "../widgets/lesson-link.tsx";
import { Written } from "../widgets/marks.tsx";
import { Lines } from "../widgets/words.tsx";
import { drawingOf } from "./drawing.ts";
import { Layout, Sheet } from "./layout.tsx";
import { argument, type Content, Panel, ShowMe } from "./panel.tsx";
import { Row } from "./rows.tsx";
import { scrollSheet } from "./scroll.ts";

interface Props {
  app: App;
  position: Named<"position">;
}

export function Position(props: Props): VNode {
  return props.position.view.puzzle ? <InSolution {...props} /> : <BeforeGuess {...props} />;
}

function BeforeGuess({ app, position }: Props): VNode {
  const { view, rows } = position;
  const [[start, step], turnTo] = useState<[number, number?]>([position.at.start]);
  const at = { ...position.at, start };
  const asked = useAnswer(app, "review_position", at);
  const answer = asked?.outdated ? undefined : asked;
  const setStep = (to?: number): void => turnTo([start, to]);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [known, row] = [answer?.error ? undefined : answer, rows[at.start]];
  const proof = known?.proof;
  const story = (): Content => ({
    kind: "story",
    proof,
    words: known ? <Lines lines={storyLines(known, row)} /> : <Awaited error={answer?.error} />,
    actions: proof && (
      <Button class="button primary" data-show onClick={() => setStep(0)}>
        {t("review.known")}
      </Button>
    ),
  });
  const argued = proof &&
    step !== undefined && {
      ...argument(proof, step, setStep, <LessonLink app={app} technique={proof.technique} />),
      close: () => setStep(),
    };
  return (
    <Shown
      app={app}
      position={position}
      title={row ? t("paper.row", { row: at.start + 1 }) : t("review.end")}
      about={row && verdictWords(row.verdict)}
      rows={rows.slice(0, at.start + (argued ? 0 : 1))}
      own={at.start}
      broken={argued ? undefined : known?.misfit?.row}
      content={argued || story()}
      proof={argued ? proof : null}
      step={step}
    >
      {FEATURES.practice && (
        <Button onClick={() => practiseFrom(app, at, view.rules, setRefusal)}>
          {t("review.play_on")}
        </Button>
      )}
      {rows[start + 1] && (
        <Button onClick={() => turnTo([start + 1])}>{t("review.next_row")}</Button>
      )}
      {refusal && <Awaited error={refusal} />}
    </Shown>
  );
}

function InSolution({ app, position }: Props): VNode {
  const { view, at, solution: proofs } = position;
  const [[fact, step], turnTo] = useState<[number, number?]>([at.start, 0]);
  const proof = proofs[fact];
  const show = (to: number): void => turnTo([fact, to]);
  const pointer = proof && {
    kind: "fact",
    proof,
    words: <Lines lines={pointerLines(proof)} />,
    actions: <ShowMe show={() => show(0)} />,
  };
  const content = proof && step !== undefined ? argument(proof, step, show) : pointer;
  return (
    <Shown
      app={app}
      position={position}
      title={t("review.solution")}
      about={proof && `${fact + 1}/${proofs.length}`}
      rows={view.rows}
      content={content}
      proof={proof}
      step={step}
    >
      {proofs[fact + 1] && (
        <Button onClick={() => turnTo([fact + 1])}>{t("review.next_fact")}</Button>
      )}
    </Shown>
  );
}

interface Showing {
  title: string;
  about?: string;
  rows: RowView[];
  /** The row that is under review, and the one that it does not fit. */
  own?: number;
  broken?: number;
  content?: Content;
  proof?: Proof | null;
  step?: number;
  children: ComponentChildren;
}

function Shown({ app, position, rows, own, broken, ...shown }: Props & Showing): VNode {
  const drawing = drawingOf(rows, [], shown.proof, shown.step);
  const { rules } = position.view;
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
        lit={drawn.lit || i === own}
        broken={drawn.broken || i === broken}
        number={<Written number={row.guess} {...drawn} />}
      />
    );
  };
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
        <Sheet heads={heads} data-digits={rules.digits}>
          <ol class="sides" aria-label={shown.title}>
            {rows.map(drawnRow)}
          </ol>
        </Sheet>
      }
      aside={
        <div class="aside">
          <Panel content={shown.content ?? null} />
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
