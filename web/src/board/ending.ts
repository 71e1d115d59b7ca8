/** The final screen. It takes the keypad's place, so the clues stay in view. */
import type { App } from "../app.ts";
import { newGame } from "../commands.ts";
import { today, untilTomorrow } from "../dates.ts";
import { passOn } from "../dialogs/challenge.ts";
import { openReview } from "../dialogs/review.ts";
import { shareResult } from "../dialogs/share.ts";
import { type Child, h } from "../dom.ts";
import { t } from "../i18n.ts";
import type { Ending, View } from "../view.ts";
import { button, otherGames } from "../widgets.ts";
import { headline, spelled } from "../words.ts";
import { written } from "./marks.ts";

const DOUBLE_TAP_MS = 400;

export function ending(app: App, end: Ending): HTMLElement {
  const { view } = app;
  return h(
    "section",
    {
      class: "console ending",
      "data-key": `ending ${view.id}`,
      "data-outcome": end.outcome,
      "data-secret": end.secret,
      "aria-label": t("end.result"),
      tabindex: -1,
    },
    h("h2", {}, headline(view, end)),
    h(
      "p",
      { class: "secret" },
      h("span", {}, t(view.mode === "race" ? "end.their_secret" : "end.secret")),
      h("span", { role: "img", "aria-label": spelled(end.secret) }, written(end.secret)),
    ),
    h("p", { class: "detail" }, details(view, end).filter(Boolean).join(" ")),
    actions(app, end),
    otherGames(),
  );
}

function details(view: View, end: Ending): (string | false | null)[] {
  const count = view.sent.length;
  const level = t(`level.${view.level}`);
  const race = view.mode === "race" && count > 0;
  return [
    race && t(end.gave_up ? "end.race.gave_up" : `end.race.${end.outcome}`, { count, level }),
    view.puzzle && end.found && t("end.tries", { count }),
    view.rival && comparison(view, view.rival, end),
    view.day !== null && view.late && t("end.late"),
    view.day === today() && untilTomorrow(),
    view.assisted && t("end.assisted"),
  ];
}

function comparison(view: View, rival: NonNullable<View["rival"]>, end: Ending): string {
  const score = (count: number, assisted: boolean): string => {
    const result = count ? t(view.puzzle ? "tries" : "guesses", { count }) : t("end.not_found");
    return assisted ? `${result} (${t("assisted")})` : result;
  };
  return t(`end.versus.${end.versus}`, {
    you: score(end.found ? view.sent.length : 0, view.assisted),
    friend: score(rival.guesses, rival.assisted),
  });
}

let lastTouch = Number.NEGATIVE_INFINITY;
addEventListener("pointerup", (event) => {
  const onKey = event.target instanceof Element && event.target.closest(".send");
  if (onKey && event.pointerType === "touch") lastTouch = event.timeStamp;
});

function actions(app: App, { record }: Ending): Child {
  const { view } = app;
  const action = (key: string, run: () => void, primary = false): HTMLElement =>
    button(
      t(key),
      (event) => {
        // The second half of a double tap on Guess lands here.
        if (event.detail < 2 && event.timeStamp - lastTouch > DOUBLE_TAP_MS) run();
      },
      primary ? { class: "button primary" } : { "aria-haspopup": "dialog" },
    );
  return h(
    "div",
    { class: "actions" },
    view.day && view.day !== today()
      ? action("daily.today", () => app.show({ day: today() }), true)
      : action(
          view.day || view.mode === "challenge" ? "end.to_solo" : "new_game",
          () => void newGame(app),
          true,
        ),
    record && [
      !view.puzzle && view.sent.length > 0 && action("review", () => openReview(app, record)),
      action("share", () => shareResult(view)),
      action("challenge.pass_on", () => void passOn(app, record)),
    ],
  );
}
