/** The final screen. It takes the keypad's place, so the clues stay in view. */

import type { VNode } from "preact";
import type { Appraisal, Ending, MatchView } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { HOME } from "../engine/offers.ts";
import { stopAt } from "../engine/path.ts";
import { declared, isPlain } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { newGame } from "../state/commands.ts";
import { takeBack } from "../state/scoring.ts";
import { shareResult } from "../state/sharing.ts";
import { friendName, matchScore } from "../text/duel.ts";
import { endingWords, namesMaster, occasionWords } from "../text/endings.ts";
import { numberText, t } from "../text/i18n.ts";
import { matchStanding } from "../text/path.ts";
import { spelled } from "../text/symbols.ts";
import { headline } from "../text/words.ts";
import { useAnswers } from "../widgets/asking.ts";
import { Button, Figures, OtherGames } from "../widgets/controls.tsx";
import { Written } from "../widgets/marks.tsx";
import { PenMark } from "./pen.tsx";
import { leadingStep, otherSteps, StepButton } from "./steps.tsx";

/** Its buttons stand last, so that what arrives from the history moves none of them. */
export function FinalScreen({ app, end }: { app: App; end: Ending }): VNode {
  const { view, career } = app;
  const { record, outcome, secret } = end;
  const appraisal = record && career?.record === record ? career.appraisal : null;
  const occasion = appraisal && occasionWords(appraisal);
  const figures = appraisal ? figuresOf(view, appraisal) : [];
  const { named_by, rated } = declared(view.mode);
  const asked = named_by === "code" ? [{ match: app.session.slot }] : [];
  const [answer] = useAnswers(app, "show_match", asked);
  const onPath = career && appraisal && matchStanding(view.stop, career.path.score);
  const match = answer && !answer.error ? matchWords(view, answer) : null;
  const lead = leadingStep(app, end);
  return (
    <section
      class="console ending"
      data-outcome={outcome}
      data-secret={secret}
      data-occasion={occasion ? "" : undefined}
      aria-label={t("end.result")}
      tabIndex={-1}
    >
      <div class="result">
        <h2>{headline(view, end)}</h2>
        <p class="secret">
          <span>
            {t(view.opponent ? "end.their_secret" : view.scoring ? "entry.secret" : "end.secret")}
          </span>
          <span role="img" aria-label={spelled(secret)}>
            <Written number={secret} />
          </span>
        </p>
        <PenMark
          outcome={outcome}
          rated={(rated || view.stop !== null) && record !== null}
          stars={appraisal?.stars}
        />
      </div>
      <p class="detail" role="status">
        {occasion && !app.remark && <strong>{occasion} </strong>}
        {app.remark?.() ??
          (match ? <strong>{match}</strong> : onPath || endingWords(view, end, appraisal))}
      </p>
      {figures.length > 0 && (
        <Figures
          items={figures}
          data-streak={(view.late ? null : appraisal?.streak) ?? undefined}
        />
      )}
      {lead ? (
        <StepButton step={lead} isMain />
      ) : (
        <div class="steps">
          {otherSteps(app, appraisal).map((step) => (
            <StepButton key={step.to} step={step} />
          ))}
        </div>
      )}
      <div class="actions">
        <Button class={lead ? "button" : "button primary"} data-new onClick={() => newGame(app)}>
          {wayOn(view)}
        </Button>
        {record && (view.puzzle || view.sent.length > 0) && (
          <Button opensDialog onClick={() => app.open({ name: "review", record })}>
            {t("review")}
          </Button>
        )}
        {view.allowed.includes("take_back") && (
          <Button title={t("think.undo")} onClick={() => takeBack(app)}>
            {t("undo")}
          </Button>
        )}
        {record && end.code && !view.room && (
          <Button opensDialog onClick={() => shareResult(app, end)}>
            {t("share")}
          </Button>
        )}
      </div>
      <OtherGames />
      {occasion && (
        <span class="confetti" aria-hidden="true">
          {Array.from({ length: 18 }, (_, n) => (
            <i style={{ "--n": n }} />
          ))}
        </span>
      )}
    </section>
  );
}

/** Who took the latest round of the match. A first even round is plain anyway. */
function matchWords(view: BoardView, match: MatchView): string | null {
  const versus = match.rounds[0]?.versus;
  if (!versus || (view.rival && match.rounds.length === 1)) return null;
  const result = t(`match.${versus}`, { name: friendName(match) });
  return t("match.result", { result, score: matchScore(match) });
}

function wayOn({ mode, allowed, stop }: BoardView): string {
  if (stop) return t(stopAt(stop)?.wins ? "path.next_race" : "path.again");
  if (allowed.includes("new")) return t("new_game");
  if (isPlain(HOME)) return t("end.to_solo");
  return mode === HOME ? t("daily.past") : t(`mode.${HOME}`);
}

function figuresOf(view: BoardView, appraisal: Appraisal): [string, string][] {
  const [{ late, stop }, { master, mean, streak }] = [view, appraisal];
  if (stop) return [];
  const figures = [
    [t("end.master"), namesMaster(view, appraisal) ? null : master],
    [t("end.mean"), mean],
    [t("end.day_streak"), late ? null : streak],
  ] as const;
  return figures.flatMap(([name, value]) => (value === null ? [] : [[name, numberText(value)]]));
}
