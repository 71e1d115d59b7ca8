/** A daily's heading: the day's number and its puzzle, the week so far, and the streak. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DailyStanding, Mode } from "../engine/contract.ts";
import { OFFERED } from "../engine/offers.ts";
import { declared, isDaily, slotFor } from "../engine/slots.ts";
import { DAY_MS, dayOf, daysSinceMonday, today } from "../platform/dates.ts";
import type { App } from "../state/app.ts";
import { show } from "../state/navigation.ts";
import { dayNumber, dayText } from "../text/dates.ts";
import { listOf, t } from "../text/i18n.ts";

/** Whether today's is still to play. Unknown until the history has been read. */
export function todayIn({ career, rules }: App, mode: Mode): "open" | "done" | undefined {
  const state = career?.dailies[`${mode}-${declared(mode).length ?? rules.digits}`]?.week.at(-1);
  return state && (state === "open" ? "open" : "done");
}

export function DailyHead({
  app,
  day,
  left,
}: {
  app: App;
  day: string;
  left: string | false;
}): VNode {
  const { view, daily } = app;
  const isToday = day === today();
  // The final screen has the streak, unless the day was played late.
  const streak = view.ending && !view.late ? undefined : daily?.current;
  // A key changes none of these, and dates are slow to word.
  const week = useMemo(
    () => <Week week={daily?.week ?? []} />,
    [daily, today(), app.services.language.current],
  );
  return (
    <div class="daily-head">
      <h2 class="unseen">{t(view.puzzle ? "sheet.given" : "sheet.yours")}</h2>
      <span class="segments" role="group" aria-label={t("mode.daily")}>
        {OFFERED.modes.filter(isDaily).map((mode) => (
          <button
            type="button"
            aria-pressed={mode === view.mode}
            data-daily={mode}
            data-today={isToday ? todayIn(app, mode) : undefined}
            onClick={() => show(app, slotFor(mode, app.house, day))}
          >
            {t(declared(mode).graded ? "daily.the_puzzle" : "daily.the_number", {
              day: dayNumber(day),
            })}
            <i aria-hidden="true" />
          </button>
        ))}
      </span>
      <div class="standing">
        {isToday ? (
          week
        ) : (
          <p>{dayText(day, { weekday: "short", day: "numeric", month: "short" })}</p>
        )}
        <p data-streak={streak}>
          {t(view.puzzle ? "daily.puzzle_streak" : "daily.streak", { count: streak ?? 0 })}
        </p>
      </div>
      <p>{left}</p>
    </div>
  );
}

function Week({ week }: Pick<DailyStanding, "week">): VNode {
  const monday = Date.parse(today()) - daysSinceMonday(today()) * DAY_MS;
  const days = Array.from({ length: 7 }, (_, i) => dayOf(monday + i * DAY_MS));
  const said = week.map((state, i) =>
    t("daily.day", { day: dayText(days[i] ?? "", { weekday: "long" }), state: t(`day.${state}`) }),
  );
  return (
    <span class="week" role="img" aria-label={listOf([t("daily.week"), ...said], "unit")}>
      {days.map((day, i) => (
        <b data-state={week[i]} data-now={day === today() || undefined}>
          {dayText(day, { weekday: "narrow" })}
        </b>
      ))}
    </span>
  );
}

/** What became of the streak while the player was away. */
export function StreakNews({ app: { view, daily } }: { app: App }): VNode | null {
  if (view.day !== today() || !daily) return null;
  const news = (["ended", "shortened", "forgiven"] as const).find((name) => daily[name]);
  if (!news || (news !== "ended" && view.ending)) return null;
  return (
    <p class="streak-news" role="status" data-news={news}>
      {t(`daily.${news}`, { count: daily.ended || daily.current })}
    </p>
  );
}
