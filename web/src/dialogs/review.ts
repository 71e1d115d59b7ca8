/** A finished game, guess by guess. Rows are asked for one at a time, and only while it is open. */
import type { App } from "../app.ts";
import { clue, written } from "../board/marks.ts";
import { refusalText } from "../bridge.ts";
import { rowStory, rowVerdict, turningPoint } from "../coach/sentences.ts";
import type { ReviewRow, ReviewSummary } from "../coach/types.ts";
import { type Child, h } from "../dom.ts";
import { numberText, t } from "../i18n.ts";
import type { View } from "../view.ts";
import { figures, segments } from "../widgets.ts";
import { gameName } from "../words.ts";
import { fallingChart } from "./charts.ts";
import { openDialog, waiting } from "./dialog.ts";

type Side = "player" | "computer";

interface Overview {
  summary: ReviewSummary;
  master: number[];
}

interface Progress {
  side: Side;
  rows: ReviewRow[];
  overview?: Overview;
}

export function openReview(app: App, record: string): void {
  let view: View | null = null;
  let progress: Progress = { side: "player", rows: [] };
  let error = "";

  /** Null once the player has moved on, which ends the run of requests. */
  const ask = async <T>(op: string, index = 0): Promise<T | null> => {
    const asker = progress;
    const answer = await app.services.ask<T>(op, { record, side: asker.side, index });
    if (answer.error) error = refusalText(answer.error);
    if (answer.error) dialog.redraw();
    return answer.error || asker !== progress || !dialog.element.open ? null : answer;
  };
  const load = async (side: Side): Promise<void> => {
    progress = { side, rows: [] };
    view ??= (await ask<{ view: View }>("review_game"))?.view ?? null;
    for (const index of view?.rows.keys() ?? []) {
      dialog.redraw();
      const answer = await ask<{ row: ReviewRow }>("review_row", index);
      if (!answer) return;
      progress.rows.push(answer.row);
    }
    dialog.redraw();
    const overview = view && (await ask<Overview>("review_summary"));
    if (overview) progress.overview = overview;
    dialog.redraw();
  };

  const dialog = openDialog({
    name: "review",
    title: () => t("review.title"),
    body: () => [
      view && h("p", { class: "muted", "data-key": "about" }, about(view)),
      view?.mode === "race" &&
        segments<Side>({
          name: t("review.side"),
          values: ["player", "computer"],
          chosen: progress.side,
          label: (side) => t(`review.${side}`),
          choose: (side) => void load(side),
        }),
      error
        ? h("p", { role: "alert" }, error)
        : h("div", { class: "overview", "data-key": "overview" }, overviewOf(progress)),
      h("ol", { class: "review-rows", "aria-label": t("review.rows") }, progress.rows.map(rowItem)),
      h("p", { class: "muted" }, t("review.defined")),
    ],
  });
  void load("player");
}

function about(view: View): string {
  const outcome = t(`outcome.${view.ending?.outcome}`);
  return [gameName(view), outcome, view.assisted && t("assisted")].filter(Boolean).join(" · ");
}

function overviewOf({ side, rows, overview }: Progress): Child {
  if (!overview) return waiting();
  const { summary, master } = overview;
  const counts = [rows[0]?.before ?? 1, ...rows.map(({ after }) => after)];
  return [
    figures([
      [t("review.skill"), numberText(summary.skill)],
      [t("review.luck"), numberText(summary.luck)],
    ]),
    h("p", { "data-turning-point": "" }, turningPoint(summary)),
    h("h3", {}, t("review.chart")),
    fallingChart(t(`review.${side}`), counts, master),
  ];
}

function rowItem(row: ReviewRow): HTMLElement {
  const { before, after, skill, luck } = row;
  return h(
    "li",
    { "data-key": row.guess, "data-left": after, "data-verdict": row.verdict },
    h("div", {}, written(row.guess), clue(row), h("strong", {}, rowVerdict(row))),
    h(
      "p",
      { class: "muted" },
      h("span", {}, t("review.left", { before, after })),
      " ",
      h("span", {}, t("review.scores", { skill, luck })),
    ),
    h("p", {}, rowStory(row)),
  );
}
