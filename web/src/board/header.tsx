/** The title, and the controls that choose which game is on the board. */
import type { VNode } from "preact";
import { GRADES, LEVELS, type Mode } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { chooseGrade, chooseLevel, newGame } from "../state/commands.ts";
import { show } from "../state/navigation.ts";
import { t } from "../text/i18n.ts";
import { Button, DigitsSelect, IconButton, Segments, Select } from "../widgets/controls.tsx";

export function Header({ app }: { app: App }): VNode {
  const {
    mode,
    ending,
    sent,
    allowed,
    rules: { digits },
  } = app.view;
  return (
    <header>
      <div class="masthead">
        <h1>{t("title")}</h1>
        {!ending && allowed.includes("new") && (
          <Button class="button quiet" opensDialog={sent.length > 0} onClick={() => newGame(app)}>
            {t("new_game")}
          </Button>
        )}
        <IconButton
          picture="help"
          label={t("help.title")}
          opensDialog
          onClick={() => app.open({ name: "help" })}
        />
        <IconButton
          picture="menu"
          label={t("menu.title")}
          opensDialog
          onClick={() => app.open({ name: "menu" })}
        />
      </div>
      <div class="choices">
        <Segments<Mode>
          name={t("mode")}
          values={["solo", "race"]}
          chosen={mode}
          label={(value) => t(`mode.${value}`)}
          choose={(value) => show(app, { mode: value, digits })}
        />
        {mode !== "challenge" && (
          <DigitsSelect chosen={digits} choose={(value) => show(app, { digits: value })} />
        )}
        {mode === "race" && (
          <Select
            name={t("level")}
            values={LEVELS}
            chosen={app.settings.level}
            label={(level) => t(`level.${level}`)}
            choose={(level) => chooseLevel(app, level)}
          />
        )}
        {mode === "puzzle" && (
          <Select
            name={t("grade")}
            values={GRADES}
            chosen={app.settings.grade}
            label={(grade) => t(`grade.${grade}`)}
            choose={(grade) => chooseGrade(app, grade)}
          />
        )}
      </div>
    </header>
  );
}
