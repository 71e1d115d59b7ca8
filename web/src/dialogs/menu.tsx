/** Whatever a player does not need every day. */
import type { VNode } from "preact";
import { HOME, offers } from "../engine/offers.ts";
import { options } from "../platform/build.ts";
import { changeRules } from "../state/commands.ts";
import { inColors, t } from "../text/i18n.ts";
import { Modal, type Props } from "./dialog.tsx";

export function Menu({ app, dialog }: Props): VNode {
  const { opponent, phase } = app.view;
  const item = (
    title: string,
    name:
      | "lessons"
      | "game"
      | "rules"
      | "challenge"
      | "statistics"
      | "paper"
      | "print"
      | "settings",
  ): VNode => {
    const press = (): void => {
      app.close(dialog);
      if (name === "game") changeRules(app, { game: inColors() ? "digits" : "colors" });
      else app.open({ name });
    };
    return (
      <div class="item">
        <button type="button" aria-describedby={`about-${name}`} data-menu={name} onClick={press}>
          {title}
        </button>
        <small id={`about-${name}`}>{t(`menu.${name}`)}</small>
      </div>
    );
  };
  return (
    <Modal app={app} dialog={dialog} title={t("menu.title")}>
      {!inColors() && item(t("lessons"), "lessons")}
      {offers(inColors() ? "digits" : "colors") && item(t("other_game"), "game")}
      {offers("challenge") && item(t("challenge.title"), "challenge")}
      {item(t("stats.title"), "statistics")}
      {options.paperHelper && !(opponent && phase === "play") && item(t("paper.title"), "paper")}
      {offers("puzzle") && item(t("printing"), "print")}
      {HOME !== "daily" && item(t("rules.title"), "rules")}
      {item(t("settings.title"), "settings")}
    </Modal>
  );
}
