import type { VNode } from "preact";
import { choose } from "../state/navigation.ts";
import { NOTATIONS, THEMES, type Values } from "../storage/settings.ts";
import { inColors, LANGUAGES, languageName, t } from "../text/i18n.ts";
import { Checkbox, Setting } from "../widgets/controls.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { Export, Import } from "./transfer.tsx";

export function Settings({ app, dialog }: Props): VNode {
  const choice = <Name extends "language" | "theme" | "notation">(
    name: Name,
    values: readonly Values[Name][],
    label = (value: string): string => t(`${name}.${value}`),
  ): VNode => (
    <Setting
      name={t(`settings.${name}`)}
      values={values}
      chosen={app.settings[name]}
      label={label}
      choose={(value) => choose(app, { [name]: value })}
    />
  );
  const toggle = (name: "countAid" | "fitAid" | "placeNotes" | "letterKeys"): VNode => (
    <Checkbox
      label={t(`settings.${name}`)}
      checked={app.settings[name]}
      set={(on) => choose(app, { [name]: on })}
    />
  );
  return (
    <Modal app={app} dialog={dialog} title={t("settings.title")}>
      {choice("language", LANGUAGES, languageName)}
      <p class="muted">{t("settings.translated")}</p>
      {choice("theme", THEMES)}
      {!inColors() && choice("notation", NOTATIONS)}
      {toggle("placeNotes")}
      {toggle("letterKeys")}
      <h3>{t("settings.aids")}</h3>
      <p class="muted">{t("settings.aids_text")}</p>
      {toggle("countAid")}
      {toggle("fitAid")}
      <Export app={app} />
      <Import app={app} />
    </Modal>
  );
}
