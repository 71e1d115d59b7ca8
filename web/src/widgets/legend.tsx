/** What the two halves of a clue mean. */
import type { VNode } from "preact";
import { title } from "../platform/brand.ts";
import { cluePart, inColors, inPins, t } from "../text/i18n.ts";
import { Doodle } from "./face.tsx";
import { Clue } from "./marks.tsx";

export function Meaning({ kind }: { kind: "plus" | "minus" }): VNode {
  return (
    <span>
      {inPins() ? (
        <Clue plus={0} minus={0} {...{ [kind]: 1 }} />
      ) : (
        <b class={`clue ${kind}`}>{cluePart(kind, 1)}</b>
      )}{" "}
      {t(`legend.${kind}`)}
    </span>
  );
}

/** A plus is a bull, and a minus a cow. A game with another title has no use for them. */
export function DrawnLegend(): VNode {
  const hasAnimals = !title && !inColors();
  return (
    <div class="drawn-legend">
      <p>
        {hasAnimals && <Doodle level="hard" />}
        <Meaning kind="plus" />
      </p>
      <p>
        {hasAnimals && <Doodle level="medium" />}
        <Meaning kind="minus" />
      </p>
    </div>
  );
}
