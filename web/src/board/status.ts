/** The line above the entry: a remark if there is one, else what to do next. */
import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { cluePart, t } from "../i18n.ts";
import { answerWords, misfitWords } from "../words.ts";

export function statusLine(app: App): HTMLElement {
  const remark = app.message || (app.noting ? t("status.noting") : warning(app));
  return h(
    "div",
    { class: "status", "data-key": "status" },
    h("p", { role: "status", class: "remark" }, remark),
    !remark && h("p", {}, prompt(app)),
  );
}

function warning({ aside: { misfit }, table, view, settings }: App): string {
  const row = settings.fitAid && misfit?.number === table.entry && view.rows[misfit.row];
  return row ? misfitWords(misfit.number, row, misfit) : "";
}

function prompt({ view, engine }: App): Child {
  const answer = view.answers.at(-1);
  if (engine.state === "loading" && view.sent.length > view.rows.length) return t("status.wait");
  if (view.phase === "setup") return t("status.setup");
  if (view.puzzle) return answer ? answerWords(view, answer) : t("status.puzzle");
  if (view.rival?.guesses && view.rows.length === 0) {
    return t("status.rival", { count: view.rival.guesses });
  }
  return h("span", { class: "legend" }, meaning("plus"), " ", meaning("minus"));
}

function meaning(kind: "plus" | "minus"): HTMLElement {
  const sign = h("b", { class: `clue ${kind}` }, cluePart(kind, 1));
  return h("span", {}, sign, ` ${t(`legend.${kind}`)}`);
}
