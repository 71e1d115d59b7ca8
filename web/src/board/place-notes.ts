/** A digit-by-place grid of "not here" and "here". It is one tab stop; arrows move within it. */
import type { App } from "../app.ts";
import { cycleNote } from "../commands.ts";
import { focus, h } from "../dom.ts";
import { t } from "../i18n.ts";
import { DIGITS } from "../view.ts";
import { button } from "../widgets.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10 };

let cursor = 0;

export function placeNotes(app: App): HTMLElement {
  const { places } = app.view;
  const cells = places.length * DIGITS.length;
  cursor %= cells;
  const onkeydown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    cursor = (cursor + step + cells) % cells;
    app.draw();
    focus('.places [tabindex="0"]');
  };
  const cell = (place: number, digit: string): HTMLElement => {
    const index = place * DIGITS.length + Number(digit);
    const mark = places[place]?.[Number(digit)];
    const press = (): void => {
      cursor = index;
      cycleNote(app, digit, place);
    };
    return button(h("span", { "data-mark": mark }, digit), press, {
      class: null,
      tabindex: index === cursor ? 0 : -1,
      "data-cell": `${place}:${digit}`,
      "aria-label": t(`places.${mark}`, { digit, place: t(`place.${place}`) }),
    });
  };
  return h(
    "div",
    { class: "places", "data-key": "places", role: "group", "aria-label": t("places"), onkeydown },
    places.map((_, place) => [
      h("span", { "aria-hidden": "true" }, t(`place.short.${place}`)),
      DIGITS.map((digit) => cell(place, digit)),
    ]),
  );
}
