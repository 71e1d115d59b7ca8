/** What the player has played, one kind of game at a time: its figures, and its latest games. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { KindPage, Listed, ProgressRequest } from "../engine/contract.ts";
import { rulesName, rulesNamed } from "../engine/house-rules.ts";
import { OFFERED } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import { finishedLessons } from "../state/history.ts";
import { dayName } from "../text/dates.ts";
import { dateText, numberText, t } from "../text/i18n.ts";
import { pathStars } from "../text/path.ts";
import { rulesTitle } from "../text/rules.ts";
import { listedWords } from "../text/words.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Histogram } from "../widgets/charts.tsx";
import { Awaited, Button, Select } from "../widgets/controls.tsx";
import { Figure } from "../widgets/figures.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { Improving } from "./improving.tsx";

type Chosen = Pick<ProgressRequest, "chosen_group" | "chosen_rules" | "listed">;

interface Shown {
  kind: KindPage;
  choose(chosen: Chosen): void;
}

/** What has to be worked out stands last, so that its coming moves no button. */
export function Progress({ app, dialog }: Props): VNode {
  const [chosen, choose] = useState<Chosen>({});
  const page = useAnswer(app, "progress", {
    mode: app.view.mode,
    rules: rulesName(app.rules),
    lessons: finishedLessons(app),
    offered: OFFERED,
    ...chosen,
  });
  if (!page || page.error) {
    return (
      <Modal app={app} dialog={dialog} title={t("progress")}>
        <Awaited error={page?.error} />
      </Modal>
    );
  }
  const { kind, unreadable = 0, improvement, resume } = page;
  return (
    <Modal app={app} dialog={dialog} title={t("progress")}>
      {kind ? (
        <>
          <Kinds kind={kind} choose={choose} />
          <Figures {...kind} />
          <Recent app={app} kind={kind} choose={choose} />
        </>
      ) : (
        <div class="empty">
          <h3>{t("stats.none")}</h3>
          <p class="muted">{t("stats.none_text")}</p>
          <Button class="button primary" onClick={() => app.close(...app.dialogs)}>
            {t("back_to_game")}
          </Button>
        </div>
      )}
      {unreadable > 0 && <p class="muted">{t("stats.unreadable", { count: unreadable })}</p>}
      <div class="improving" aria-busy={resume !== undefined}>
        {improvement && <Improving app={app} {...improvement} />}
      </div>
    </Modal>
  );
}

/** A list that would have one choice is only a name. */
function Kinds({ kind, choose }: Shown): VNode {
  const { group, groups, rules, played_rules } = kind;
  const rulesLabel = (name: string): string => name && rulesTitle(rulesNamed(name));
  return (
    <div class="field kinds" data-group={group} data-rules={rules}>
      {groups.length > 1 ? (
        <Select
          name={t("mode")}
          values={groups}
          chosen={group}
          label={(value) => t(GROUP_NAMES[value])}
          choose={(value) => choose({ chosen_group: value, chosen_rules: rules || undefined })}
        />
      ) : (
        <h3>{t(GROUP_NAMES[group])}</h3>
      )}
      {played_rules.length > 1 ? (
        <Select
          name={t("digits")}
          values={played_rules}
          chosen={rules}
          label={rulesLabel}
          choose={(value) => choose({ chosen_group: group, chosen_rules: value })}
        />
      ) : (
        <p class="muted">{rulesLabel(rules)}</p>
      )}
    </div>
  );
}

const GROUP_NAMES = {
  solo: "mode.solo",
  race: "mode.race",
  think: "mode.think",
  daily: "mode.daily",
  puzzle: "mode.puzzle",
  friends: "friends",
  path: "path",
} as const;

function Figures(kind: KindPage): VNode {
  const { games, average, best, had_help, streak, path_stars, levels, grades } = kind;
  return (
    <>
      <dl class="figures">
        <Figure name={t("stats.games")} value={games || null} data-played={games} />
        <Figure name={t("stats.average")} value={average} data-average={average?.toFixed(2)} />
        <Figure name={t(had_help ? "stats.best_alone" : "stats.best")} value={best} />
        <Figure name={t("progress.stars")} value={path_stars ? pathStars(path_stars) : null} />
        {streak && (
          <>
            <Figure name={t("stats.streak")} value={streak.current} data-streak={streak.current} />
            <Figure name={t("stats.best_streak")} value={streak.best} />
          </>
        )}
      </dl>
      {levels.length > 0 && (
        <table>
          <Heads names={[t("level"), t("outcome.won"), t("outcome.draw"), t("outcome.lost")]} />
          <tbody>
            {levels.map(({ level, won, draw, lost }) => (
              <Tally id={level} name={t(`level.${level}`)} counts={[won, draw, lost]} />
            ))}
          </tbody>
        </table>
      )}
      {grades.length > 0 && (
        <table>
          <Heads names={[t("grade"), t("outcome.solved"), t("outcome.gave-up")]} />
          <tbody>
            {grades.map(({ grade, solved, gave_up }) => (
              <Tally id={grade} name={t(`grade.${grade}`)} counts={[solved, gave_up]} />
            ))}
          </tbody>
        </table>
      )}
      {average !== null && (
        <>
          <h3>{t(kind.group === "puzzle" ? "stats.tries" : "stats.guesses")}</h3>
          <Histogram bars={kind.histogram} line={kind.star_line} />
        </>
      )}
    </>
  );
}

function Heads({ names }: { names: string[] }): VNode {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th scope="col">{name}</th>
        ))}
      </tr>
    </thead>
  );
}

function Tally({ id, name, counts }: { id: string; name: string; counts: number[] }): VNode {
  return (
    <tr data-level={id}>
      <th scope="row">{name}</th>
      {counts.map((count) => (
        <td>{numberText(count)}</td>
      ))}
    </tr>
  );
}

function Recent({ app, kind, choose }: Shown & { app: App }): VNode | null {
  const { recent, games, group, rules } = kind;
  if (recent.length === 0) return null;
  const showOlder = (): void =>
    choose({ chosen_group: group, chosen_rules: rules, listed: recent.length });
  return (
    <>
      <h3>{t("stats.recent")}</h3>
      <ul class="recent">
        {recent.map((game) => (
          <PastGame key={game.record} app={app} game={game} />
        ))}
      </ul>
      {recent.length < games && <Button onClick={showOlder}>{t("stats.older")}</Button>}
    </>
  );
}

function PastGame({ app, game }: { app: App; game: Listed }): VNode {
  const { record, day, stop, late, ended } = game;
  return (
    <li>
      <span>
        {day && <b>{dayName(day)}</b>}
        {stop && <b>{t("path.stop", { stop })}</b>}
        {listedWords(game)}
        <small>
          {day
            ? t(late ? "daily.late" : "daily.on_time")
            : dateText(new Date(ended), { dateStyle: "medium", timeStyle: "short" })}
        </small>
      </span>
      {game.reviewable && (
        <Button opensDialog onClick={() => app.open({ name: "review", record })}>
          {t("review")}
        </Button>
      )}
    </li>
  );
}
