/** The rules in words. */
import type { RulesView } from "../engine/contract.ts";
import { areUsual, hasColors, zeroIn } from "../engine/house-rules.ts";
import { t } from "./i18n.ts";

/** All but the length, as in "all different, not starting with 0". */
export function rulesWords(rules: RulesView, start = false): string {
  const { symbols } = rules;
  const kind = rules.repeats ? "rules.repeating" : "rules.different";
  if (hasColors(rules)) {
    const colors = t("colors.count", { count: symbols.length });
    return t("rules.of_colors", { colors, repeats: t(kind) });
  }
  // A friend's code can hold any symbols.
  const only =
    !symbols.endsWith("123456789") && t("rules.only", { digits: [...symbols].join(" ") });
  return t("rules.of_digits", {
    repeats: t(kind, { start }),
    symbols: only || t(`zero.${zeroIn(rules)}`),
  });
}

/** The length, and the rest only if it is not the default. */
export function rulesTitle(rules: RulesView): string {
  const length = t("digits.count", { count: rules.digits });
  return areUsual(rules) ? length : t("rules.with_length", { length, rules: rulesWords(rules) });
}
