/** The calendar of dailies: the streak, and any past day to play or look at. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Day } from "../engine/contract.ts";
import { dayOf, daysSinceMonday, today } from "../platform/dates.ts";
import { showDay } from "../state/navigation.ts";
import { dayText, untilTomorrow } from "../text/dates.ts";
import { t } from "../text/i18n.ts";
import { listedWords, modeName } from "../text/words.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Button } from "../widgets/controls.tsx";
import { Figure } from "../widgets/figures.tsx";
import { Modal, type Props } from "./dialog.tsx";

/** The six weeks, from a Monday, that hold the month so many months before this one. */
function weeksOf(monthsAgo: number): { first: string; days: string[] } {
  const now = new Date(today());
  const named = (date: number): string =>
    dayOf(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsAgo, date));
  const monday = 1 - daysSinceMonday(named(1));
  return { first: named(1), days: Array.from({ length: 42 }, (_, i) => named(monday + i)) };
}

export function Daily({ app, dialog }: Props): VNode {
  const { mode, rules, puzzle } = app.view;
  const { digits } = rules;
  const [monthsAgo, setMonthsAgo] = useState(0);
  const { first, days } = weeksOf(monthsAgo);
  const answer = useAnswer(app, "calendar", { mode, digits, month: first });
  const calendar = answer?.error ? null : answer;
  const play = (day: string): void => {
    app.close(dialog);
    showDay(app, day);
  };
  const turn = (sign: string, name: string, months: number): VNode => (
    <Button
      class="icon"
      aria-label={name}
      title={name}
      aria-disabled={months < 0 && monthsAgo === 0}
      onClick={() => setMonthsAgo((ago) => Math.max(0, ago + months))}
    >
      {sign}
    </Button>
  );

  return (
    <Modal
      app={app}
      dialog={dialog}
      title={
        puzzle ? modeName(mode) : t("daily.title", { length: t("digits.count", { count: digits }) })
      }
    >
      <dl class="figures">
        <Figure name={t("stats.streak")} value={calendar?.streak.current ?? "…"} />
        <Figure name={t("stats.best_streak")} value={calendar?.streak.best ?? "…"} />
      </dl>
      <div class="field month" data-repeats>
        {turn("«", t("daily.year_back"), 12)}
        {turn("‹", t("daily.month_back"), 1)}
        <h3 aria-live="polite">{dayText(first, { month: "long", year: "numeric" })}</h3>
        {turn("›", t("daily.month_on"), -1)}
        {turn("»", t("daily.year_on"), -12)}
      </div>
      <div class="calendar" aria-busy={!calendar}>
        {days.slice(0, 7).map((day) => (
          <span>{dayText(day, { weekday: "short" })}</span>
        ))}
        {days
          .filter((day) => day.slice(0, 7) <= first.slice(0, 7))
          .map((day) => {
            const known = calendar?.days.find((other) => other.day === day);
            if (known) return <DayCell key={day} {...known} play={play} />;
            return (
              <span key={day} class="no-day">
                {day >= first && Number(day.slice(8))}
              </span>
            );
          })}
      </div>
      <p class="muted">{t("daily.key")}</p>
      <p class="muted">
        {t("daily.past_text")} {untilTomorrow()}
      </p>
    </Modal>
  );
}

function DayCell({ day, state, game, play }: Day & { play(day: string): void }): VNode {
  const [solved, late] = [`✓${game?.guesses}`, `(${game?.guesses})`];
  const sign = { solved, late, "gave-up": "✕", begun: "…", forgiven: "~", open: "" }[state];
  const result = game ? listedWords(game) : t(`day.${state}`);
  return (
    <Button
      class="day"
      data-day={day}
      data-state={state}
      aria-current={day === today() ? "date" : undefined}
      aria-label={t("daily.day", {
        day: dayText(day),
        state: game?.late ? t("game.name", { name: result, detail: t("daily.late") }) : result,
      })}
      onClick={() => play(day)}
    >
      <b>{Number(day.slice(8))}</b> <small data-sign={sign} />
    </Button>
  );
}
