/** The history in figures, by mode and rules. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  GRADES,
  type Group,
  LEVELS,
  type Mode,
  type Outcome,
  type Summary,
} from "../engine/contract.ts";
import { areUsual, hasColors } from "../engine/house-rules.ts";
import { modesOf, OFFERED } from "../engine/offers.ts";
import { declared, isOnPath, rulesName, rulesNamed } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { inColors, numberText, t } from "../text/i18n.ts";
import { rulesWords } from "../text/rules.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Histogram } from "../widgets/charts.tsx";
import { Awaited, Button, DigitsSelect, Figures, Segments, Select } from "../widgets/controls.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { PastGames } from "./past-games.tsx";

type Kind = "unassisted" | "assisted";
type Shown = Pick<Group, "mode" | "rules">;

export function Statistics({ app, dialog }: Props): VNode {
  const answer = useAnswer(app, "statistics", {});
  const [chosen, choose] = useState<Shown | null>(null);

  const page = (all: Group[], unreadable: number): VNode => {
    const modes = modesOf(app.view.rules).filter(
      (mode) => declared(mode).counts && (!isOnPath(mode) || all.some((one) => one.mode === mode)),
    );
    const groups = all.filter(({ mode, rules: name }) => {
      const rules = rulesNamed(name);
      const isOffered = modes.includes(mode) && OFFERED.lengths.includes(rules.digits);
      return isOffered && hasColors(rules) === inColors();
    });
    const find = ({ mode, rules }: Shown): Group | undefined =>
      groups.find((group) => group.mode === mode && group.rules === rules);
    const playing = {
      mode: app.view.mode,
      rules: rulesName(app.view.lesson ? app.rules : app.view.rules),
    };
    const isAlike = ({ rules }: Shown): boolean => rules.slice(1) === playing.rules.slice(1);
    const { mode, rules } = chosen ?? find(playing) ?? groups.find(isAlike) ?? playing;
    const group = find({ mode, rules });
    const atThisLength = (other: Shown): string => rules[0] + other.rules.slice(1);
    const variants = [...new Set([playing, ...groups].map(atThisLength))].sort();
    return (
      <>
        {groups.length > 0 && (
          <div class="field even">
            <Select<Mode>
              name={t("mode")}
              values={modes}
              chosen={mode}
              label={(value) => t(`mode.${value}`)}
              choose={(value) => choose({ mode: value, rules })}
            />
            <DigitsSelect
              chosen={Number.parseInt(rules, 10)}
              choose={(digits) => choose({ mode, rules: digits + rules.slice(1) })}
            />
          </div>
        )}
        {variants.some((name) => !areUsual(rulesNamed(name))) && (
          <Select
            name={t("rules.title")}
            values={variants}
            chosen={rules}
            label={(name) => rulesWords(rulesNamed(name), true)}
            choose={(name) => choose({ mode, rules: name })}
          />
        )}
        {group ? (
          <GroupPage key={mode + rules} app={app} group={group} />
        ) : (
          <div class="empty">
            <h3>{t(groups.length > 0 ? "stats.none_here" : "stats.none")}</h3>
            <p class="muted">{t("stats.none_text")}</p>
            <Button class="button primary" onClick={() => app.close(...app.dialogs)}>
              {t("stats.back")}
            </Button>
          </div>
        )}
        {unreadable > 0 && <p class="muted">{t("stats.unreadable", { count: unreadable })}</p>}
      </>
    );
  };
  return (
    <Modal app={app} dialog={dialog} title={t("stats.title")}>
      {!answer || answer.error ? (
        <Awaited error={answer?.error} />
      ) : (
        page(answer.groups, answer.unreadable)
      )}
    </Modal>
  );
}

function GroupPage({ app, group }: { app: App; group: Group }): VNode {
  const [kind, setKind] = useState<Kind>(group.unassisted.games ? "unassisted" : "assisted");
  const { mode, streak } = group;
  const { players, graded, rated } = declared(mode);
  const summary = group[kind];
  if (!rated) return <PastGames app={app} group={group} />;
  const figure = (value: number | null): string => (value === null ? "–" : numberText(value));
  return (
    <>
      {streak && <p data-streak={streak.current}>{t("stats.streaks", { ...streak })}</p>}
      {group.assisted.games > 0 && (
        <Segments<Kind>
          name={t("stats.help")}
          values={["unassisted", "assisted"]}
          chosen={kind}
          label={(value) => t(`stats.${value}`, { count: group[value].games })}
          choose={setKind}
        />
      )}
      <Figures
        items={[
          [t("stats.games"), figure(summary.games)],
          [t("stats.mean"), figure(summary.mean)],
          [t("stats.best"), figure(summary.best)],
        ]}
      />
      {players.includes("computer") && (
        <Tally
          tally={summary.tally}
          kind="level"
          rows={LEVELS.map((level) => [level, t(`level.${level}`)])}
          outcomes={["won", "draw", "lost"]}
        />
      )}
      {graded && (
        <Tally
          tally={summary.tally}
          kind="grade"
          rows={GRADES.map((grade) => [grade, t(`grade.${grade}`)])}
          outcomes={["solved", "gave-up"]}
        />
      )}
      {summary.mean !== null && (
        <>
          <h3>{t(graded ? "stats.tries" : "stats.guesses")}</h3>
          <Histogram bars={summary.histogram} masterMean={group.master_mean} />
        </>
      )}
      <PastGames app={app} group={group} />
    </>
  );
}

function Tally({
  tally,
  kind,
  rows,
  outcomes,
}: Pick<Summary, "tally"> & {
  kind: "level" | "grade";
  rows: [row: string, name: string][];
  outcomes: Outcome[];
}): VNode {
  const names = [t(kind), ...outcomes.map((outcome) => t(`outcome.${outcome}`))];
  return (
    <table>
      <thead>
        <tr>
          {names.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([row, name]) => (
          <tr key={row} data-level={row}>
            <th scope="row">{name}</th>
            {outcomes.map((outcome) => (
              <td key={outcome}>{numberText(tally[row]?.[outcome] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
