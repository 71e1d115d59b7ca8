/** The one place for everything beyond the plain game. */
import type { VNode } from "preact";
import { options } from "../platform/build.ts";
import { askCoach } from "../state/commands.ts";
import { show } from "../state/navigation.ts";
import { t } from "../text/i18n.ts";
import { Modal, type Props } from "./dialog.tsx";

export function Menu({ app, dialog }: Props): VNode {
  const item = (name: string, key: string, run: () => void): VNode => {
    const press = (): void => {
      app.close(dialog);
      run();
    };
    return (
      <div class="item">
        <button type="button" aria-describedby={`about-${key}`} data-menu={key} onClick={press}>
          {name}
        </button>
        <small id={`about-${key}`}>{t(`menu.${key}`)}</small>
      </div>
    );
  };
  return (
    <Modal app={app} dialog={dialog} title={t("menu.title")}>
      <section>
        <h3>{t("menu.play")}</h3>
        {item(t("mode.daily"), "daily", () => app.open({ name: "daily" }))}
        {item(t("mode.puzzle"), "puzzle", () => show(app, { mode: "puzzle" }))}
        {item(t("challenge.title"), "challenge", () => app.open({ name: "challenge" }))}
      </section>
      <section>
        <h3>{t("menu.learn")}</h3>
        {app.view.allowed.includes("hint") &&
          item(t("coach.hint"), "hint", () => askCoach(app, "hint"))}
        {item(t("stats.title"), "statistics", () => app.open({ name: "statistics" }))}
        {options.paperHelper && item(t("paper.title"), "paper", () => app.open({ name: "paper" }))}
      </section>
      <section>
        <h3>{t("menu.yours")}</h3>
        {item(t("settings.title"), "settings", () => app.open({ name: "settings" }))}
        {item(t("transfer.title"), "transfer", () => app.open({ name: "transfer" }))}
      </section>
    </Modal>
  );
}
