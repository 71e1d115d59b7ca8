/** A digit-by-place grid of "not here" and "here", and the button that opens it. */
import type { VNode } from "preact";
import type { Drawn, RulesView } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { closeHint } from "../state/coaching.ts";
import { cycleNote, setPlacesOpen } from "../state/noting.ts";
import { t } from "../text/i18n.ts";
import { named, placeWord, shortPlace } from "../text/symbols.ts";
import { Button } from "../widgets/controls.tsx";
import { Glyph, markAttributes } from "../widgets/marks.tsx";
import { useRoving } from "../widgets/roving.ts";
import { notesOn } from "./drawing.ts";

interface Grid {
  rules: RulesView;
  marks: Drawn[];
}

export function PlacesButton({ app }: { app: App }): VNode {
  // On a small screen a hint hides the grid. Whoever asks for the grid then gets it instead.
  const isHidden = (): boolean =>
    document.querySelector<HTMLElement>(".places")?.offsetParent === null;
  const toggle = (): void => {
    if (!isHidden()) setPlacesOpen(app, !app.placesAreOpen);
    if (isHidden()) closeHint(app);
  };
  return (
    <Button class="button small" aria-expanded={app.placesAreOpen} onClick={toggle}>
      {t("places")}
    </Button>
  );
}

/** The player's own. It is one tab stop, and arrows move within it. */
export function PlaceNotes({ app }: { app: App }): VNode {
  const { places, rules } = app.view;
  const grid = { rules, marks: notesOn(app.view) };
  const { group, stop } = useRoving(rules.digits * rules.symbols.length);
  const cell = (digit: string, place: number, index: number): VNode => (
    <button
      type="button"
      key={digit}
      {...stop(index)}
      data-cell={`${place}:${digit}`}
      aria-label={t(`places.${places[place]?.[Number(digit)] ?? "none"}`, {
        digit: named(digit),
        place: placeWord(place),
      })}
      onClick={() => cycleNote(app, digit, place)}
    >
      <Cell {...grid} digit={digit} place={place} />
    </button>
  );
  return (
    <div class="places" role="group" aria-label={t("places.grid")} data-repeats {...group}>
      {gridLines(rules, cell)}
    </div>
  );
}

/** With an argument's marks on it. The sentences say all of it too. */
export function DrawnPlaces(grid: Grid): VNode {
  return (
    <div class="places" aria-hidden="true">
      {gridLines(grid.rules, (digit, place) => (
        <i>
          <Cell {...grid} digit={digit} place={place} />
        </i>
      ))}
    </div>
  );
}

function gridLines(
  { digits, symbols }: RulesView,
  cell: (digit: string, place: number, index: number) => VNode,
): VNode[] {
  return Array.from({ length: digits }, (_, place) => (
    <>
      <span aria-hidden="true">{shortPlace(place)}</span>
      {[...symbols].map((digit, i) => cell(digit, place, place * symbols.length + i))}
    </>
  ));
}

function Cell({ rules, marks, digit, place }: Grid & { digit: string; place: number }): VNode {
  const own = marks.find((mark) => mark.digit === digit && mark.place === place);
  const isRinged = marks.some((m) => m.digit === digit && m.place === null && m.mark === "in");
  const isGone = !own && isShut({ rules, marks }, digit, place);
  return (
    <span {...markAttributes(marks, own)} data-ringed={(isRinged && !isGone) || undefined}>
      {isGone ? "·" : <Glyph digit={digit} />}
    </span>
  );
}

/** What the rules or the other marks already shut out need not be crossed out again. */
function isShut({ rules, marks }: Grid, digit: string, place: number): boolean {
  const shuts = (other: Drawn): boolean => {
    if (other.place === null) return other.digit === digit && other.mark === "out";
    const isRival = other.place === place || (other.digit === digit && !rules.repeats);
    return isRival && other.mark === "in";
  };
  return (digit === "0" && place === 0 && !rules.zero_may_lead) || marks.some(shuts);
}
