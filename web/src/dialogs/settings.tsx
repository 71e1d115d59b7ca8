import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gameAndLength, HOMES, type Home, rulesOf } from "../engine/house-rules.ts";
import { FEATURES } from "../engine/offers.ts";
import { declared, rulesName } from "../engine/slots.ts";
import { canVibrate } from "../platform/feedback.ts";
import type { App } from "../state/app.ts";
import { changeRules } from "../state/commands.ts";
import { choose } from "../state/navigation.ts";
import { switchAid } from "../state/typing.ts";
import { THEMES, type Values } from "../storage/settings.ts";
import { inColors, LANGUAGES, languageName, NOTATIONS, t } from "../text/i18n.ts";
import { Checkbox, Setting } from "../widgets/controls.tsx";
import { LanguageNotice } from "../widgets/language-notice.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { MenuItem } from "./menu.tsx";
import { RulesControl, Size } from "./rules.tsx";

export function Settings({ app, dialog }: Props): VNode {
  const choice = <Name extends "language" | "theme" | "notation">(
    name: Name,
    values: readonly Values[Name][],
    label: (value: Values[Name]) => string,
  ): VNode => (
    <Setting
      name={t(`settings.${name}`)}
      values={values}
      chosen={app.settings[name]}
      label={label}
      choose={(value) => choose(app, { [name]: value })}
    />
  );
  const toggle = (
    name: "placeNotes" | "letterKeys" | "largeText" | "sound" | "vibration",
  ): VNode => (
    <Checkbox
      label={t(`settings.${name}`)}
      checked={app.settings[name]}
      set={(on) => choose(app, { [name]: on })}
    />
  );
  const aid = (name: "countAid" | "fitAid"): VNode => (
    <Checkbox
      label={t(`settings.${name}`)}
      checked={app.settings[name]}
      set={(on) => switchAid(app, name, on)}
    />
  );
  const [first] = useState(app.chosen);
  const rules = rulesOf({ ...app.chosen, ...gameAndLength(app.rules) });
  const notation = !inColors() && choice("notation", NOTATIONS, (name) => t(`notation.${name}`));
  const homes = Object.keys(HOMES) as Home[];
  const home = homes.find(
    (name) =>
      !rules.repeats &&
      HOMES[name].zero === app.chosen.zero &&
      HOMES[name].notation === app.settings.notation,
  );
  const goHome = (name: Home | "own"): void => {
    if (name === "own") return;
    const { zero, notation } = HOMES[name];
    choose(app, { notation });
    if (zero !== app.chosen.zero || rules.repeats)
      changeRules(app, { zero, repeats: false }, first);
  };
  return (
    <Modal app={app} dialog={dialog} title={t("settings.title")}>
      {choice("language", LANGUAGES, languageName)}
      <LanguageNotice app={app} />
      {choice("theme", THEMES, (theme) => t(`theme.${theme}`))}
      {!FEATURES.houseRules && notation}
      {toggle("largeText")}
      {toggle("sound")}
      {canVibrate() && toggle("vibration")}
      {toggle("placeNotes")}
      {toggle("letterKeys")}
      {FEATURES.houseRules && (
        <>
          <h3>{t("rules.title")}</h3>
          {!inColors() && (
            <Setting<Home | "own">
              name={t("rules.home")}
              values={home ? homes : [...homes, "own"]}
              chosen={home ?? "own"}
              label={(name) => t(`home.${name}`)}
              choose={goHome}
            />
          )}
          {notation}
          <RulesControl rules={rules} change={(house) => changeRules(app, house, first)} />
          <p class="muted">
            <Size app={app} rules={rulesName(rules)} /> {t("rules.text")}
          </p>
        </>
      )}
      <h3>{t("settings.aids")}</h3>
      <p class="muted">{t("settings.aids_text")}</p>
      {aid("countAid")}
      {aid("fitAid")}
      <AidsRest app={app} />
      <MenuItem
        name="backup"
        title={t("transfer.title")}
        about={t("transfer.about")}
        press={() => app.open({ name: "transfer" })}
      />
      <p class="muted">{t("settings.translated")}</p>
    </Modal>
  );
}

/** Why an aid that is ticked shows nothing in the game on the board. */
function AidsRest({ app: { settings, view } }: { app: App }): VNode | null {
  if (!settings.countAid && !settings.fitAid) return null;
  const takesAids = declared(view.mode).commands.play.includes("check");
  if (!takesAids) return <p class="muted">{t("settings.aids_none")}</p>;
  return view.aided || view.ending ? null : <p class="muted">{t("settings.aids_later")}</p>;
}
