/** Numbers and clues as they are written on the sheet. */
import type { VNode } from "preact";
import type { Drawn, RowView } from "../engine/contract.ts";
import { clueGap, clueParts, clueText, inColors, inPins } from "../text/i18n.ts";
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

/** `marks` are the player's notes or an argument's, and `spots` the places that a step uses. */
export function Written({
  number,
  marks = [],
  spots = [],
  counts = [],
  onTap,
}: {
  number: string;
  marks?: Drawn[];
  spots?: number[];
  /** What each digit counts as in the clue. */
  counts?: string[];
  onTap?(digit: string): void;
}): VNode {
  return (
    <span class="number" data-repeats={onTap && ""}>
      {[...number].map((digit, place) => {
        const [anywhere, here] = [null, place].map((where) =>
          marks.find((mark) => mark.digit === digit && mark.place === where),
        );
        return (
          <span
            {...markAttributes(marks, anywhere)}
            data-spot={spots.includes(place) || undefined}
            data-counts={counts[place]}
            onClick={() => onTap?.(digit)}
          >
            <Glyph digit={digit} />
            {here && anywhere?.mark !== "out" && (
              <u {...markAttributes(marks, here, "data-here")} />
            )}
          </span>
        );
      })}
    </span>
  );
}

/** The marks of one step are drawn one after another. */
export function markAttributes(marks: Drawn[], one?: Drawn, name = "data-mark"): object {
  const nth = one?.fresh ? marks.filter(({ fresh }) => fresh).indexOf(one) : undefined;
  return {
    [name]: one?.mark,
    "data-pencil": one?.pencil || undefined,
    "data-fresh": nth,
    style: one?.fresh ? { "--nth": nth } : undefined,
  };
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
  if (inPins()) {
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
