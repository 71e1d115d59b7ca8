/** A position of a finished game on the board: its rows, and what could be known from them. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
import { practiseFrom } from "../state/practice.ts";
import { t } from "../text/i18n.ts";
import { storyLines, verdictWords } from "../text/review.ts";
import { say } from "../text/said.ts";
import { written } from "../text/symbols.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Awaited, Button } from "../widgets/controls.tsx";
import { LessonLink } from "../widgets/lesson-link.tsx";
import { Lines } from "../widgets/words.tsx";
import { type Content, Stepper } from "./panel.tsx";
import { PastSheet, type Props } from "./past-sheet.tsx";
import { pagesIn, useReading } from "./reading.tsx";

export function Position(props: Props): VNode {
  return props.position.view.puzzle ? <InSolution {...props} /> : <BeforeGuess {...props} />;
}

function BeforeGuess({ app, position }: Props): VNode {
  const { view, rows } = position;
  const [start, setStart] = useState(position.at.start);
  const at = { ...position.at, start };
  const asked = useAnswer(app, "review_position", at);
  const answer = asked?.outdated ? undefined : asked;
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [known, row] = [answer?.error ? undefined : answer, rows[start]];
  const facts = known?.facts ?? [];
  const reading = useReading(facts, (proof) => (
    <LessonLink app={app} technique={proof.technique} />
  ));
  const story: Content = {
    kind: "story",
    proof: facts.at(-1),
    words: known ? <Lines lines={storyLines(known, row)} /> : <Awaited error={answer?.error} />,
    actions: facts.length > 0 && (
      <Button class="button primary" data-show onClick={() => reading.open(facts.length - 1)}>
        {t("review.known")}
      </Button>
    ),
  };
  const nextRow = (): void => {
    reading.closeAll();
    setStart(start + 1);
  };
  const shown = reading.shown ?? {
    content: story,
    own: start,
    broken: known?.misfit?.row,
    better: row?.better ? row.best : undefined,
  };
  return (
    <PastSheet
      app={app}
      position={position}
      title={row ? t("paper.row", { row: start + 1 }) : t("review.end")}
      about={row && verdictWords(row.verdict)}
      rows={rows.slice(0, reading.shown ? start : start + 1)}
      {...shown}
    >
      {FEATURES.practice && (
        <Button onClick={() => practiseFrom(app, at, view.rules, setRefusal)}>
          {t("review.play_on")}
        </Button>
      )}
      {rows[start + 1] && <Button onClick={nextRow}>{t("review.next_row")}</Button>}
      {refusal && <Awaited error={refusal} />}
    </PastSheet>
  );
}

/** One row of pages runs through every step of every fact. The last has the answer. */
function InSolution({ app, position }: Props): VNode {
  const { view, solution } = position;
  const pages = pagesIn(solution);
  const firstOf = (fact: number): number => {
    const page = pages.findIndex((each) => each.fact === fact);
    return page < 0 ? pages.length : page;
  };
  const [at, setAt] = useState(firstOf(position.at.start));
  const reading = useReading(solution);
  const page = pages[at];
  const lastFact = solution.at(-1);
  const shown = page
    ? reading.pageAt(page)
    : {
        marks: lastFact?.steps.at(-1)?.drawn,
        content: { kind: "right", words: <Answer secret={view.ending?.secret ?? ""} /> },
      };
  const actions = <Stepper at={at} count={pages.length + 1} turnTo={setAt} />;
  const nextFact = (fact: number): void => {
    reading.closeAll();
    setAt(firstOf(fact + 1));
  };
  return (
    <PastSheet
      app={app}
      position={position}
      title={t("review.solution")}
      rows={view.rows}
      hasAnswer
      {...(reading.shown ?? { ...shown, content: { ...shown.content, isStepped: true, actions } })}
    >
      <Button aria-disabled={!page} onClick={() => page && nextFact(page.fact)}>
        {t("review.next_fact")}
      </Button>
    </PastSheet>
  );
}

function Answer({ secret }: { secret: string }): VNode {
  const lines = [
    say("print.secret", { secret: { number: secret } }),
    t("puzzle.right", { answer: written(secret) }),
  ];
  return <Lines lines={lines} />;
}
