/** Numbers and clues as they are written on the sheet. */
import type { VNode } from "preact";
import type { Mark, RowView } from "../engine/contract.ts";
import { clueGap, clueParts } from "../text/i18n.ts";

/** `notes` shows the player's marks on the digits. */
export function Written({ number, notes = [] }: { number: string; notes?: Mark[] }): VNode {
  return (
    <span class="number">
      {[...number].map((digit) => (
        <span data-mark={notes[Number(digit)]}>{digit}</span>
      ))}
    </span>
  );
}

export function Clue({
  plus,
  minus,
  tight,
}: Pick<RowView, "plus" | "minus"> & { tight?: boolean }): VNode {
  const [first, second] = clueParts(plus, minus).map(({ kind, text }) => (
    <b class={kind}>{text}</b>
  ));
  return (
    <span class={plus + minus > 0 ? "clue counts" : tight ? "clue beside-strike" : "clue"}>
      {first}
      {second && clueGap()}
      {second}
    </span>
  );
}
