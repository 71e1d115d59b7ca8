/** Entering a code of colours outside the board. */
import type { VNode } from "preact";
import type { RulesView } from "../engine/contract.ts";
import { inColors, t } from "../text/i18n.ts";
import { written } from "../text/symbols.ts";
import { Button } from "./controls.tsx";
import { Glyph } from "./marks.tsx";

/** Pegs to tap, for a text field that takes their letters. Digits need none. */
export function PegPicker({
  rules: { symbols, digits },
  text,
  set,
}: {
  rules: Pick<RulesView, "symbols" | "digits">;
  text: string;
  set(text: string): void;
}): VNode | null {
  if (!inColors()) return null;
  return (
    <div class="picker" data-repeats>
      {[...symbols].map((digit) => (
        <Button class="icon" onClick={() => text.length < digits && set(text + written(digit))}>
          <Glyph digit={digit} />
        </Button>
      ))}
      <Button class="icon" aria-label={t("delete")} onClick={() => set(text.slice(0, -1))}>
        ⌫
      </Button>
    </div>
  );
}
