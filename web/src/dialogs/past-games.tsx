/** A group's games, latest first, and the skill shown in them over time. */
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Group } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { dateText, t } from "../text/i18n.ts";
import { listedWords } from "../text/words.ts";
import { SkillChart } from "../widgets/charts.tsx";
import { Button } from "../widgets/controls.tsx";

/** By record. A skill takes a whole review, so it is found only for games shown, and only once. */
const skills = new Map<string, number>();

export function PastGames({ app, group }: { app: App; group: Group }): VNode {
  const { ask, store } = app.services;
  const { mode, rules } = group;
  const [games, setGames] = useState(group.recent);
  const records = games.flatMap((game) => (game.reviewable && mode !== "duel" ? game.record : []));
  useLayoutEffect(() => {
    let wanted = true;
    void (async () => {
      for (const record of records) {
        if (!wanted || skills.has(record)) continue;
        const answer = await ask("review_summary", { record, side: "player" });
        if (!answer.error) skills.set(record, answer.summary.skill);
        app.draw();
      }
    })();
    return () => {
      wanted = false;
    };
  }, [games]);
  const showOlder = async (): Promise<void> => {
    const entries = store.entries("history:");
    const more = await ask("past_games", { entries, mode, rules, shown: games.length });
    if (!more.error) setGames(more.games);
  };

  return (
    <>
      {records.length > 1 && (
        <>
          <h3>{t("stats.skill", { count: records.length })}</h3>
          <SkillChart skills={records.map((record) => skills.get(record)).reverse()} />
        </>
      )}
      <h3>{t("stats.recent")}</h3>
      <ul class="recent">
        {games.map((game) => {
          const { record } = game;
          const skill = skills.get(record);
          return (
            <li key={record} data-skill={skill}>
              <span>
                {listedWords(game)}
                <small>
                  {dateText(new Date(game.ended), { dateStyle: "medium", timeStyle: "short" })}
                  {skill !== undefined && ` · ${t("review.skill", { skill })}`}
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
        <Button onClick={showOlder}>{t("stats.older")}</Button>
      )}
    </>
  );
}
