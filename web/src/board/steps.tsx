/** Where a final screen leads. */
import type { VNode } from "preact";
import { type Appraisal, type Ending, ROOM_SECRETS, type Suggested } from "../engine/contract.ts";
import { FEATURES, OFFERED } from "../engine/offers.ts";
import { stopAt } from "../engine/path.ts";
import { declared, isDaily } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { goOn } from "../state/commands.ts";
import { goOnInRoom } from "../state/friends.ts";
import { openStop } from "../state/lessons.ts";
import { shareResult } from "../state/sharing.ts";
import { inColors, t } from "../text/i18n.ts";
import { stopName } from "../text/path.ts";
import { Button } from "../widgets/controls.tsx";
import { todayIn } from "./daily.tsx";

interface Step {
  to: string;
  words: string;
  take(): void;
}

export function StepButton({ step, isMain }: { step: Step; isMain?: boolean }): VNode {
  return (
    <Button
      class={`button next-step ${isMain ? "primary" : "quiet"}`}
      data-next={step.to}
      onClick={step.take}
    >
      {step.words}
      <span aria-hidden="true">→</span>
    </Button>
  );
}

function toStop(app: App, stop: number, words = t("next", { name: stopName(stop) })): Step {
  return { to: "path", words, take: () => openStop(app, stop, "next") };
}

/** The screen's main button, after a stop that was done or a game that friends play too. */
export function leadingStep(app: App, end: Ending): Step | null {
  const { room, mode: to, stop } = app.view;
  const { named_by, from_friend } = declared(to);
  const isDone = end.outcome === "solved" || end.outcome === "won";
  if (stop && isDone && stopAt(stop + 1)) return toStop(app, stop + 1);
  if (room) {
    const words = t(room.number < ROOM_SECRETS ? "room.next" : "room.to_card");
    return { to, words, take: () => void goOnInRoom(app, room.word) };
  }
  if (from_friend) {
    const take = (): void => app.open({ name: "match", id: app.session.slot });
    return { to, words: t("match.send_back"), take };
  }
  const take = (): void => shareResult(app, end);
  return named_by === "code" ? { to, words: t("match.send"), take } : null;
}

/** The path's next stop, and what the result suggests if that is more than another kind of game. */
export function otherSteps(app: App, appraisal: Appraisal | null): Step[] {
  const { view, career } = app;
  if (view.stop) return stopAt(view.stop + 1) ? [toStop(app, view.stop + 1)] : [];
  const { next: stop, stars = [] } = (FEATURES.path && !inColors() && career?.path) || {};
  const onPath =
    stop && toStop(app, stop, t(stars.some(Boolean) ? "path.go" : "path.offer", { stop }));
  const next = appraisal && (otherDaily(app) ?? appraisal.next);
  const isWorthy = next && (!onPath || next.level || next.grade || isDaily(next.mode));
  const suggested = isWorthy &&
    OFFERED.modes.includes(next.mode) && {
      to: next.mode,
      words: suggestionWords(next),
      take: () => goOn(app, next),
    };
  return [suggested, onPath].filter((step): step is Step => Boolean(step));
}

/** After today's number, today's puzzle. */
function otherDaily(app: App): Suggested | null {
  const mode = "daily-puzzle";
  const isDue = app.view.day && todayIn(app, "daily") === "done" && todayIn(app, mode) === "open";
  return isDue && OFFERED.modes.includes(mode) ? { mode, level: null, grade: null } : null;
}

function suggestionWords({ mode, level, grade }: Suggested): string {
  if (level) return t("next.level", { level: t(`level.${level}`) });
  return grade ? t("next.grade", { grade: t(`grade.${grade}`) }) : t(`next.${mode}`);
}
