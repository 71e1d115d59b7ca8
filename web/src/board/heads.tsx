/** What stands above the rows: the house rules, and each column's heading. */
import type { VNode } from "preact";
import type { Opponent, Scoring } from "../engine/contract.ts";
import { areUsual } from "../engine/house-rules.ts";
import { chapterOf } from "../engine/path.ts";
import type { App } from "../state/app.ts";
import { inColors, numberText, t } from "../text/i18n.ts";
import { lessonName } from "../text/lessons.ts";
import { rulesWords } from "../text/rules.ts";
import { gameName } from "../text/words.ts";
import { Button } from "../widgets/controls.tsx";
import { Written } from "../widgets/marks.tsx";
import { DailyHead } from "./daily.tsx";
import { DuelHeads } from "./duel.tsx";
import { LessonHead } from "./lesson.tsx";

export function HouseRules({ app }: { app: App }): VNode | null {
  const { unknown, rules } = app.view;
  if (unknown === "length" || areUsual(rules)) return null;
  return (
    <Button class="house" opensDialog onClick={() => app.open({ name: "settings" })}>
      <b>{t("rules.title")}</b> {rulesWords(rules)}
    </Button>
  );
}

export function Heads({ app }: { app: App }): VNode {
  const { view, settings, duel } = app;
  const { opponent, scoring, day, stop } = view;
  const left = settings.countAid && view.left !== null && t("sheet.left", { count: view.left });
  if (duel) return <DuelHeads app={app} duel={duel} />;
  if (day) return <DailyHead app={app} day={day} left={left} />;
  if (view.lesson) return <LessonHead {...view.lesson} />;
  if (scoring && !opponent) return <ScoredHead {...scoring} />;
  const line = view.star_line;
  const goal = stop && (line ? t("sheet.line", { count: line }) : lessonName(chapterOf(stop)));
  return (
    <>
      <div>
        <h2>{t(view.puzzle ? "sheet.given" : "sheet.yours")}</h2>
        {!opponent && <p>{goal ?? (view.is_named && gameName(view))}</p>}
        <p>{left}</p>
      </div>
      {opponent && <OpponentHead {...opponent} inHead={scoring !== null} />}
    </>
  );
}

function ScoredHead({ left }: Scoring): VNode {
  const [count, before] = left.toReversed();
  return (
    <div>
      <h2>{t("sheet.theirs")}</h2>
      <p data-its-count={count}>
        {before !== undefined && before !== count && `${numberText(before)} → `}
        {count !== undefined && <b>{t("sheet.its_left", { count })}</b>}
      </p>
    </div>
  );
}

function OpponentHead({ target, inHead }: Opponent & { inHead: boolean }): VNode {
  return (
    <div>
      <h2>{t("sheet.theirs")}</h2>
      <p>
        {inHead && !target && t("think.in_head")}
        {target && (
          <>
            {t("sheet.secret")}{" "}
            <b class="chip" data-own-secret={target}>
              {inColors() ? <Written number={target} /> : target}
            </b>
          </>
        )}
      </p>
    </div>
  );
}
