/** A finished game: one thing to take away, and every guess with its mark. A puzzle is worked out. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ReviewRow, Side, View } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { playerName, winnerWords } from "../text/duel.ts";
import { factSentence } from "../text/facts.ts";
import { t } from "../text/i18n.ts";
import { costWords, rowVerdict, takeawayLines } from "../text/review.ts";
import { written } from "../text/symbols.ts";
import { attemptWords, gameName, rowWords } from "../text/words.ts";
import { useAnswer, useAnswers } from "../widgets/asking.ts";
import { FallingChart } from "../widgets/charts.tsx";
import { Awaited, Button, Segments } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";
import { Lines, Words } from "../widgets/words.tsx";
import { Modal, type Props } from "./dialog.tsx";

export function Review({ app, dialog }: Props<"review">): VNode {
  const { record } = dialog;
  const [side, setSide] = useState<Side>("player");
  const view = useAnswer(app, "review_game", { record });
  return (
    <Modal app={app} dialog={dialog} title={t("review.title")}>
      {!view || view.error ? (
        <Awaited error={view?.error} />
      ) : (
        <>
          <p class="muted">{dialog.hunter ?? about(view)}</p>
          {view.opponent && (view.duel || view.opponent.rows[0]) && (
            <Segments<Side>
              name={t("review.side")}
              values={["player", "computer"]}
              chosen={side}
              label={(value) => hunterName(view, value)}
              choose={setSide}
            />
          )}
          {view.puzzle ? (
            <Solution app={app} view={view} record={record} />
          ) : (
            <Hunt
              key={side}
              app={app}
              view={view}
              record={record}
              side={side}
              name={dialog.hunter ?? hunterName(view, side)}
            />
          )}
        </>
      )}
    </Modal>
  );
}

function hunterName({ duel, scoring }: View, side: Side): string {
  if (scoring?.seat === 0) return t("review.computer");
  return duel ? playerName(duel, side === "player" ? 0 : 1) : t(`review.${side}`);
}

function about(view: View): string {
  const { duel, ending, assisted } = view;
  if (!ending) return gameName(view);
  const outcome = duel ? winnerWords(duel, ending.outcome) : t(`outcome.${ending.outcome}`);
  return t("review.about", { name: gameName(view), outcome, assisted });
}

/** One side's `count` guesses, judged. The engine takes as many in each step as came before it. */
export function useJudged(app: App, record: string, side: Side, count: number): ReviewRow[] | null {
  const starts = [...Array(count).keys()].filter((start) => (start & (start - 1)) === 0);
  const questions = starts.map((start) => ({ record, side, start }));
  const steps = useAnswers(app, "review_rows", questions);
  if (!steps.every((step) => step && !step.outdated)) return null;
  return steps.flatMap((step) => (step && !step.error ? step.rows : []));
}

function Hunt({
  app,
  view,
  record,
  side,
  name,
}: {
  app: App;
  view: View;
  record: string;
  side: Side;
  name: string;
}): VNode {
  const played = side === "player" ? view.rows : (view.opponent?.rows ?? []);
  const rows = useJudged(app, record, side, played.length);
  const [overview] = useAnswers(app, "review_summary", rows ? [{ record, side }] : []);
  if (!rows || !overview || overview.error) return <Awaited error={overview?.error} />;

  const { summary, master } = overview;
  const { code, row: lesson } = summary.takeaway;
  const show = (start: number): void =>
    app.open({ name: "position", view, rows, at: { record, side, start } });
  return (
    <>
      <ol class="review-rows" aria-label={t("review.rows")}>
        {rows.map((row, i) => (
          <li data-left={row.after} data-lost={row.lost} data-verdict={row.verdict}>
            <Button class="judged" onClick={() => show(i)}>
              <span class="played" role="img" aria-label={rowWords(row)}>
                <Written number={row.guess} /> <Clue {...row} />
              </span>
              <strong>{rowVerdict(row)}</strong>
              <small>{costWords(row, "row")}</small>
            </Button>
          </li>
        ))}
      </ol>
      <section class="moment" data-takeaway={code}>
        <Lines lines={takeawayLines(summary, rows)} />
        {lesson !== null && (
          <Button class="button primary" onClick={() => show(lesson)}>
            {t("coach.show")}
          </Button>
        )}
      </section>
      <p data-lost-in-all={summary.lost}>
        {costWords(summary, "all")}{" "}
        <small>
          {rows.some(({ verdict }) => verdict === "loose" || verdict === "costly") &&
            t("review.defined")}
        </small>
      </p>
      <h3>{t("review.chart")}</h3>
      <FallingChart
        name={name}
        own={[rows[0]?.before ?? 1, ...rows.map(({ after }) => after)]}
        masterName={t(
          (view.scoring ?? view.opponent)?.level === "master" ? "review.rival" : "review.master",
        )}
        master={master}
      />
      {rows.at(-1)?.verdict !== "hit" && lesson !== rows.length && (
        <Button data-end onClick={() => show(rows.length)}>
          {t("review.end")}
        </Button>
      )}
    </>
  );
}

/** The facts in the order in which they can be found. Each opens its argument on the board. */
function Solution({ app, view, record }: { app: App; view: View; record: string }): VNode {
  const answer = useAnswer(app, "worked_solution", { record });
  if (!answer || answer.error) return <Awaited error={answer?.error} />;
  const show = (start: number): void =>
    app.open({ name: "position", view, rows: [], at: { record, side: "player", start } });
  return (
    <>
      <h3>{t("review.solution")}</h3>
      <ol class="facts" data-solution>
        {answer.steps.map(({ fact }, i) => (
          <li>
            <Button class="fact" onClick={() => show(i)}>
              <Words said={fact ? factSentence(fact) : ""} /> <small>{t("coach.why")}</small>
            </Button>
          </li>
        ))}
      </ol>
      <h3>{t("puzzle.right", { answer: written(view.ending?.secret ?? "") })}</h3>
      {view.attempts.map((attempt) => attempt.misfit && <p>{attemptWords(view, attempt)}</p>)}
    </>
  );
}
