/** The one place for everything beyond the plain game. */
import type { App } from "../app.ts";
import { options } from "../build.ts";
import { askCoach } from "../commands.ts";
import { type Child, h } from "../dom.ts";
import { t } from "../i18n.ts";
import { button } from "../widgets.ts";
import { openChallenges } from "./challenge.ts";
import { openDaily } from "./daily.ts";
import { openDialog } from "./dialog.ts";
import { openPaper } from "./paper.ts";
import { openSettings } from "./settings.ts";
import { openStatistics } from "./statistics.ts";
import { openTransfer } from "./transfer.ts";

export function openMenu(app: App): void {
  openDialog({
    name: "menu",
    title: () => t("menu.title"),
    body({ close }) {
      const item = (name: string, key: string, run: () => void): HTMLElement => {
        const press = (): void => {
          close();
          run();
        };
        const about = h("small", { id: `about-${key}` }, t(`menu.${key}`));
        const attributes = { class: null, "aria-describedby": about.id, "data-menu": key };
        return h("div", { class: "item" }, button(name, press, attributes), about);
      };
      const group = (key: string, ...items: Child[]): HTMLElement =>
        h("section", {}, h("h3", {}, t(key)), items);
      return [
        group(
          "menu.play",
          item(t("mode.daily"), "daily", () => openDaily(app)),
          item(t("mode.puzzle"), "puzzle", () => app.show({ mode: "puzzle" })),
          item(t("challenge.title"), "challenge", () => openChallenges(app)),
        ),
        group(
          "menu.learn",
          app.view.phase === "play" && item(t("coach.hint"), "hint", () => askCoach(app, "hint")),
          item(t("stats.title"), "statistics", () => openStatistics(app)),
          options.paperHelper && item(t("paper.title"), "paper", () => openPaper(app)),
        ),
        group(
          "menu.yours",
          item(t("settings.title"), "settings", () => openSettings(app)),
          item(t("transfer.title"), "transfer", () => openTransfer(app)),
        ),
      ];
    },
  });
}
