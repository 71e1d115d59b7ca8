/** A finished game, guess by guess. Rows are asked for in steps, and only while it is open. */
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Ask } from "../engine/bridge.ts";
import type { Overview, Refusal, Reviewed, ReviewRow, Side, View } from "../engine/contract.ts";
import { rowStory, rowVerdict, turningPoint } from "../text/coach.ts";
import { numberText, t } from "../text/i18n.ts";
import { gameName, refusalText } from "../text/words.ts";
import { FallingChart } from "../widgets/charts.tsx";
import { Figures, Segments, Working } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";
import { Modal, type Props, useLoaded } from "./dialog.tsx";

interface Progress {
  rows: ReviewRow[];
  overview?: Overview;
  error?: Refusal;
}

async function* steps(ask: Ask, request: Reviewed): AsyncGenerator<Progress> {
  let rows: ReviewRow[] = [];
  for (;;) {
    yield { rows };
    const more = await ask("review_rows", { ...request, start: rows.length });
    if (more.error || more.rows.length === 0) break;
    rows = [...rows, ...more.rows];
  }
  const overview = await ask("review_summary", request);
  yield overview.error ? { rows, error: overview.error } : { rows, overview };
}

export function Review({ app, dialog }: Props<"review">): VNode {
  const [{ ask }, { record }] = [app.services, dialog];
  const [side, setSide] = useState<Side>("player");
  const [{ rows, overview, error }, setProgress] = useState<Progress>({ rows: [] });
  const answer = useLoaded(() => ask("review_game", { record }), []);
  const view = answer?.error ? null : answer;
  useLayoutEffect(() => {
    let wanted = true;
    void (async () => {
      for await (const progress of steps(ask, { record, side })) {
        if (!wanted) break;
        setProgress(progress);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [side]);

  return (
    <Modal app={app} dialog={dialog} title={t("review.title")}>
      {view && <p class="muted">{about(view)}</p>}
      {view?.opponent && (
        <Segments<Side>
          name={t("review.side")}
          values={["player", "computer"]}
          chosen={side}
          label={(value) => t(`review.${value}`)}
          choose={setSide}
        />
      )}
      <div class="overview">
        {error ? (
          <p role="alert">{refusalText(error)}</p>
        ) : overview ? (
          <Summary {...overview} side={side} rows={rows} />
        ) : (
          <Working />
        )}
      </div>
      <ol class="review-rows" aria-label={t("review.rows")}>
        {rows.map((row) => (
          <Row key={row.guess} {...row} />
        ))}
      </ol>
      <p class="muted">{t("review.defined")}</p>
    </Modal>
  );
}

function about(view: View): string {
  const outcome = t(`outcome.${view.ending?.outcome}`);
  return [gameName(view), outcome, view.assisted && t("assisted")].filter(Boolean).join(" · ");
}

function Summary({
  summary,
  master,
  side,
  rows,
}: Overview & { side: Side; rows: ReviewRow[] }): VNode {
  const counts = [rows[0]?.before ?? 1, ...rows.map(({ after }) => after)];
  return (
    <>
      <Figures
        items={[
          [t("review.skill"), numberText(summary.skill)],
          [t("review.luck"), numberText(summary.luck)],
        ]}
      />
      <p data-turning-point>{turningPoint(summary)}</p>
      <h3>{t("review.chart")}</h3>
      <FallingChart name={t(`review.${side}`)} own={counts} master={master} />
    </>
  );
}

function Row(row: ReviewRow): VNode {
  const { before, after, skill, luck } = row;
  return (
    <li data-left={after} data-verdict={row.verdict}>
      <div>
        <Written number={row.guess} />
        <Clue {...row} />
        <strong>{rowVerdict(row)}</strong>
      </div>
      <p class="muted">
        <span>{t("review.left", { before, after })}</span>{" "}
        <span>{t("review.scores", { skill, luck })}</span>
      </p>
      <p>{rowStory(row)}</p>
    </li>
  );
}
