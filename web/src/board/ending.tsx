/** The final screen. It takes the keypad's place, so the clues stay in view. */

import type { VNode } from "preact";
import type { Appraisal, Ending, Suggested } from "../engine/contract.ts";
import { type BoardView, isCoded } from "../engine/early.ts";
import { HOME, offers } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import { goOn, newGame } from "../state/commands.ts";
import type { Words } from "../state/dialogs.ts";
import { readLetter } from "../state/letters.ts";
import { shareResult } from "../state/sharing.ts";
import { matchScore } from "../text/duel.ts";
import { endingWords } from "../text/endings.ts";
import { numberText, t } from "../text/i18n.ts";
import { spelled } from "../text/symbols.ts";
import { headline } from "../text/words.ts";
import { Button, Figures, OtherGames } from "../widgets/controls.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Written } from "../widgets/marks.tsx";
import { PenMark } from "./pen.tsx";

/** Its buttons stand last, so that what arrives from the history moves none of them. */
export function FinalScreen({ app, end }: { app: App; end: Ending }): VNode {
  const { view, standing } = app;
  const { record, outcome, secret } = end;
  const appraisal = record && standing?.record === record ? standing.appraisal : null;
  const figures = appraisal ? figuresOf(view, appraisal) : [];
  const match = useLoaded(() => matchWords(app), []);
  const sendOn = (): void =>
    view.mode === "match"
      ? void shareResult(app, end)
      : app.open({ name: "comparison", code: app.chosen.challenge });
  return (
    <section
      class="console ending"
      data-outcome={outcome}
      data-secret={secret}
      aria-label={t("end.result")}
      tabIndex={-1}
    >
      <div class="result">
        <h2>{headline(view, end)}</h2>
        <p class="secret">
          <span>{t(view.opponent ? "end.their_secret" : "end.secret")}</span>
          <span role="img" aria-label={spelled(secret)}>
            <Written number={secret} />
          </span>
        </p>
        <PenMark outcome={outcome} rated={record !== null} stars={appraisal?.stars} />
      </div>
      <p class="detail" role="status">
        {app.remark?.() ?? match?.() ?? endingWords(view, end, appraisal)}
      </p>
      {figures.length > 0 && <Figures items={figures} />}
      {isCoded(view.mode) && (
        <Button class="button next-step" data-next={view.mode} opensDialog onClick={sendOn}>
          {t(view.mode === "match" ? "match.send" : "match.send_back")}
          <span aria-hidden="true">→</span>
        </Button>
      )}
      {appraisal && !isCoded(view.mode) && offers(appraisal.next.mode) && (
        <Button
          class="button next-step"
          data-next={appraisal.next.mode}
          onClick={() => goOn(app, appraisal.next)}
        >
          {stepWords(appraisal.next)}
          <span aria-hidden="true">→</span>
        </Button>
      )}
      <div class="actions">
        <Button
          class={isCoded(view.mode) ? "button" : "button primary"}
          data-new
          onClick={() => newGame(app)}
        >
          {view.allowed.includes("new") ? t("new_game") : wayOn(view)}
        </Button>
        {record && (view.puzzle || view.sent.length > 0) && (
          <Button opensDialog onClick={() => app.open({ name: "review", record })}>
            {t("review")}
          </Button>
        )}
        {record && (
          <Button opensDialog onClick={() => shareResult(app, end)}>
            {t("share")}
          </Button>
        )}
      </div>
      <OtherGames />
    </section>
  );
}

/** Who took the round, if this challenge ends one of a match. A first even round is plain anyway. */
async function matchWords(app: App): Promise<Words | null> {
  const { view, chosen } = app;
  if (view.mode !== "challenge") return null;
  const answer = await readLetter(app, chosen.challenge);
  if (answer.error) return null;
  const { rounds, score } = answer.comparison;
  const versus = rounds[0]?.versus;
  if (!versus || (view.rival && rounds.length === 1)) return null;
  return () => `${t(`match.${versus}`)} · ${matchScore(score)}`;
}

function wayOn({ mode }: BoardView): string {
  if (HOME === "solo") return t("end.to_solo");
  return mode === HOME ? t("daily.past") : t(`mode.${HOME}`);
}

function figuresOf(
  { day, late }: BoardView,
  { master, mean, streak }: Appraisal,
): [string, string][] {
  const figures = [
    [t("end.master"), master],
    [t("end.mean"), mean && Number(mean.toFixed(1))],
    [t(day ? "end.day_streak" : "stats.streak"), (day ? !late : streak > 1) ? streak : null],
  ] as const;
  return figures.flatMap(([name, value]) => (value === null ? [] : [[name, numberText(value)]]));
}

function stepWords({ mode, level, grade }: Suggested): string {
  if (level) return t("next.level", { level: t(`level.${level}`) });
  return grade ? t("next.grade", { grade: t(`grade.${grade}`) }) : t(`next.${mode}`);
}
