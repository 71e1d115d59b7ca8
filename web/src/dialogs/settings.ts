import type { App } from "../app.ts";
import { h } from "../dom.ts";
import { LANGUAGES, languageName, t } from "../i18n.ts";
import { NOTATIONS, THEMES, type Values } from "../storage/settings.ts";
import { checkbox, select } from "../widgets.ts";
import { openDialog } from "./dialog.ts";

export function openSettings(app: App): void {
  const choice = <Name extends "language" | "theme" | "notation">(
    name: Name,
    values: readonly Values[Name][],
    label = (value: string): string => t(`${name}.${value}`),
  ): HTMLElement =>
    h(
      "label",
      { class: "setting" },
      t(`settings.${name}`),
      select({
        name: t(`settings.${name}`),
        values,
        chosen: app.settings[name],
        label,
        choose: (value) => app.choose({ [name]: value }),
      }),
    );
  const toggle = (name: "countAid" | "fitAid" | "placeNotes" | "letterKeys"): HTMLElement =>
    checkbox(t(`settings.${name}`), app.settings[name], (on) => app.choose({ [name]: on }));
  openDialog({
    name: "settings",
    title: () => t("settings.title"),
    body: () => [
      choice("language", LANGUAGES, languageName),
      choice("theme", THEMES),
      choice("notation", NOTATIONS),
      toggle("placeNotes"),
      toggle("letterKeys"),
      h("h3", {}, t("settings.aids")),
      h("p", { class: "muted" }, t("settings.aids_text")),
      toggle("countAid"),
      toggle("fitAid"),
    ],
  });
}
