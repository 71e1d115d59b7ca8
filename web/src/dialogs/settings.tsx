import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { RULE_SETS } from "../engine/contract.ts";
import {
  gameAndLength,
  HOMES,
  type Home,
  rulesName,
  rulesOf,
  zeroIn,
} from "../engine/house-rules.ts";
import { FEATURES } from "../engine/offers.ts";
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
import { RulesControl } from "./rules.tsx";

export function Settings({ app, dialog }: Props): VNode {
  const choice = <Name extends "theme" | "notation">(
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
  const toggle = (name: "letterKeys" | "largeText" | "sound" | "vibration"): VNode => (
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
  const notation = !inColors() && choice("notation", NOTATIONS, (name) => t(`notation.${name}`));
  return (
    <Modal app={app} dialog={dialog} title={t("settings.title")}>
      <Setting
        name={t("settings.language")}
        values={LANGUAGES}
        chosen={app.settings.language}
        label={languageName}
        language={(code) => code}
        choose={(language) => choose(app, { language })}
      />
      <LanguageNotice app={app} />
      {choice("theme", THEMES, (theme) => t(`theme.${theme}`))}
      {!FEATURES.houseRules && notation}
      {toggle("largeText")}
      {toggle("sound")}
      {canVibrate() && toggle("vibration")}
      {toggle("letterKeys")}
      {FEATURES.houseRules && <HouseRules app={app}>{notation}</HouseRules>}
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

/** One choice of the game as people know it, with its parts folded away. `children` is one part. */
function HouseRules({ app, children }: { app: App; children: ComponentChildren }): VNode {
  const [before] = useState({ slot: app.session.slot, house: app.house });
  const rules = rulesOf({ ...app.house, ...gameAndLength(app.rules) });
  const parts = (
    <>
      {children}
      <RulesControl rules={rules} change={(house) => changeRules(app, house, before)} />
      <p class="muted">
        {t("rules.size", { count: RULE_SETS[rulesName(rules)]?.size ?? 0 })} {t("rules.text")}
      </p>
    </>
  );
  const homes = Object.keys(HOMES) as Home[];
  const hasRulesOf = (name: Home): boolean => !rules.repeats && HOMES[name].zero === zeroIn(rules);
  const home = homes.find(
    (name) => hasRulesOf(name) && HOMES[name].notation === app.settings.notation,
  );
  const chooseHome = (name: Home | "own"): void => {
    if (name === "own") return;
    const { zero, notation } = HOMES[name];
    choose(app, { notation });
    if (!hasRulesOf(name)) changeRules(app, { zero, repeats: false }, before);
  };
  // Color Code has no such homes, and only two parts.
  if (inColors()) return parts;
  return (
    <>
      <Setting<Home | "own">
        name={t("rules.title")}
        values={home ? homes : [...homes, "own"]}
        chosen={home ?? "own"}
        label={(name) => t(`home.${name}`)}
        choose={chooseHome}
      />
      <details class="rule-parts">
        <summary>{t("rules.details")}</summary>
        {parts}
      </details>
    </>
  );
}

/** Why an aid that is ticked shows nothing in the game on the board. */
function AidsRest({ app: { settings, view } }: { app: App }): VNode | null {
  const isTicked = settings.countAid || settings.fitAid;
  if (!isTicked || view.aids === "now" || (view.aids === "next_game" && view.ending)) return null;
  return <p class="muted">{t(`settings.aids.${view.aids}`)}</p>;
}
