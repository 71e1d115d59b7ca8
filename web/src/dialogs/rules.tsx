/** The house rules of the game on the board. A change parks that game. */
import type { VNode } from "preact";
import { rulesName } from "../engine/early.ts";
import { COLOR_COUNTS, like, rulesOf, ZEROS } from "../engine/house-rules.ts";
import type { App } from "../state/app.ts";
import { changeRules } from "../state/commands.ts";
import { capitalised, inColors, t } from "../text/i18n.ts";
import { Button, Checkbox, Setting } from "../widgets/controls.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Modal, type Props } from "./dialog.tsx";

export function Rules({ app, dialog }: Props): VNode {
  const house = { ...app.chosen, ...like(app.view.rules) };
  const repeats = inColors() ? "colorRepeats" : "repeats";
  return (
    <Modal app={app} dialog={dialog} title={t("rules.title")}>
      {inColors() ? (
        <Setting
          name={t("rules.colors")}
          values={COLOR_COUNTS}
          chosen={house.colors}
          label={(count) => t("colors.count", { count })}
          choose={(colors) => changeRules(app, { colors })}
        />
      ) : (
        <Setting
          name={t("rules.zero")}
          values={ZEROS}
          chosen={house.zero}
          label={(zero) => capitalised(t(`zero.${zero}`))}
          choose={(zero) => changeRules(app, { zero })}
        />
      )}
      <Checkbox
        label={t("paper.repeats")}
        checked={house[repeats]}
        set={(on) => changeRules(app, { [repeats]: on })}
      />
      <Size app={app} rules={rulesName(rulesOf(house))} />
      <p class="muted">{t("rules.text")}</p>
      <Button class="button primary" onClick={() => app.close(dialog)}>
        {t("stats.back")}
      </Button>
    </Modal>
  );
}

export function Size({ app, rules }: { app: App; rules: string }): VNode {
  const size = useLoaded(() => app.services.ask("count_numbers", { rules }), [rules]);
  return <p>{size && !size.error ? t("rules.size", { count: size.count }) : t("working")}</p>;
}
