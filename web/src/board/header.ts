/** The title, and the controls that choose which game is on the board. */
import type { App } from "../app.ts";
import { chooseGrade, chooseLevel, newGame } from "../commands.ts";
import { openHelp } from "../dialogs/help.ts";
import { openMenu } from "../dialogs/menu.ts";
import { h } from "../dom.ts";
import { t } from "../i18n.ts";
import { GRADES, LEVELS, type Mode } from "../view.ts";
import { button, digitsSelect, iconButton, segments, select } from "../widgets.ts";

const OPENS_DIALOG = { "aria-haspopup": "dialog" };

export function header(app: App): HTMLElement {
  const { mode, ending, sent } = app.view;
  const renewable = !ending && mode !== "daily" && mode !== "challenge";
  return h(
    "header",
    {},
    h(
      "div",
      { class: "masthead" },
      h("h1", {}, t("title")),
      renewable &&
        button(t("new_game"), () => void newGame(app), {
          class: "button quiet",
          "data-key": "new",
          ...(sent.length > 0 && OPENS_DIALOG),
        }),
      iconButton("help", t("help.title"), openHelp, OPENS_DIALOG),
      iconButton("menu", t("menu.title"), () => openMenu(app), OPENS_DIALOG),
    ),
    choices(app),
  );
}

function choices(app: App): HTMLElement {
  const { mode, digits } = app.view;
  const label = (name: string): string => t(`level.${name}`);
  return h(
    "div",
    { class: "choices" },
    segments<Mode>({
      name: t("mode"),
      values: ["solo", "race"],
      chosen: mode,
      label: (value) => t(`mode.${value}`),
      choose: (value) => app.show({ mode: value, digits }),
    }),
    mode !== "challenge" && digitsSelect(digits, (value) => app.show({ digits: value })),
    mode === "race" &&
      select<string>({
        name: t("level"),
        values: LEVELS,
        chosen: app.settings.level,
        label,
        choose: (value) => chooseLevel(app, value),
      }),
    mode === "puzzle" &&
      select<string>({
        name: t("grade"),
        values: GRADES,
        chosen: app.settings.grade,
        label,
        choose: (value) => chooseGrade(app, value),
      }),
  );
}
