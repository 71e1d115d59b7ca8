/** The final screen. It takes the keypad's place, so the clues stay in view. */

import type { VNode } from "preact";
import {
  type Appraisal,
  type Ending,
  type MatchView,
  ROOM_SECRETS,
  type Suggested,
} from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { HOME, OFFERED } from "../engine/offers.ts";
import { declared, isPlain } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { goOn, newGame } from "../state/commands.ts";
import { goOnInRoom } from "../state/friends.ts";
import { shareResult } from "../state/sharing.ts";
import { friendName, matchScore } from "../text/duel.ts";
import { endingWords, namesMaster, occasionWords } from "../text/endings.ts";
import { numberText, t } from "../text/i18n.ts";
import { spelled } from "../text/symbols.ts";
import { headline } from "../text/words.ts";
import { useAnswers } from "../widgets/asking.ts";
import { Button, Figures, OtherGames } from "../widgets/controls.tsx";
import { Written } from "../widgets/marks.tsx";
import { PenMark } from "./pen.tsx";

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
  const match = answer && !answer.error ? matchWords(view, answer) : null;
  const withFriends = stepWithFriends(app, end);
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
        <PenMark outcome={outcome} rated={rated && record !== null} stars={appraisal?.stars} />
      </div>
      <p class="detail" role="status">
        {occasion && !app.remark && <strong>{occasion} </strong>}
        {app.remark?.() ?? (match ? <strong>{match}</strong> : endingWords(view, end, appraisal))}
      </p>
      {figures.length > 0 && <Figures items={figures} />}
      {withFriends && (
        <Button class="button primary next-step" data-next={view.mode} onClick={withFriends.take}>
          {withFriends.words}
          <span aria-hidden="true">→</span>
        </Button>
      )}
      {appraisal && !withFriends && OFFERED.modes.includes(appraisal.next.mode) && (
        <Button
          class="button quiet next-step"
          data-next={appraisal.next.mode}
          onClick={() => goOn(app, appraisal.next)}
        >
          {stepWords(appraisal.next)}
          <span aria-hidden="true">→</span>
        </Button>
      )}
      <div class="actions">
        <Button
          class={withFriends ? "button" : "button primary"}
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

/** What leads on from a game that friends play too. */
function stepWithFriends(app: App, end: Ending): { words: string; take(): void } | null {
  const { room, mode } = app.view;
  const { named_by, from_friend } = declared(mode);
  if (room) {
    const words = t(room.number < ROOM_SECRETS ? "room.next" : "room.to_card");
    return { words, take: () => void goOnInRoom(app, room.word) };
  }
  if (from_friend)
    return {
      words: t("match.send_back"),
      take: () => app.open({ name: "match", id: app.session.slot }),
    };
  return named_by === "code" ? { words: t("match.send"), take: () => shareResult(app, end) } : null;
}

/** Who took the latest round of the match. A first even round is plain anyway. */
function matchWords(view: BoardView, match: MatchView): string | null {
  const versus = match.rounds[0]?.versus;
  if (!versus || (view.rival && match.rounds.length === 1)) return null;
  const result = t(`match.${versus}`, { name: friendName(match) });
  return t("match.result", { result, score: matchScore(match) });
}

function wayOn({ mode }: BoardView): string {
  if (isPlain(HOME)) return t("end.to_solo");
  return mode === HOME ? t("daily.past") : t(`mode.${HOME}`);
}

function figuresOf(view: BoardView, appraisal: Appraisal): [string, string][] {
  const [{ day, late }, { master, mean, streak }] = [view, appraisal];
  const figures = [
    [t("end.master"), namesMaster(view, appraisal) ? null : master],
    [t("end.mean"), mean && Number(mean.toFixed(1))],
    [t(day ? "end.day_streak" : "stats.streak"), (day ? !late : streak > 1) ? streak : null],
  ] as const;
  return figures.flatMap(([name, value]) => (value === null ? [] : [[name, numberText(value)]]));
}

function stepWords({ mode, level, grade }: Suggested): string {
  if (level) return t("next.level", { level: t(`level.${level}`) });
  return grade ? t("next.grade", { grade: t(`grade.${grade}`) }) : t(`next.${mode}`);
}
