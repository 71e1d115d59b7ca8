/** A finished game: the moments that mattered, then every guess, folded. A puzzle is worked out. */
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ReviewRow, Side, View } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { playerName, winnerWords } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { rowVerdict, turningPoint } from "../text/review.ts";
import { gameName } from "../text/words.ts";
import { FallingChart } from "../widgets/charts.tsx";
import { Segments } from "../widgets/controls.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Clue, Written } from "../widgets/marks.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { Awaited, Position, Solution } from "./review-position.tsx";

export function Review({ app, dialog }: Props<"review">): VNode {
  const { record } = dialog;
  const [side, setSide] = useState<Side>("player");
  const view = useLoaded(() => app.services.ask("review_game", { record }), []);
  return (
    <Modal app={app} dialog={dialog} title={t("review.title")}>
      {!view || view.error ? (
        <Awaited error={view?.error} />
      ) : (
        <>
          <p class="muted">{dialog.hunter ?? about(view)}</p>
          {view.opponent && (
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

function hunterName({ duel }: View, side: Side): string {
  return duel ? playerName(duel, side === "player" ? 0 : 1) : t(`review.${side}`);
}

function about(view: View): string {
  const { duel, ending } = view;
  const outcome =
    duel && ending ? winnerWords(duel, ending.outcome) : t(`outcome.${ending?.outcome}`);
  return [gameName(view), outcome, view.assisted && t("assisted")].filter(Boolean).join(" · ");
}

/** One side's guesses, judged. They are asked for in steps, and only while they are wanted. */
export function useJudged(
  app: App,
  record: string | null | undefined,
  side: Side,
): ReviewRow[] | null {
  const [judged, setJudged] = useState<ReviewRow[] | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void (async () => {
      const rows: ReviewRow[] = [];
      while (wanted && record) {
        const more = await app.services.ask("review_rows", { record, side, start: rows.length });
        if (more.error || more.rows.length === 0) break;
        rows.push(...more.rows);
      }
      if (wanted) setJudged(rows);
    })();
    return () => {
      wanted = false;
    };
  }, [record]);
  return judged;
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
  const rows = useJudged(app, record, side);
  const overview = useLoaded(
    async () => rows && app.services.ask("review_summary", { record, side }),
    [rows],
  );
  if (!rows || !overview || overview.error) return <Awaited error={overview?.error} />;

  const { summary, master } = overview;
  const position = (start: number): VNode => (
    <Position app={app} view={view} at={{ record, side, start }} row={rows[start]} />
  );
  return (
    <>
      {summary.moments.map((moment) => (
        <section class="moment" data-turning-point={moment.code}>
          <h3>{turningPoint(moment, rows)}</h3>
          {position(moment.row)}
        </section>
      ))}
      <h3>{t("review.rows")}</h3>
      <ol class="review-rows" aria-label={t("review.rows")}>
        {rows.map((row, i) => (
          <Row row={row} inside={position(i)} />
        ))}
      </ol>
      <details>
        <summary>{t("review.scores", { skill: summary.skill, luck: summary.luck })}</summary>
        <p class="muted">{t("review.defined")}</p>
        <h3>{t("review.chart")}</h3>
        <FallingChart
          name={name}
          own={[rows[0]?.before ?? 1, ...rows.map(({ after }) => after)]}
          masterName={t(view.opponent?.level === "master" ? "review.rival" : "review.master")}
          master={master}
        />
      </details>
    </>
  );
}

/** `inside` is drawn, and so asked for, only once the row is unfolded. */
function Row({ row, inside }: { row: ReviewRow; inside: VNode }): VNode {
  const [opened, setOpened] = useState(false);
  const { before, after, skill, luck } = row;
  return (
    <li data-left={after} data-verdict={row.verdict}>
      <details onToggle={() => setOpened(true)}>
        <summary>
          <Written number={row.guess} />
          <Clue {...row} />
          <strong>{rowVerdict(row)}</strong>
        </summary>
        <p class="muted">
          {t("review.left", { before, after })} · {t("review.scores", { skill, luck })}
        </p>
        {opened && inside}
      </details>
    </li>
  );
}
