/** Numbers and clues as they are written on the sheet. */
import type { VNode } from "preact";
import type { Mark, RowView } from "../engine/contract.ts";
import { clueGap, clueParts, clueText, inColors } from "../text/i18n.ts";
import { named, written } from "../text/symbols.ts";

/** A digit or, in Color Code, a peg with its colour's letter. */
export function Glyph({ digit }: { digit: string }): VNode {
  if (!inColors()) return <>{digit}</>;
  return (
    <i data-peg={digit} role="img" aria-label={named(digit)}>
      {written(digit)}
    </i>
  );
}

// These taps are short cuts for what the notes row does, and a row's name says, without a pointer.
// biome-ignore-start lint/a11y/noStaticElementInteractions: as above

/** `notes` shows the player's marks on the digits, and `spots` the places that a hint uses. */
export function Written({
  number,
  notes = [],
  spots = [],
  onTap,
}: {
  number: string;
  notes?: Mark[];
  spots?: number[];
  onTap?(digit: string): void;
}): VNode {
  return (
    <span class="number" data-repeats={onTap && ""}>
      {[...number].map((digit, place) => (
        <span
          data-mark={notes[Number(digit)]}
          data-spot={spots.includes(place) || undefined}
          onClick={() => onTap?.(digit)}
        >
          <Glyph digit={digit} />
        </span>
      ))}
    </span>
  );
}

export function Clue({
  plus,
  minus,
  tight,
  onTap,
}: Pick<RowView, "plus" | "minus"> & { tight?: boolean; onTap?(): void }): VNode {
  const [first, second] = clueParts(plus, minus).map(({ kind, text }) => (
    <b class={kind}>{text}</b>
  ));
  const kind = plus + minus > 0 ? "clue counts" : tight ? "clue beside-strike" : "clue";
  if (inColors()) {
    const pins = [...Array(plus).fill("black"), ...Array(minus).fill("white")];
    return (
      <span class="clue pins" role="img" aria-label={clueText(plus, minus)} onClick={onTap}>
        {(pins.length > 0 ? pins : ["no-pin"]).map((pin) => (
          <i class={pin} />
        ))}
      </span>
    );
  }
  return (
    <span class={kind} onClick={onTap}>
      {first}
      {second && clueGap()}
      {second}
    </span>
  );
}
// biome-ignore-end lint/a11y/noStaticElementInteractions: as above
