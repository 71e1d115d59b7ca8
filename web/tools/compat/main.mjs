// Reads JSON with esbuild's `targets` and lists of `styles` and `scripts`. Writes each feature that
// they use and a target lacks, with those targets: {"css.selectors.has": ["firefox115"]}.
import { json } from "node:stream/consumers";
import { scriptUses } from "./scripts.mjs";
import { styleUses } from "./styles.mjs";
import { isSupported } from "./support.mjs";

const { targets, styles, scripts } =
  /** @type {Record<"targets" | "styles" | "scripts", string[]>} */ (await json(process.stdin));

/** @type {Record<string, string[]>} */
const gaps = {};
for (const use of [...styles.flatMap(styleUses), ...scripts.flatMap(scriptUses)]) {
  const lacking = targets.filter((target) => !isSupported(use, target));
  if (lacking.length > 0) gaps[use.name] = lacking;
}
process.stdout.write(JSON.stringify(gaps));
