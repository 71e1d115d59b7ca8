/** The places that a step speaks of, since the rows may not have its digits in them. */
import type { VNode } from "preact";
import type { StepView } from "../engine/contract.ts";
import { shortPlace } from "../text/symbols.ts";
import { Glyph } from "../widgets/marks.tsx";

/** The sentences say all of it too. */
export function Sketch({ step, length }: { step: StepView; length: number }): VNode | null {
  const named = [...step.given, ...step.facts].flatMap(({ digits, places }) =>
    places.map((place, i) => `${digits[i]}${place}`),
  );
  const marks = step.drawn.filter(({ digit, place }) => named.includes(`${digit}${place}`));
  if (marks.length === 0) return null;
  return (
    <div class="sketch" aria-hidden="true">
      {Array.from({ length }, (_, place) => (
        <span class="place">
          <small>{shortPlace(place)}</small>
          {marks
            .filter((mark) => mark.place === place)
            .map(({ digit, mark, pencil }) => (
              <span>
                <Glyph digit={digit} />
                <u data-here={mark} data-pencil={pencil || undefined} />
              </span>
            ))}
        </span>
      ))}
    </div>
  );
}
