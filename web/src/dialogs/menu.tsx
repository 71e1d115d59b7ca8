/** Whatever a player does not need every day. */
import type { VNode } from "preact";
import { options } from "../platform/build.ts";
import { t } from "../text/i18n.ts";
import { Modal, type Props } from "./dialog.tsx";

export function Menu({ app, dialog }: Props): VNode {
  const { opponent, phase } = app.view;
  const item = (
    title: string,
    name: "lessons" | "challenge" | "statistics" | "paper" | "print" | "settings",
  ): VNode => {
    const press = (): void => {
      app.close(dialog);
      app.open({ name });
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
      {item(t("lessons"), "lessons")}
      {item(t("challenge.title"), "challenge")}
      {item(t("stats.title"), "statistics")}
      {options.paperHelper && !(opponent && phase === "play") && item(t("paper.title"), "paper")}
      {item(t("printing"), "print")}
      {item(t("settings.title"), "settings")}
    </Modal>
  );
}
