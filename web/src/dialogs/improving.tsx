/** The end of the Progress page: whether the player is getting better, and what to practise. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Improvement, Missed, Refusal, Trend } from "../engine/contract.ts";
import { rulesNamed } from "../engine/house-rules.ts";
import { FEATURES } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import { openLesson } from "../state/lessons.ts";
import { practiseFrom } from "../state/practice.ts";
import { sentences, t } from "../text/i18n.ts";
import { lessonName } from "../text/lessons.ts";
import { SkillChart } from "../widgets/charts.tsx";
import { Awaited, Button } from "../widgets/controls.tsx";
import { Skill } from "../widgets/skill.tsx";

export function Improving({ app, trend, weakest }: Improvement & { app: App }): VNode {
  return (
    <>
      {trend && <Lately {...trend} />}
      {trend && trend.skills.length > 1 && <SkillChart skills={trend.skills} />}
      {weakest && <Practise app={app} missed={weakest} />}
    </>
  );
}

function Lately({ code, now, games, before }: Trend): VNode {
  return (
    <Skill skill={now} data-trend={code}>
      {code !== "early" && <h3>{t(`progress.${code}`)}</h3>}
      <small>
        {sentences(
          t("progress.lately", { count: games }),
          before !== null && t("progress.before", { before }),
          t("skill.about"),
        )}
      </small>
    </Skill>
  );
}

function Practise({ app, missed }: { app: App; missed: Missed }): VNode {
  const { topic, record, start } = missed;
  const rules = rulesNamed(missed.rules);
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
