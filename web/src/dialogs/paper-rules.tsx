/** The rules of the game on paper. Ticking one clears any that it excludes. */
import type { VNode } from "preact";
import { COLOR_SETS, type PaperView } from "../engine/contract.ts";
import { DIGITS } from "../engine/early.ts";
import { inColors, t } from "../text/i18n.ts";
import { Checkbox } from "../widgets/controls.tsx";

export function PaperRules({
  paper,
  change,
}: {
  paper: PaperView;
  change(rules: Partial<PaperView>): void;
}): VNode {
  const [six, eight] = COLOR_SETS;
  const all = DIGITS.join("");
  const rule = (label: string, checked: boolean, changed: Partial<PaperView>): VNode => (
    <Checkbox label={label} checked={checked} set={() => change(changed)} />
  );
  const { symbols, zero_may_lead: leads, repeats, guesses_repeat: loose } = paper;
  return (
    <>
      {inColors() ? (
        rule(t("colors.count", { count: eight.length }), symbols === eight, {
          symbols: symbols === eight ? six : eight,
        })
      ) : (
        <>
          {rule(t("paper.zero_may_lead"), leads, { zero_may_lead: !leads, symbols: all })}
          {rule(t("paper.zero_unused"), symbols !== all, {
            symbols: symbols === all ? all.slice(1) : all,
          })}
        </>
      )}
      {rule(t("paper.repeats"), repeats, { repeats: !repeats, guesses_repeat: false })}
      {rule(t("paper.guesses_repeat"), loose, { guesses_repeat: !loose, repeats: false })}
    </>
  );
}
