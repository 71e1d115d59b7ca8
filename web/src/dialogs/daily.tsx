/** Today's daily, the streak, and the past days that can still be played. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Day } from "../engine/contract.ts";
import { isDay, today } from "../platform/dates.ts";
import { show } from "../state/navigation.ts";
import { dayText, untilTomorrow } from "../text/dates.ts";
import { numberText, t } from "../text/i18n.ts";
import { listedWords } from "../text/words.ts";
import { Button, DigitsSelect, Figures, Remark, Working } from "../widgets/controls.tsx";
import { Modal, type Props, useLoaded } from "./dialog.tsx";

export function Daily({ app, dialog }: Props): VNode {
  const { ask, store } = app.services;
  const [digits, setDigits] = useState(app.view.rules.digits);
  const [other, setOther] = useState("");
  const [error, setError] = useState("");
  const answer = useLoaded(
    () => ask("calendar", { digits, entries: store.entries("game:", "history:") }),
    [digits, today()],
  );
  const calendar = answer?.error ? null : answer;

  const play = (day: string): void => {
    app.close(dialog);
    show(app, { mode: "daily", digits, day });
  };
  const playOther = (): void =>
    isDay(other) && other <= today() ? play(other) : setError(t("daily.bad_day"));

  return (
    <Modal app={app} dialog={dialog} title={t("mode.daily")}>
      <div class="field">
        <Button class="button primary wide" data-first onClick={() => play(today())}>
          {t(calendar?.days.at(-1)?.game ? "daily.result" : "daily.today")}
        </Button>
        <DigitsSelect chosen={digits} choose={setDigits} />
      </div>
      <p class="muted">
        {t("daily.text")} {untilTomorrow()}
      </p>
      {calendar ? (
        <>
          <Figures
            items={[
              [t("stats.streak"), numberText(calendar.streak.current)],
              [t("stats.best_streak"), numberText(calendar.streak.best)],
            ]}
          />
          <h3>
            {t("daily.past", {
              first: dayText(calendar.days[0]?.day ?? today()),
              last: dayText(today()),
            })}
          </h3>
          <div class="calendar">
            {calendar.days.slice(0, 7).map(({ day }) => (
              <span>{dayText(day, { weekday: "short" })}</span>
            ))}
            {calendar.days.map((day) => (
              <DayCell key={day.day} {...day} play={play} />
            ))}
          </div>
          <p class="muted">{t("daily.past_text")}</p>
          <h3>{t("daily.other")}</h3>
          <div class="field">
            <input
              type="date"
              max={today()}
              aria-label={t("daily.other")}
              onInput={(event) => setOther(event.currentTarget.value)}
            />
            <Button onClick={playOther}>{t("daily.play_other")}</Button>
          </div>
          <Remark>{error}</Remark>
        </>
      ) : (
        <Working />
      )}
    </Modal>
  );
}

function DayCell({ day, state, game, play }: Day & { play(day: string): void }): VNode {
  const sign = { solved: `✓${game?.guesses}`, "gave-up": "✕", begun: "…", open: "" }[state];
  return (
    <Button
      class="day"
      data-day={day}
      data-state={state}
      aria-current={day === today() ? "date" : undefined}
      aria-label={`${dayText(day)}: ${game ? listedWords(game) : t(`daily.${state}`)}`}
      onClick={() => play(day)}
    >
      <b>{dayText(day, { day: "numeric" })}</b> <small>{sign}</small>
    </Button>
  );
}
