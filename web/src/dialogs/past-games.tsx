/** A group's games, latest first, and the guesses lost in them over time. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Group } from "../engine/contract.ts";
import { declared } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { dayName } from "../text/dates.ts";
import { dateText, t } from "../text/i18n.ts";
import { listedWords } from "../text/words.ts";
import { useAnswers } from "../widgets/asking.ts";
import { LostChart } from "../widgets/charts.tsx";
import { Button } from "../widgets/controls.tsx";

export function PastGames({ app, group }: { app: App; group: Group }): VNode {
  const { mode, rules } = group;
  const [shown, setShown] = useState(0);
  const [older] = useAnswers(app, "past_games", shown ? [{ mode, rules, shown }] : []);
  const games = older && !older.error ? older.games : group.recent;
  const records = games.flatMap((game) =>
    game.reviewable && declared(mode).rated ? game.record : [],
  );
  // It takes a whole review, so it is found only for the games that are shown.
  const questions = records.map((record) => ({ record, side: "player" as const }));
  const losses = new Map(
    useAnswers(app, "review_summary", questions).map((answer, i) => [
      records[i],
      answer?.error ? undefined : answer?.summary.lost,
    ]),
  );

  return (
    <>
      {records.length > 1 && (
        <>
          <h3>{t("stats.lost", { count: records.length })}</h3>
          <LostChart losses={records.map((record) => losses.get(record)).reverse()} />
        </>
      )}
      <h3>{t("stats.recent")}</h3>
      <ul class="recent">
        {games.map((game) => {
          const { record, day, stop, late } = game;
          const lost = losses.get(record);
          return (
            <li key={record} data-lost={lost}>
              <span>
                {(day || stop) && <b>{day ? dayName(day) : t("path.stop", { stop: stop ?? 0 })}</b>}
                {listedWords(game)}
                <small>
                  {t("stats.when", {
                    date: day
                      ? t(late ? "daily.late" : "daily.on_time")
                      : dateText(new Date(game.ended), { dateStyle: "medium", timeStyle: "short" }),
                    rated: lost !== undefined,
                    lost: Number(lost?.toFixed(1) ?? 0),
                  })}
                </small>
              </span>
              {(game.reviewable || game.puzzle) && (
                <Button opensDialog onClick={() => app.open({ name: "review", record })}>
                  {t("review")}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {games.length < group.assisted.games + group.unassisted.games && (
        <Button onClick={() => setShown(games.length)}>{t("stats.older")}</Button>
      )}
    </>
  );
}
