/**
 * The one thing that the board has to say: above the keys or, as an invitation, on an empty sheet.
 * `bullscows/bridge/captions.py` chooses it, and here are its words. A remark on what the player has
 * just done takes the caption's place for a while.
 */
import type { ComponentChildren, VNode } from "preact";
import type { CaptionCode, Invitation as InvitationCode } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { handOf } from "../state/hands.ts";
import { spellingOf } from "../state/room-names.ts";
import { turnWords } from "../text/duel.ts";
import { rich, sentences, t } from "../text/i18n.ts";
import { finalStanding } from "../text/path.ts";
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
import { Meaning } from "../widgets/legend.tsx";
import { Clue } from "../widgets/marks.tsx";

export function Status({ app }: { app: App }): VNode {
  const remark = remarkOf(app);
  return (
    <div class="status">
      <p role="status" class="remark">
        {remark}
      </p>
      {!remark && (!app.coachIsOpen || app.view.lesson) && captionOf(app)}
    </div>
  );
}

/** The space under the rows. Someone whom a friend has sent here is shown how to read a clue. */
export function Invitation({ app, children }: { app: App; children: ComponentChildren }): VNode {
  const { view, career } = app;
  const words = !app.coachIsOpen && invitationOf(app);
  const isSentHere = view.invitation === "from_friend" || view.invitation === "room";
  const isInvited = words && isSentHere && !view.unknown && career?.audiences.includes("newcomer");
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
  const { entry, coaching, lostSecret } = session;
  if (lostSecret) return t("error.already_started");
  if (view.due !== "guess") return "";
  if (view.sent.includes(entry) && !view.changesHands)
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

export function invitationOf(app: App): string {
  const { invitation, unknown, mode } = app.view;
  if (!invitation) return "";
  return unknown ? t("sheet.opening", { mode }) : invitationWords(app, invitation);
}

function invitationWords({ view, career, settings }: App, code: InvitationCode): string {
  const { rules, friend, room, stop } = view;
  const ruled = { count: rules.digits, rules: rulesWords(rules) };
  if (code === "final") return career ? finalStanding(stop, career.path.next_score) : "";
  const word = room ? spellingOf(settings, room.word) : "";
  const toBeat =
    friend?.guesses && marked(t("status.friend", { count: friend.guesses }), friend.assisted);
  return sentences(t(`invitation.${code}`, { ...ruled, word }), toBeat);
}

/** The first of the view's captions that is for this player. */
function captionOf(app: App): VNode | null {
  const { view, career } = app;
  if (view.unknown) return null;
  if (view.whatIf) return <p>{t("what_if.about")}</p>;
  const caption = view.captions.find(
    ({ audience }) => audience === null || career?.audiences.includes(audience),
  );
  return caption ? captionWords(app, caption.code) : null;
}

function captionWords(app: App, code: CaptionCode): VNode | null {
  const { view, duel } = app;
  const { latest, rows } = view;
  switch (code) {
    case "turn":
      return (
        <p class="turn" data-seat={handOf(view)} data-last-try={duel?.last_try || undefined}>
          {duel && turnWords(duel, app.hiding, view.reader)}
        </p>
      );
    case "ask_clue":
    case "stuck":
    case "found_out":
      return <p class="question">{scoringWords(view)}</p>;
    case "attempt":
      return <p>{view.attempts.slice(-1).map((attempt) => attemptWords(view, attempt))}</p>;
    case "puzzle":
      return <p data-caption={code}>{sentences(t("caption.puzzle"), t("caption.wrong_try"))}</p>;
    case "puzzle_explained": {
      const fullest = rows.find(({ plus, minus }) => plus && minus) ?? rows[0];
      return <p>{sentences(t("caption.puzzle"), fullest && clueSentence(fullest))}</p>;
    }
    case "try_path":
      return (
        <p data-caption={code}>
          {t("caption.try_path")}{" "}
          <Button
            class="button small lesson-link"
            opensDialog
            onClick={() => app.open({ name: "path" })}
          >
            {t("path.offer")}
          </Button>
        </p>
      );
    case "clue":
    case "partial_clue":
      return (
        <p data-caption={code}>
          {latest &&
            rich(`caption.${code}`, { clue: <Clue {...latest} />, meaning: clueWords(latest) })}
        </p>
      );
    case "legend":
      return (
        <p class="legend">
          <Meaning kind="plus" /> <Meaning kind="minus" />
        </p>
      );
    default:
      return <p data-caption={code}>{t(`caption.${code}`)}</p>;
  }
}
