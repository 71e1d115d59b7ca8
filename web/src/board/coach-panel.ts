/** A hint or a suggested guess, under the clues that it points at. */
import type { App } from "../app.ts";
import { hintClaim, hintReason, suggestionReason } from "../coach/sentences.ts";
import { askCoach, mark, setEntry } from "../commands.ts";
import { type Child, h } from "../dom.ts";
import { t } from "../i18n.ts";
import type { Marking, View } from "../view.ts";
import { button, iconButton } from "../widgets.ts";

export function coachPanel(app: App): HTMLElement | null {
  const { hint, suggestion } = app.aside;
  const another = button(t("coach.another"), () => askCoach(app, "hint"), { "data-key": "next" });
  if (suggestion) {
    const { guess } = suggestion;
    return panel(app, "guess", t("coach.try", { guess }), suggestionReason(suggestion), [
      button(t("coach.use"), () => setEntry(app, guess)),
      another,
    ]);
  }
  if (!hint) return null;
  const record = (): void => {
    const placed = hint.marks.some(({ place }) => place !== null);
    // The grid takes the hint's place, and words about a note are stale once it is corrected.
    if (placed) app.placesShownIn = app.view.id;
    if (placed || hint.kind === "wrong_note") app.aside = {};
    mark(app, hint.marks);
    app.say(t(placed ? "coach.added_place" : "coach.added"));
  };
  return panel(app, hint.kind, hintClaim(hint), hintReason(hint), [
    hint.marks.some((marking) => isNew(app.view, marking)) &&
      button(t(hint.kind === "wrong_note" ? "coach.mend" : "coach.add"), record),
    another,
    !app.view.puzzle &&
      button(t("coach.suggest"), () => askCoach(app, "suggest"), { "data-key": "suggest" }),
  ]);
}

function isNew({ notes, places }: View, { digit, mark: wanted, place }: Marking): boolean {
  return (place == null ? notes : places[place])?.[Number(digit)] !== wanted;
}

function panel(app: App, kind: string, claim: string, reason: string, actions: Child): HTMLElement {
  const close = (): void => {
    app.aside = {};
    app.draw();
  };
  return h(
    "section",
    { class: "coach", "aria-label": t("coach.hint"), "data-hint": kind },
    h("p", { tabindex: 0 }, h("strong", {}, claim), " ", reason),
    iconButton("close", t("coach.close"), close),
    h("div", { class: "actions" }, actions),
  );
}
