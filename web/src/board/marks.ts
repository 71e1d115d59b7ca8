/** Numbers and clues as they are written on the sheet. */
import { h } from "../dom.ts";
import { clueGap, clueParts } from "../i18n.ts";
import type { Mark, Row } from "../view.ts";

/** `notes` shows the player's marks on the digits. */
export function written(number: string, notes: Mark[] = []): HTMLElement {
  return h(
    "span",
    { class: "number" },
    [...number].map((digit) => h("span", { "data-mark": notes[Number(digit)] }, digit)),
  );
}

export function clue(
  { plus, minus }: Pick<Row, "plus" | "minus">,
  besideStrike = false,
): HTMLElement {
  const parts = clueParts(plus, minus).map(({ kind, text }) => h("b", { class: kind }, text));
  const classes = ["clue", plus + minus > 0 && "counts", besideStrike && "beside-strike"];
  return h(
    "span",
    { class: classes.filter(Boolean).join(" ") },
    parts[0],
    parts[1] && [clueGap(), parts[1]],
  );
}
