/** A step of a hint as a drawing: its sum or comparison, and the places that it speaks of. */
import type { VNode } from "preact";
import type { FactView, StepView } from "../engine/contract.ts";
import { t } from "../text/i18n.ts";
import { Glyph } from "../widgets/marks.tsx";

/** The sentence says all of it too. */
export function Sketch({
  step: { figures, given, facts },
  length,
}: {
  step: StepView;
  length: number;
}): VNode {
  const placed = [...given, ...facts].filter(({ places }) => places.length > 0);
  return (
    <div class="sketch" aria-hidden="true">
      {figures && (
        <span>
          {figures.terms.map((term, i) => (
            <>
              {i > 0 && "+"}
              <Tally count={term} />
            </>
          ))}
          {figures.sign}
          <Tally count={figures.total} />
        </span>
      )}
      {placed.length > 0 &&
        Array.from({ length }, (_, place) => <Place place={place} facts={placed} />)}
    </div>
  );
}

function Tally({ count }: { count: number }): VNode {
  return <b class="tally">{count > 0 ? "●".repeat(count) : count}</b>;
}

function Place({ place, facts }: { place: number; facts: FactView[] }): VNode {
  const marks = facts.flatMap(({ kind, digits, places }) =>
    places.flatMap((at, i) =>
      at === place ? (
        <span data-mark={kind === "at" ? "in" : "out"}>
          <Glyph digit={digits.charAt(i)} />
        </span>
      ) : (
        []
      ),
    ),
  );
  return (
    <span class="place">
      <small>{t(`place.short.${place}`)}</small>
      {marks}
    </span>
  );
}
