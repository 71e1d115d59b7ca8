/** Which slot is on the board: at first, by choice, after midnight, and when one will not open. */

import type { Refusal, RulesView } from "../engine/contract.ts";
import { rulesName, slotOf } from "../engine/early.ts";
import { hasColors, like, rulesOf } from "../engine/house-rules.ts";
import { HOME, offers } from "../engine/offers.ts";
import { today } from "../platform/dates.ts";
import { type Chosen, chosenIn, type Values } from "../storage/settings.ts";
import { t } from "../text/i18n.ts";
import { keepAddress, requested, shownBefore, tab, tabHasPlayed } from "./address.ts";
import { takeAnswer } from "./answers.ts";
import type { App } from "./app.ts";
import { clockOf } from "./hosting.ts";
import { readLetter } from "./letters.ts";
import { Session } from "./session.ts";

/** Whether the address asks for a grade of puzzle, and the parked one has yet to be seen. */
let gradeAsked = false;

/** Shows what the address, this tab's past or the settings ask for. */
export function showFirst(app: App): void {
  app.settings = app.services.settings.read();
  const [asked, before] = [requested(), shownBefore()];
  const selection = { ...app.settings, ...asked, ...before };
  gradeAsked = !before && !!asked.grade;
  if (selection.mode === "daily" && !before) {
    // A new visit opens today's daily, unless it merely comes back to one that is half played.
    const { phase, sent, unknown } = sessionFor(app, selection).view;
    const begun = phase === "play" && (sent.length > 0 || (unknown && tabHasPlayed()));
    if (!begun || (asked.mode && !tabHasPlayed())) selection.day = "";
  }
  show(app, selection, before?.chosenOn ?? (selection.day || today()));
  followDate(app);
  if (before?.comparing) app.open({ name: "comparison", code: before.comparing });
}

/** Parks the game on the board and shows another. */
export function show(app: App, change: Partial<Chosen>, chosenOn = today()): void {
  const chosen = chosenIn({ ...app.chosen, ...change });
  if (!offers(chosen.mode)) chosen.mode = HOME;
  if (chosen.mode === "daily") chosen.game = "digits";
  app.session = sessionFor(app, chosen);
  app.chosen = { ...chosen, day: app.session.selection.day };
  app.chosenOn = chosenOn;
  app.notingIn = undefined;
  app.peeking = false;
  app.suspense = null;
  app.remark = null;
  app.announcement = "";
  const changed = Object.entries(app.chosen).filter(
    ([name, value]) => app.settings[name as keyof Chosen] !== value && (name !== "day" || value),
  );
  choose(app, Object.fromEntries(changed));
}

export function choose(app: App, values: Partial<Values>): void {
  if ("placeNotes" in values) app.session.redraft({ gridIn: null });
  app.services.settings.choose(values);
  reopen(app);
  keepAddress(app.chosen, app.settings, app.chosenOn);
  warm(app);
}

/** Takes in whatever changed in storage or the settings. */
export function reopen(app: App): void {
  app.settings = app.services.settings.read();
  app.session.open();
  app.draw();
}

/** Queued behind the opening of the game, so it runs while the player thinks. */
export function warm(app: App): void {
  const { rules, opponent } = app.view;
  const level = opponent ? (opponent.level ?? app.settings.level) : "medium";
  if (app.engine.state === "ready")
    void app.services.ask("warm", { rules: rulesName(rules), level });
}

/** Whether the daily on the board was today's when it was chosen, and midnight has passed since. */
export function isOvernight({ view, chosenOn }: App): boolean {
  return view.day === chosenOn && chosenOn < today();
}

/** Such a daily becomes today's, unless it is begun. */
export function followDate(app: App): void {
  const { session, view } = app;
  if (!isOvernight(app) || !view.untouched || session.waiting.length > 0) return;
  show(app, { day: today() });
  session.handOver(app.session);
  app.draw();
}

/** The answer may be long in coming, and by then the player may have chosen something else. */
export async function openChallenge(
  app: App,
  text: string,
  stillWanted: () => boolean,
): Promise<Refusal | null> {
  const answer = await readLetter(app, text);
  if (answer.error) return answer.error;
  app.services.store.write(answer.changes);
  if (!stillWanted()) return null;
  const { code, comparison } = answer;
  if (turnsAway(app, comparison.rules)) {
    if (app.view.unknown === "length") show(app, { mode: "solo", challenge: "" });
    return null;
  }
  const game = hasColors(comparison.rules) ? "colors" : "digits";
  // The page is worded for the game on the board, and a challenge that never opened must leave it.
  if (code) show(app, { mode: "challenge", challenge: code });
  else if (app.view.unknown === "length" || hasColors(app.view.rules) !== (game === "colors"))
    show(app, { mode: "solo", challenge: "", game });
  if (!code || comparison.rounds.length > 0)
    app.open({ name: "comparison", code: comparison.code });
  return null;
}

/** A slot that will not open: a letter, a code that is mistyped or known already, or a day yet to come. */
async function recover(app: App, session: Session, { code }: Refusal): Promise<void> {
  const { mode, challenge } = session.selection;
  if (session !== app.session) return;
  if (code === "future_day") {
    show(app, { day: today() });
  } else if (mode !== "challenge" || code === "internal") {
    app.notices.set("internal", () => t("error.internal"));
  } else {
    const failure = await openChallenge(app, challenge, () => session === app.session);
    if (failure) {
      const notice = failure.code === "newer_code" ? "newer_code" : "bad_code";
      app.notices.set(notice, () => t(`error.${notice}`));
      show(app, { mode: "solo", challenge: "" });
    }
    if (app.view.mode !== mode) session.abandon();
  }
  if (session !== app.session && app.view.mode === mode) session.handOver(app.session);
  app.draw();
}

/** Whether the host has left out this game or length. If so, the player is told. */
function turnsAway(app: App, rules: RulesView): boolean {
  if (Object.values(like(rules)).every(offers)) return false;
  app.notices.set("bad_code", () => t("challenge.not_offered"));
  return true;
}

/** Only the engine knows a challenge's rules, or the grade of the puzzle that was parked. */
function checkOpened(app: App): void {
  const { session, view, settings } = app;
  if (view.unknown) return;
  if (view.mode !== HOME && turnsAway(app, view.rules)) {
    show(app, { mode: "solo", challenge: "" });
  } else if (gradeAsked && view.mode === "puzzle" && view.grade !== settings.grade) {
    if (view.ending || (view.untouched && !session.entry)) session.send({ type: "new" });
  }
  gradeAsked = false;
}

function sessionFor(app: App, chosen: Chosen): Session {
  const { mode, challenge } = chosen;
  const [rules, day] =
    mode === "daily"
      ? [String(chosen.digits), chosen.day || today()]
      : [rulesName(rulesOf(chosen)), ""];
  const selection = { mode, rules, day, challenge };
  const { ask, store } = app.services;
  const session =
    app.sessions.get(slotOf(selection)) ??
    new Session(selection, {
      ask,
      store,
      tab,
      preferences: () => ({
        grade: app.settings.grade,
        count: app.settings.countAid,
        clock: clockOf(app),
      }),
      answered(answer) {
        takeAnswer(app, answer);
        checkOpened(app);
        followDate(app);
      },
      failed: (...failure) => void recover(app, ...failure),
    });
  app.sessions.set(session.slot, session);
  return session;
}
