/** The final screen. It takes the keypad's place, so the clues stay in view. */
import type { VNode } from "preact";
import type { Appraisal, Ending, EndingButton, NextStep } from "../engine/contract.ts";
import { HOME } from "../engine/offers.ts";
import { today } from "../platform/dates.ts";
import type { App } from "../state/app.ts";
import { goHome, newGame, raceAgain, rematch } from "../state/commands.ts";
import { takeStep } from "../state/next-step.ts";
import { takeBack } from "../state/scoring.ts";
import { shareResult } from "../state/sharing.ts";
import { untilTomorrow } from "../text/dates.ts";
import { playerName } from "../text/duel.ts";
import { endingWords, matchWords, occasionWords, stepWords } from "../text/endings.ts";
import { t } from "../text/i18n.ts";
import { spelled } from "../text/symbols.ts";
import { headline, modeName } from "../text/words.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Button, OtherGames } from "../widgets/controls.tsx";
import { Face } from "../widgets/face.tsx";
import { Figure } from "../widgets/figures.tsx";
import { Written } from "../widgets/marks.tsx";
import { PenMark } from "./pen.tsx";
import { Bubble, Record } from "./rival.tsx";

interface Props {
  app: App;
  end: Ending;
}

const CONFETTI = 18;

/** Its buttons stand last, so that what arrives from the history moves none of them. */
export function FinalScreen({ app, end }: Props): VNode {
  const { view } = app;
  const { rival } = view;
  const { record, outcome, step } = end;
  const career = record && app.career?.record === record ? app.career : null;
  const appraisal = career?.appraisal;
  const occasion = appraisal && occasionWords(appraisal);
  const isInMatch = end.sharing === "letter";
  const page = useAnswer(app, "show_match", isInMatch ? { match: app.session.slot } : null);
  const match = page && !page.error && page.match && matchWords(end, page.match);
  const said = match ? <strong>{match}</strong> : endingWords(view, end, career?.path);
  return (
    <section
      class={view.duel ? "console ending duel" : "console ending"}
      data-outcome={outcome}
      data-secret={end.secret}
      data-occasion={occasion ? "" : undefined}
      aria-label={t("end.result")}
      tabIndex={-1}
    >
      <div class={rival ? "result with-face" : "result"}>
        {rival?.level && <Face {...rival} level={rival.level} />}
        <h2>{headline(view, end)}</h2>
        <Secrets app={app} end={end} />
        {/* Unless there are stars to show, the rival's face says how it went. */}
        {(!rival || end.stars !== null) && <PenMark outcome={outcome} stars={end.stars} />}
        {rival && <Bubble {...rival} />}
      </div>
      <p class="detail" role="status" data-score={view.duel?.score.join("-")}>
        {occasion && !app.remark && [<strong>{occasion}</strong>, said && <br />]}
        {app.remark?.() ?? said}
      </p>
      {end.all_fitted && <p class="all-fitted">{t("end.all_fitted")}</p>}
      <div class="afterwards">
        {appraisal && rival?.level && <Record app={app} level={rival.level} />}
        {appraisal && <Standing {...appraisal} />}
        {view.day === today() && <p class="countdown">{untilTomorrow()}</p>}
        {appraisal?.suggestion && (
          <Step app={app} end={end} step={appraisal.suggestion} kind="small" />
        )}
      </div>
      {step && <Step app={app} end={end} step={step} kind="primary" />}
      <div class="actions">
        {end.buttons.map((name, i) => (
          <Button
            key={name}
            class={i === 0 && !step ? "button primary" : "button"}
            data-new={i === 0 || undefined}
            {...buttonFor(app, end, name)}
          />
        ))}
      </div>
      <OtherGames />
      {occasion && app.cheered === view.id && (
        <span class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, n) => (
            <i style={{ "--n": n }} />
          ))}
        </span>
      )}
    </section>
  );
}

function Secrets({ app: { view, duel }, end }: Props): VNode {
  const secret = (name: string, number: string): VNode => (
    <p class="secret">
      <span>{name}</span>
      <span role="img" aria-label={spelled(number)}>
        <Written number={number} />
      </span>
    </p>
  );
  if (duel) {
    return (
      <div class="secrets">
        {secret(t("duel.hid", { name: playerName(duel, 0) }), view.opponent?.target ?? "")}
        {secret(t("duel.hid", { name: playerName(duel, 1) }), end.secret)}
      </div>
    );
  }
  const level = view.opponent?.level;
  const whose = level
    ? t("duel.hid", { name: t(`level.${level}`) })
    : t(view.scoring ? "entry.secret" : "end.secret");
  return <div class="secrets">{secret(whose, end.secret)}</div>;
}

function Standing({ average, streak }: Appraisal): VNode | null {
  if (average === null && streak === null) return null;
  return (
    <dl class="figures">
      <Figure name={t("end.average")} value={average} data-average={average?.toFixed(2)} />
      <Figure name={t("stats.streak")} value={streak} data-streak={streak} />
    </dl>
  );
}

function Step({
  app,
  end,
  step,
  kind,
}: Props & { step: NextStep; kind: "primary" | "small" }): VNode {
  return (
    <Button
      class={`button next-step ${kind}`}
      data-next={step.kind}
      onClick={() => takeStep(app, step, end)}
    >
      {stepWords(step)}
    </Button>
  );
}

interface Pressable {
  children: string;
  onClick(): void;
  title?: string;
  opensDialog?: boolean;
}

function buttonFor(app: App, end: Ending, name: EndingButton): Pressable {
  switch (name) {
    case "new":
      return { children: t("new_game"), onClick: () => newGame(app) };
    case "again":
    case "next_race":
      return { children: t(`path.${name}`), onClick: () => newGame(app) };
    case "rematch":
      return { children: t("rematch"), onClick: () => rematch(app) };
    case "race_again":
      return { children: t("rematch"), onClick: () => raceAgain(app) };
    case "home":
      return { children: homeWords(app), onClick: () => goHome(app) };
    case "undo":
      return { children: t("undo"), title: t("think.undo"), onClick: () => takeBack(app) };
    case "share":
      return { children: t("share"), opensDialog: true, onClick: () => shareResult(app, end) };
    case "review": {
      const onClick = (): void => app.open({ name: "review", record: end.record ?? "" });
      return { children: t("review"), opensDialog: true, onClick };
    }
  }
}

function homeWords({ view }: App): string {
  if (HOME === "solo") return t("end.to_solo");
  return view.mode === HOME ? t("daily.past") : modeName(HOME);
}
