/** The entry, the notes row and the keypad. Nothing in here moves during a game. */
import type { App } from "../app.ts";
import {
  askCoach,
  cycleNote,
  deleteDigit,
  giveUp,
  randomSecret,
  send,
  typeDigit,
} from "../commands.ts";
import { type Child, h } from "../dom.ts";
import { refuseDigit, refuseSending } from "../entry.ts";
import { t } from "../i18n.ts";
import { DIGITS } from "../view.ts";
import { button } from "../widgets.ts";
import { statusLine } from "./status.ts";

export function keys(app: App): HTMLElement {
  const settingUp = app.view.phase === "setup";
  return h(
    "div",
    { class: "console keys", "data-key": "keys" },
    statusLine(app),
    h(
      "div",
      { class: "entry-line", "data-key": "entry" },
      !settingUp && corner(app),
      entry(app),
      !settingUp &&
        button(t("give_up"), () => void giveUp(app), {
          class: "button quiet",
          "aria-haspopup": "dialog",
        }),
    ),
    settingUp
      ? button(t("random"), () => randomSecret(app), { class: "button random" })
      : notes(app),
    keypad(app),
  );
}

/** Names the notes row, until the player has asked for help and may want more. */
function corner(app: App): HTMLElement {
  const { hint, suggestion } = app.aside;
  return app.view.assisted && !hint && !suggestion
    ? button(t("coach.hint"), () => askCoach(app, "hint"), {
        class: "button quiet",
        "data-key": "hint",
      })
    : h("span", { class: "notes-name", "aria-hidden": "true" }, t("notes"));
}

function entry({ table, view, noting }: App): HTMLElement {
  return h(
    "div",
    {
      class: "entry",
      "data-entry": table.entry,
      role: "textbox",
      tabindex: 0,
      "aria-label": t(view.phase === "setup" ? "entry.secret" : "entry"),
    },
    Array.from({ length: view.digits }, (_, place) =>
      h("span", { class: !noting && place === table.entry.length && "next" }, table.entry[place]),
    ),
  );
}

function notes(app: App): HTMLElement {
  return h(
    "div",
    {
      class: app.noting ? "notes noting" : "notes",
      "data-key": "notes",
      role: "group",
      "aria-label": t("notes"),
    },
    DIGITS.map((digit) => {
      const mark = app.view.notes[Number(digit)];
      return button(h("span", { "data-mark": mark }, digit), () => cycleNote(app, digit), {
        class: null,
        "data-digit": digit,
        "data-note": mark,
        "aria-label": t(`note.${mark}`, { digit }),
      });
    }),
  );
}

function keypad(app: App): HTMLElement {
  const { digits, sent, phase } = app.view;
  const { entry: typed } = app.table;
  // Greyed-out keys stay pressable, so that they can say why they refuse.
  const key = (label: Child, kind: string, refused: unknown, press: () => void): HTMLElement =>
    button(label, press, { class: `key ${kind}`, "aria-disabled": String(Boolean(refused)) });
  return h(
    "div",
    { class: "keypad", "data-key": "keypad" },
    h(
      "div",
      { role: "group", "aria-label": t("keypad") },
      [..."1234567890"].map((digit) =>
        key(digit, "digit", refuseDigit(typed, digit, digits), () => typeDigit(app, digit)),
      ),
    ),
    key(t("delete"), "delete", false, () => deleteDigit(app)),
    key(t(phase === "setup" ? "start" : "guess"), "send", refuseSending(typed, digits, sent), () =>
      send(app),
    ),
  );
}
