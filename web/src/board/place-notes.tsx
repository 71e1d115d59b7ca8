/** A digit-by-place grid of "not here" and "here". It is one tab stop; arrows move within it. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import { cycleNote } from "../state/noting.ts";
import { t } from "../text/i18n.ts";
import { named, placeWord, shortPlace } from "../text/symbols.ts";
import { Glyph } from "../widgets/marks.tsx";
import { useRoving } from "../widgets/roving.ts";
import { isTried } from "./drawing.ts";

export function PlaceNotes({ app }: { app: App }): VNode {
  const { places, notes, rules } = app.view;
  const digits = [...rules.symbols];
  // What the digit notes or the rules already shut out need not be crossed out again.
  const isShut = (digit: number, place: number): boolean =>
    notes[digit] === "out" || (digit === 0 && place === 0 && !rules.zero_may_lead);
  const { group, stop } = useRoving(places.length * digits.length);
  return (
    <div class="places" role="group" aria-label={t("places")} data-repeats {...group}>
      {places.map((marks, place) => (
        <>
          <span aria-hidden="true">{shortPlace(place)}</span>
          {digits.map((digit, i) => (
            <button
              type="button"
              key={digit}
              {...stop(place * digits.length + i)}
              data-cell={`${place}:${digit}`}
              aria-label={t(`places.${marks[+digit] ?? "none"}`, {
                digit: named(digit),
                place: placeWord(place),
              })}
              onClick={() => cycleNote(app, digit, place)}
            >
              <span
                data-mark={marks[+digit]}
                data-pencil={isTried(app.view, digit, place) || undefined}
              >
                {marks[+digit] === "none" && isShut(+digit, place) ? "·" : <Glyph digit={digit} />}
              </span>
            </button>
          ))}
        </>
      ))}
    </div>
  );
}
