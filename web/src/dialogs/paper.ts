/** The helper for a game played elsewhere: rows go in, and what they leave comes out. */
import type { App } from "../app.ts";
import { clue, written } from "../board/marks.ts";
import { refusalText } from "../bridge.ts";
import { type Child, focus, h } from "../dom.ts";
import { cluePart, clueText, listOf, t } from "../i18n.ts";
import { DIGITS, LENGTHS, type Row } from "../view.ts";
import { button, checkbox, iconButton, select, textField, typedIn } from "../widgets.ts";
import { confirm, openDialog, remark, waiting } from "./dialog.ts";

interface Sheet {
  version: number;
  digits: number;
  zero_may_lead: boolean;
  rows: Row[];
}

interface Advice {
  count: number;
  places: string[];
  candidates: string[];
  guess: string | null;
  guess_fits: boolean;
  conflict: number[];
  corrections: { row: number; plus: number; minus: number; count: number }[];
}

interface Advised {
  save: string;
  sheet: Sheet;
  advice: Advice;
}

const BLANK_ROW: Row = { guess: "", plus: 0, minus: 0 };

export function openPaper(app: App): void {
  const { ask, store } = app.services;
  let state: Advised | null = null;
  let fresh = BLANK_ROW;
  let error = "";

  const load = async (): Promise<void> => {
    const answer = await ask<Advised>("paper", {
      save: store.get("paper"),
      digits: app.view.digits,
    });
    if (!answer.error) {
      state = answer;
    } else if (answer.error.code === "damaged" || answer.error.code === "newer") {
      if (answer.error.code === "newer") store.hold("paper");
      else store.setAside("paper");
      error = t(`notice.${answer.error.code}`);
      await load();
    }
  };
  // Edits run in turn, each on the sheet as it is stored, which another tab may have changed.
  let edits = load().then(() => dialog.redraw());
  const edit = (change: (sheet: Sheet) => Partial<Sheet>, done = (): void => {}): void => {
    edits = edits.then(async () => {
      if (store.get("paper") !== state?.save) await load();
      if (!state) return;
      const sheet = withLength({ ...state.sheet, ...change(state.sheet) });
      const answer = await ask<Advised>("paper", { sheet });
      error = answer.error ? refusalText(answer.error) : "";
      if (!answer.error) {
        state = answer;
        store.write({ paper: answer.save });
        done();
      }
      dialog.redraw();
    });
  };
  const editRow = (index: number, change: Partial<Row>): void =>
    edit(({ rows }) => ({
      rows: rows.map((row, i) => (i === index ? { ...row, ...change } : row)),
    }));
  const add = (): void => {
    const row = fresh;
    edit(
      ({ rows }) => (row === fresh ? { rows: [...rows, row] } : {}),
      () => {
        fresh = BLANK_ROW;
        focus("[data-key=fresh] input", dialog.element);
      },
    );
  };
  const draft = (change: Partial<Row>): void => {
    fresh = { ...fresh, ...change };
    dialog.redraw();
  };
  const clear = async (): Promise<void> => {
    const agreed = await confirm(t("paper.clear"), t("paper.clear_text"), t("paper.clear_yes"));
    if (agreed) edit(() => ({ rows: [] }));
  };

  const page = ({ sheet, advice }: Advised): Child => [
    h("p", { class: "muted" }, t("paper.text")),
    h(
      "div",
      { class: "paper-rows", "data-key": "rows" },
      sheet.rows.map((row, i) =>
        h(
          "div",
          { class: advice.conflict.includes(i) ? "field lit" : "field", "data-key": i },
          rowFields(row, t("paper.row", { row: i + 1 }), sheet.digits, (c) => editRow(i, c)),
          iconButton("close", t("paper.remove", { row: i + 1 }), () =>
            edit(({ rows }) => ({ rows: rows.filter((_, other) => other !== i) })),
          ),
        ),
      ),
      h(
        "div",
        { class: "field", "data-key": "fresh" },
        rowFields(fresh, t("paper.new"), sheet.rows.length ? sheet.digits : 5, draft, add),
        button(t("paper.add"), add, { class: "button primary" }),
      ),
    ),
    remark(error),
    h(
      "div",
      { "data-key": "advice", "data-count": advice.count, "aria-live": "polite" },
      advice.count ? fitting(advice, draft) : contradiction(sheet, advice, editRow),
    ),
    checkbox(t("paper.zero"), sheet.zero_may_lead, (on) => edit(() => ({ zero_may_lead: on }))),
    sheet.rows.length > 0 && button(t("paper.clear"), clear, { "aria-haspopup": "dialog" }),
  ];

  const dialog = openDialog({
    name: "paper",
    title: () => t("paper.title"),
    body: () => (state ? page(state) : waiting()),
  });
}

/** A sheet's only row decides its length, so there is nothing to set first. */
function withLength(sheet: Sheet): Sheet {
  const typed = sheet.rows.length === 1 ? sheet.rows[0]?.guess.match(/\p{Nd}/gu)?.length : 0;
  return { ...sheet, digits: LENGTHS.find((digits) => digits === typed) ?? sheet.digits };
}

/** A row that is still being written has `onEnter`, and reports every keystroke. */
function rowFields(
  row: Row,
  name: string,
  digits: number,
  change: (part: Partial<Row>) => void,
  onEnter?: () => void,
): Child {
  const typed = (event: Event): void => change({ guess: typedIn(event) });
  const count = (kind: "plus" | "minus"): HTMLElement =>
    select({
      name: t(`paper.${kind}`, { name }),
      values: Array.from({ length: digits + 1 }, (_, i) => i),
      chosen: row[kind],
      label: (value) => cluePart(kind, value),
      choose: (value) => change({ [kind]: value }),
    });
  const attributes = { value: row.guess, inputmode: "numeric", "aria-label": name };
  return [
    onEnter
      ? textField({ ...attributes, placeholder: t("paper.guess"), oninput: typed }, onEnter)
      : textField({ ...attributes, onchange: typed, onkeydown: undefined }, () => {}),
    count("plus"),
    count("minus"),
  ];
}

function fitting(advice: Advice, draft: (part: Partial<Row>) => void): Child {
  const { count, guess, places, candidates } = advice;
  return [
    h("h3", {}, t("paper.count", { count })),
    guess &&
      h(
        "p",
        { class: "best" },
        t(count === 1 ? "paper.answer" : "paper.best"),
        button(written(guess), () => draft({ guess }), {
          "data-best": guess,
          "aria-label": t("paper.use", { guess }),
        }),
        !advice.guess_fits && h("small", {}, t("paper.probe")),
      ),
    count > 1 && [
      h("p", { class: "muted" }, t("paper.places")),
      h(
        "dl",
        { class: "possible" },
        places.map((digits, place) => [
          h("dt", {}, t(`place.short.${place}`)),
          h(
            "dd",
            {},
            DIGITS.map((digit) => h("span", {}, digits.includes(digit) && `${digit} `)),
          ),
        ]),
      ),
      candidates.length > 0 && h("p", { class: "candidates" }, candidates.join(" ")),
    ],
  ];
}

function contradiction(
  { rows }: Sheet,
  { conflict, corrections }: Advice,
  editRow: (index: number, change: Partial<Row>) => void,
): Child {
  const guesses = listOf(conflict.map((i) => rows[i]?.guess ?? ""));
  return [
    h("h3", {}, t("paper.none")),
    h("p", {}, t("paper.conflict", { guesses, count: conflict.length })),
    h("p", {}, t(corrections.length ? "paper.corrections" : "paper.no_correction")),
    corrections.map(({ row, plus, minus, count }) => {
      const old = rows[row] ?? BLANK_ROW;
      const what = t("paper.correction", { guess: old.guess, clue: clueText(old.plus, old.minus) });
      const label = [
        h("b", {}, `${what} `, clue({ plus, minus })),
        h("small", {}, t("paper.count", { count })),
      ];
      return button(label, () => editRow(row, { plus, minus }), { class: "item" });
    }),
  ];
}
