/** The one thing that the board has to say: above the keys or, as an invitation, on an empty sheet. */
import type { ComponentChildren, VNode } from "preact";
import type { RowView } from "../engine/contract.ts";
import { dueIn } from "../engine/early.ts";
import { FEATURES } from "../engine/offers.ts";
import { declared, isPassedOn, isPlain } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { handOf } from "../state/hands.ts";
import { spellingOf } from "../state/room-names.ts";
import { turnWords } from "../text/duel.ts";
import { cluePart, inColors, inPins, rich, sentences, t } from "../text/i18n.ts";
import { questionWords } from "../text/lessons.ts";
import { matchStanding } from "../text/path.ts";
import { rulesWords } from "../text/rules.ts";
import { written } from "../text/symbols.ts";
import {
  attemptWords,
  clueSentence,
  clueWords,
  marked,
  misfitWords,
  scoringWords,
} from "../text/words.ts";
import { Button } from "../widgets/controls.tsx";
import { Examples } from "../widgets/examples.tsx";
import { Clue } from "../widgets/marks.tsx";
import { Words } from "../widgets/words.tsx";

/** The rounds after which a newcomer is shown the notes, how to copy a guess, and the path. */
const [NOTES_ROUND, COPY_ROUND, STUCK_ROUND] = [3, 5, 9];

export function Status({ app }: { app: App }): VNode {
  // A question that is answered by marks stays in view, and its remarks stand beside Check.
  const remark = dueIn(app.view) === "mark" ? "" : remarkOf(app);
  return (
    <div class="status">
      <p role="status" class="remark">
        {remark}
      </p>
      {!remark && !invitationOf(app) && (!app.coachIsOpen || app.view.lesson) && prompt(app)}
    </div>
  );
}

/** The space under the rows. Someone whom a friend has sent here is shown how to read a clue. */
export function Invitation({ app, children }: { app: App; children: ComponentChildren }): VNode {
  const { view, career } = app;
  const words = !remarkOf(app) && !app.coachIsOpen && invitationOf(app);
  const isInvited = words && isPassedOn(view.mode) && !view.unknown && career?.newcomer;
  return (
    <div class="margin" data-invited={isInvited || undefined}>
      {words && <p class="invitation">{words}</p>}
      {isInvited && <Examples view={view} most={1} />}
      {children}
    </div>
  );
}

function remarkOf(app: App): string {
  if (app.heldReply?.lastTry) return t("status.last_try");
  if (app.remark) return app.remark();
  if (app.heldBox !== null) return t("status.swap");
  return app.noting ? t("status.noting") : warning(app) || wait(app);
}

function warning({ session, view, settings }: App): string {
  const { entry, coaching, lostSecret, awaitsTurn } = session;
  if (lostSecret) return t("error.already_started");
  if (dueIn(view) !== "guess") return "";
  if (view.sent.includes(entry) && !awaitsTurn)
    return t("error.already_sent", { number: written(entry) });
  const { misfit } = coaching;
  return settings.fitAid && misfit?.number === entry ? misfitWords(view, misfit) : "";
}

/** Whatever was asked before Python is ready shows that it waits. */
function wait({ session, engine }: App): string {
  const type = session.draft.waiting.at(-1)?.command.type;
  if (engine.state === "ready" || !type) return "";
  const asks = type === "random" || type === "give_up" || type === "hint";
  return sentences(t("status.wait"), t(asks ? `status.wait.${type}` : "status.wait.move"));
}

function invitationOf({ view, career, settings }: App): string {
  const { mode, duel, phase, sent, rows, rules, rival, stop } = view;
  if (phase === "over" || duel || sent.length + rows.length > 0) return "";
  if (view.unknown) return t("sheet.opening", { mode });
  const match = career && matchStanding(stop, career.path.next_score);
  if (phase === "setup") return match || t("sheet.empty_race");
  const ruled = { count: rules.digits, rules: rulesWords(rules) };
  if (view.scoring) return t(view.opponent ? "think.race" : "think.begin", ruled);
  if (view.room) return t("room.begin", { ...ruled, word: spellingOf(settings, view.room.word) });
  const toBeat =
    rival?.guesses && marked(t("status.rival", { count: rival.guesses }), rival.assisted);
  return sentences(t("sheet.empty", { mode, ...ruled }), toBeat);
}

function prompt(app: App): VNode | null {
  const { view, duel } = app;
  const [attempt, isNew] = [view.attempts.at(-1), app.career?.newcomer];
  if (view.unknown) return null;
  if (duel) {
    return (
      <p class="turn" data-seat={handOf(view)} data-last-try={duel.last_try || undefined}>
        {turnWords(duel, app.hiding, view.reader)}
      </p>
    );
  }
  if (view.lesson) {
    return (
      <p class="question" aria-live="polite">
        <Words said={questionWords(view.lesson)} />
      </p>
    );
  }
  if (view.pencil) return <p>{t("pencil.about")}</p>;
  if (dueIn(view) !== "guess") return <p class="question">{scoringWords(view)}</p>;
  if (attempt) return <p>{attemptWords(view, attempt)}</p>;
  if (view.puzzle) {
    const fullest = view.rows.find(({ plus, minus }) => plus && minus) ?? view.rows[0];
    return <p>{sentences(t("status.puzzle"), isNew && fullest && clueSentence(fullest))}</p>;
  }
  if (view.untouched && !declared(view.mode).counts) return <p>{t("practice.new_secret")}</p>;
  if (view.par === view.rows.length + 1) return <p data-last-in-par>{t("status.par")}</p>;
  if (isStuck(app)) {
    return (
      <p>
        {t("path.stuck")}{" "}
        <Button class="lesson-link" opensDialog onClick={() => app.open({ name: "path" })}>
          {t("path.offer")}
        </Button>
      </p>
    );
  }
  if (isNew && view.latest) return <p data-tutor>{lesson(app, view.latest)}</p>;
  return (
    <p class="legend">
      <Meaning kind="plus" /> <Meaning kind="minus" />
    </p>
  );
}

/** Deep in a plain game, and yet to set foot on the path. */
function isStuck({ view, career }: App): boolean {
  const isNew = FEATURES.path && !inColors() && career?.path.stars.some(Boolean) === false;
  return isNew && isPlain(view.mode) && view.rows.length >= STUCK_ROUND;
}

/** In the player's first games: what the newest clue means or, now and then, a way to work. */
function lesson({ view: { rows, notes } }: App, row: RowView): ReturnType<typeof rich<VNode>> {
  const found = row.plus + row.minus;
  if (notes.every((mark) => mark === "none") && rows.length >= NOTES_ROUND) {
    if (found === row.guess.length) return t("tutor.ring");
    if (found > 0 && rows.length === NOTES_ROUND) return t("tutor.notes");
  }
  if (found > 0 && rows.length === COPY_ROUND) return t("tutor.copy");
  const isPartial = found > 0 && row.minus < row.guess.length;
  const values = { clue: <Clue {...row} />, meaning: clueWords(row) };
  return rich(isPartial ? "tutor.unsaid" : "tutor.plain", values);
}

export function Meaning({ kind }: { kind: "plus" | "minus" }): VNode {
  return (
    <span>
      {inPins() ? (
        <Clue plus={0} minus={0} {...{ [kind]: 1 }} />
      ) : (
        <b class={`clue ${kind}`}>{cluePart(kind, 1)}</b>
      )}{" "}
      {t(`legend.${kind}`)}
    </span>
  );
}
