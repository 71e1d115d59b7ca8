/** The house rules as a player sets them: for the game on the board, and for one on paper. */
import type { VNode } from "preact";
import type { RulesView } from "../engine/contract.ts";
import { COLOR_COUNTS, type HouseRules, ZEROS, zeroIn } from "../engine/house-rules.ts";
import { inColors, t } from "../text/i18n.ts";
import { Checkbox, Setting } from "../widgets/controls.tsx";

export function RulesControl({
  rules,
  change,
}: {
  rules: RulesView;
  change(house: Partial<HouseRules>): void;
}): VNode {
  return (
    <>
      {inColors() ? (
        <Setting
          name={t("rules.colors")}
          values={COLOR_COUNTS}
          chosen={rules.symbols.length}
          label={(count) => t("colors.count", { count })}
          choose={(colors) => change({ colors })}
        />
      ) : (
        <Setting
          name={t("rules.zero")}
          values={ZEROS}
          chosen={zeroIn(rules)}
          label={(zero) => t(`zero.${zero}`, { start: true })}
          choose={(zero) => change({ zero })}
        />
      )}
      <Checkbox
        label={t("paper.repeats")}
        checked={rules.repeats}
        set={(on) => change(inColors() ? { colorRepeats: on } : { repeats: on })}
      />
    </>
  );
}
