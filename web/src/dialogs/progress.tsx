/** Whether the player is getting better, what to practise, and their firsts. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Career,
  FIRSTS,
  type First,
  LEVELS,
  type Missed,
  type Refusal,
} from "../engine/contract.ts";
import { FEATURES, modesOf } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import { openLesson } from "../state/lessons.ts";
import { practiseFrom } from "../state/practice.ts";
import { firstName } from "../text/endings.ts";
import { inColors, numberText, t } from "../text/i18n.ts";
import { lessonName } from "../text/lessons.ts";
import { useAnswer, useAnswers } from "../widgets/asking.ts";
import { LostChart } from "../widgets/charts.tsx";
import { Awaited, Button, Figures, Working } from "../widgets/controls.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { starsInAll } from "./path.tsx";

/** What has to be worked out stands last, so that its coming moves no button. */
export function Progress({ app, dialog }: Props): VNode {
  const { career } = app;
  return (
    <Modal app={app} dialog={dialog} title={t("progress")}>
      {career ? (
        <>
          <Figures items={figuresOf(app, career)} />
          <div class="more">
            <Firsts app={app} done={career.firsts} />
            <Button data-figures opensDialog onClick={() => app.open({ name: "statistics" })}>
              {t("stats.title")}
            </Button>
          </div>
          <Improving app={app} />
        </>
      ) : (
        !app.failures.has("career") && <Working />
      )}
    </Modal>
  );
}

function figuresOf({ rules }: App, { path, dailies, firsts }: Career): [string, string][] {
  const modes = modesOf(rules);
  const longest = (kind: "current" | "best"): string =>
    numberText(Math.max(...Object.values(dailies).map((daily) => daily[kind])));
  const beaten = LEVELS.findLast((level) => firsts.includes(level));
  const figures = [
    ["path-race", "progress.stars", starsInAll(path.stars)],
    ["daily", "end.day_streak", longest("current")],
    ["daily", "stats.best_streak", longest("best")],
    ["race", "progress.beaten", beaten ? t(`level.${beaten}`) : "–"],
  ] as const;
  return figures.flatMap(([mode, name, value]) => (modes.includes(mode) ? [[t(name), value]] : []));
}

/** The guesses lost in the latest games, which are studied one at a time, and what they missed. */
function Improving({ app }: { app: App }): VNode {
  const recent = useAnswer(app, "recent_games", { colors: inColors() });
  const questions = recent && !recent.error ? recent.records.map((record) => ({ record })) : [];
  const answers = useAnswers(app, "study_game", questions);
  const studies = answers.flatMap((study) => (study && !study.error ? study : []));
  const isStudied = recent && answers.every((study) => study && !study.outdated);
  const [summed] = useAnswers(app, "sum_up", isStudied ? [{ studies }] : []);
  const { trend, weakest } = summed && !summed.error ? summed : { trend: null, weakest: null };
  const losses = answers.flatMap((study) =>
    study?.error ? [] : study ? (study.lost ?? []) : undefined,
  );
  return (
    <div class="improving" data-trend={summed && (trend?.code ?? "none")} aria-busy={!summed}>
      <div role="status">
        <h3>{t(summed ? `progress.${trend?.code ?? "early"}` : "working")}</h3>
        <p class="muted">
          {trend
            ? t("progress.trend", { now: trend.now, before: trend.before })
            : t("progress.lost")}
        </p>
      </div>
      {losses.length > 1 && <LostChart losses={losses.reverse()} />}
      {weakest && <Practise app={app} missed={weakest} />}
    </div>
  );
}

function Practise({ app, missed }: { app: App; missed: Missed }): VNode {
  const { topic, record, rules, start } = missed;
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const own = FEATURES.practice && start !== null && { record, side: "player" as const, start };
  return (
    <section class="moment" data-weakest={topic}>
      <p>
        {t("progress.weakest")} <b>{lessonName(topic)}</b>
      </p>
      <div class="actions">
        {own && (
          <Button class="button primary" onClick={() => practiseFrom(app, own, rules, setRefusal)}>
            {t("progress.practise")}
          </Button>
        )}
        <Button onClick={() => openLesson(app, topic)}>{t("mode.lesson")}</Button>
      </div>
      {refusal && <Awaited error={refusal} />}
    </section>
  );
}

function Firsts({ app, done }: { app: App; done: First[] }): VNode {
  const all = (Object.keys(FIRSTS) as First[]).filter((first) =>
    modesOf(app.rules).includes(FIRSTS[first]),
  );
  const count = all.filter((first) => done.includes(first)).length;
  return (
    <details>
      <summary>{t("progress.firsts", { count, most: all.length })}</summary>
      <ul class="firsts">
        {all.map((first) => (
          <li data-achievement={first}>
            <i
              class={done.includes(first) ? "star" : "star unearned"}
              role="img"
              aria-label={t(done.includes(first) ? "lesson.finished" : "match.waiting")}
            />{" "}
            {firstName(first)}
          </li>
        ))}
      </ul>
    </details>
  );
}
