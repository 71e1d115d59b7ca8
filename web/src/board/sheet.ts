/** The squared page with the guesses and their clues. */
import type { App } from "../app.ts";
import { mark } from "../commands.ts";
import { type Child, h } from "../dom.ts";
import { t } from "../i18n.ts";
import type { Row, View } from "../view.ts";
import { button, icon } from "../widgets.ts";
import { answerWords, gameName, rowWords, spelled } from "../words.ts";
import { clue, written } from "./marks.ts";

export function sheet(app: App): HTMLElement {
  const { view } = app;
  const racing = view.mode === "race";
  const title = t(view.puzzle ? "sheet.given" : "sheet.yours");
  const waiting = view.sent.slice(view.puzzle ? view.answers.length : view.rows.length);
  const lit = litRows(app);
  const yours = h(
    "div",
    { class: "side" },
    list(
      title,
      view.rows.map((row, i) => ownRow(app, row, lit.includes(i))),
    ),
    view.answers.length > 0 && answers(view),
    waiting.map((number) =>
      h("p", { class: "row waiting" }, written(number), h("span", { class: "clue" }, "…")),
    ),
  );
  return h(
    "section",
    { class: racing ? "sheet race" : "sheet", "data-key": "sheet", "data-digits": view.digits },
    h(
      "div",
      { class: "heads" },
      head(title, subtitle(app)),
      racing && head(t("sheet.theirs"), ownSecret(view)),
    ),
    h(
      "div",
      { class: "page", tabindex: 0, role: "group", "aria-label": t("sheet.page") },
      yours,
      racing && h("div", { class: "side" }, list(t("sheet.theirs"), view.replies.map(plainRow))),
      invitation(view),
    ),
  );
}

/** Keeps the newest row in view, or else the first row that something points at. */
export function scrollSheet(root: Element): void {
  const page = root.querySelector<HTMLElement>(".page");
  if (!page) return;
  const lit = page.querySelector<HTMLElement>(".lit");
  const state = `${page.textContent?.length} ${page.clientHeight} ${lit?.dataset.guess}`;
  if (scrolledFor === state) return;
  scrolledFor = state;
  page.scrollTop = lit && !page.querySelector("[data-answer]") ? lit.offsetTop : page.scrollHeight;
}

let scrolledFor = "";

function invitation({ mode, phase, sent, puzzle, digits }: View): Child {
  if (phase === "over" || sent.length > 0 || puzzle) return null;
  const key = mode === "challenge" ? "sheet.empty_challenge" : "sheet.empty";
  const text = t(phase === "setup" ? "sheet.empty_race" : key, { count: digits });
  return h("p", { class: "invitation" }, text);
}

function head(title: string, detail: Child): HTMLElement {
  return h("div", {}, h("h2", {}, title), h("p", {}, detail));
}

function subtitle({ view, settings }: App): string {
  const named = view.mode !== "solo" && view.mode !== "race";
  const parts = [
    named && gameName(view),
    view.mode === "race" && view.level && t("sheet.against", { level: t(`level.${view.level}`) }),
  ];
  const left = settings.countAid && view.left !== null && t("sheet.left", { count: view.left });
  return (view.mode === "race" && left ? [left] : [...parts, left]).filter(Boolean).join(" · ");
}

function ownSecret({ own_secret: secret }: View): Child {
  return secret && [t("sheet.secret"), " ", h("b", { "data-own-secret": secret }, secret)];
}

function litRows({ aside, table, view }: App): number[] {
  if (aside.misfit?.number === table.entry) return [aside.misfit.row];
  const broken = view.ending ? null : view.answers.at(-1)?.breaks;
  return aside.hint?.rows ?? (broken == null ? [] : [broken]);
}

function list(name: string, items: Child): HTMLElement {
  return h("ol", { "aria-label": name }, items);
}

function item(row: Row, content: Child, lit = false, extra: Child = null): HTMLElement {
  const hit = row.plus === row.guess.length;
  return h(
    "li",
    {
      class: ["row", lit && "lit", hit && "hit"].filter(Boolean).join(" "),
      "data-key": row.guess,
      "data-guess": row.guess,
      "data-plus": row.plus,
      "data-minus": row.minus,
      "aria-label": lit ? t("sheet.lit", { row: rowWords(row) }) : rowWords(row),
    },
    content,
    clue(row, Boolean(extra)),
    extra,
  );
}

function plainRow(row: Row): HTMLElement {
  return item(row, written(row.guess));
}

function ownRow(app: App, row: Row, lit: boolean): HTMLElement {
  const { notes, phase } = app.view;
  const digits = [...row.guess];
  const open = digits.some((digit) => notes[Number(digit)] !== "out");
  const crossOut = (): void =>
    mark(
      app,
      digits.map((digit) => ({ digit, mark: "out" })),
    );
  const offer =
    row.plus + row.minus === 0 &&
    phase === "play" &&
    open &&
    button([icon("strike"), h("span", {}, t("sheet.cross_out"))], crossOut, {
      class: "button strike",
      title: t("sheet.cross_out"),
      "aria-label": `${t("sheet.cross_out")} ${spelled(row.guess)}`,
    });
  const hit = row.plus === row.guess.length;
  return item(row, written(row.guess, hit ? [] : notes), lit, offer);
}

function answers(view: View): HTMLElement {
  return h(
    "ul",
    { class: "answers", "aria-label": t("sheet.answers") },
    view.answers.map((entry) => {
      const { answer, breaks } = entry;
      const verdict = breaks === null ? "✓" : t("sheet.breaks", { row: breaks + 1 });
      return h(
        "li",
        {
          class: breaks === null ? "row hit" : "row",
          "data-key": answer,
          "data-answer": answer,
          "aria-label": answerWords(view, entry),
        },
        written(answer),
        h("span", { class: "verdict" }, verdict),
      );
    }),
  );
}
