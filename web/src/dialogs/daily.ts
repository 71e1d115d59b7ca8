/** Today's daily, the streak, and the past days that can still be played. */
import type { App } from "../app.ts";
import { dayText, isDay, today, untilTomorrow } from "../dates.ts";
import { type Child, h } from "../dom.ts";
import { numberText, t } from "../i18n.ts";
import { tidyShelf } from "../storage/shelf.ts";
import { button, digitsSelect, figures, typedIn } from "../widgets.ts";
import { openDialog, remark, waiting } from "./dialog.ts";
import { type Listed, listedWords, type Streak } from "./statistics.ts";

interface Day {
  day: string;
  game: Listed | null;
}

interface Calendar {
  streak: Streak;
  days: Day[];
}

export function openDaily(app: App): void {
  const { ask, history } = app.services;
  let { digits } = app.view;
  let calendar: Calendar | null = null;
  let begun: string[] = [];
  const other = { day: "", error: "" };

  const load = async (): Promise<void> => {
    const parked = await tidyShelf(app.services, app.table.slot);
    const answer = await ask<Calendar>("calendar", { digits, history: history.chunks() });
    begun = parked.filter(({ guesses }) => guesses > 0).map(({ slot }) => slot);
    calendar = answer.error ? null : answer;
    dialog.redraw();
  };
  const play = (day: string): void => {
    dialog.close();
    app.show({ mode: "daily", digits, day });
  };
  const playOther = (): void => {
    other.error = t("daily.bad_day");
    if (isDay(other.day) && other.day <= today()) play(other.day);
    else dialog.redraw();
  };
  const cell = ({ day, game }: Day): HTMLElement => {
    const state = game ? game.outcome : begun.includes(`daily-${digits}-${day}`) ? "begun" : "open";
    const sign = { solved: `✓${game?.guesses}`, "gave-up": "✕", begun: "…" }[state as string];
    const date = dayText(day, { day: "numeric" });
    return button([h("b", {}, date), " ", h("small", {}, sign)], () => play(day), {
      class: "day",
      "data-day": day,
      "data-state": state,
      "aria-current": day === today() && "date",
      "aria-label": `${dayText(day)}: ${game ? listedWords(game, "daily") : t(`daily.${state}`)}`,
    });
  };
  const past = ({ streak, days }: Calendar): Child => [
    figures([
      [t("stats.streak"), numberText(streak.current)],
      [t("stats.best_streak"), numberText(streak.best)],
    ]),
    h(
      "h3",
      {},
      t("daily.past", { first: dayText(days[0]?.day ?? today()), last: dayText(today()) }),
    ),
    h(
      "div",
      { class: "calendar" },
      days.slice(0, 7).map(({ day }) => h("span", {}, dayText(day, { weekday: "short" }))),
      days.map(cell),
    ),
    h("p", { class: "muted" }, t("daily.past_text")),
    h("h3", {}, t("daily.other")),
    h(
      "div",
      { class: "field", "data-key": "other" },
      h("input", {
        type: "date",
        max: today(),
        "aria-label": t("daily.other"),
        oninput: (event) => {
          other.day = typedIn(event);
        },
      }),
      button(t("daily.play_other"), playOther),
    ),
    remark(other.error),
  ];

  const dialog = openDialog({
    name: "daily",
    title: () => t("mode.daily"),
    body: () => [
      h(
        "div",
        { class: "field", "data-key": "today" },
        button(
          t(calendar?.days.at(-1)?.game ? "daily.result" : "daily.today"),
          () => play(today()),
          {
            class: "button primary wide",
            "data-first": "",
          },
        ),
        digitsSelect(digits, (value) => {
          digits = value;
          void load();
        }),
      ),
      h("p", { class: "muted" }, `${t("daily.text")} ${untilTomorrow()}`),
      calendar ? past(calendar) : waiting(),
    ],
  });
  void load();
}
