/** Which slot is on the board: at first, by choice, and after midnight. */

import type { RulesView } from "../engine/contract.ts";
import { hasColors, rulesOf } from "../engine/house-rules.ts";
import { HOME, OFFERED } from "../engine/offers.ts";
import { declared, isDaily, isFree, isLesson, rulesName, slotOf } from "../engine/slots.ts";
import { today } from "../platform/dates.ts";
import { type Chosen, chosenIn, type Values, validSettings } from "../storage/settings.ts";
import { t } from "../text/i18n.ts";
import { addressFor, asksForMap, requested, shownBefore } from "./address.ts";
import { takeAnswer } from "./answers.ts";
import type { App } from "./app.ts";
import { type Cause, clockOf, watchForBreak } from "./hosting.ts";
import { Session } from "./session.ts";

/** Shows what the address, this tab's past or the settings ask for. */
export function showFirst(app: App): void {
  const { tab, settings } = app.services;
  app.settings = settings.read();
  const [asked, before] = [requested(tab.query()), shownBefore(tab)];
  const wantsMap = !before && asksForMap(tab.query());
  const selection = { ...app.settings, ...asked, ...before };
  app.beforeLesson = before?.beforeLesson ? validSettings(before.beforeLesson) : null;
  app.gradeAsked = !before && !!asked.grade;
  for (const session of app.sessions.values()) loadStored(app, session);
  if (isDaily(selection.mode) && !before && !asked.day) {
    // A new visit opens today's daily, unless it merely comes back to one that is half played.
    const { phase, sent, unknown } = sessionFor(app, selection).view;
    const hasPlayed = "mode" in tab.before;
    const begun = phase === "play" && (sent.length > 0 || (unknown && hasPlayed));
    if (!begun || (asked.mode && !hasPlayed) || selection.day > today()) selection.day = "";
  }
  const chosenOn = before?.chosenOn ?? ((!asked.day && selection.day) || today());
  const page = wantsMap ? { name: "path" as const } : before?.page;
  show(app, selection, "navigation", chosenOn);
  followDate(app);
  if (page) app.open(page);
  if (page?.name === "path") choose(app, {});
}

/** Parks the game on the board and shows another. */
export function show(
  app: App,
  change: Partial<Chosen>,
  cause: Cause = "navigation",
  chosenOn = today(),
): void {
  app.hosting.cause = cause;
  const chosen = chosenIn({ ...app.chosen, ...change });
  if (!OFFERED.modes.includes(chosen.mode)) chosen.mode = HOME;
  if (declared(chosen.mode).needs.includes("digits")) chosen.game = "digits";
  const previous = app.session;
  const left = previous?.view;
  app.session = sessionFor(app, chosen);
  app.chosen = { ...chosen, day: app.session.selection.day };
  app.chosenOn = chosenOn;
  app.levelAsked = true;
  app.freshAsked = cause === "next";
  app.notingIn = undefined;
  app.peeking = false;
  app.heldReply = null;
  app.heldBox = null;
  const leavesPractice =
    left &&
    !declared(left.mode).counts &&
    !isLesson(left.mode) &&
    !left.ending &&
    left.mode !== chosen.mode;
  app.remark = leavesPractice ? () => t("practice.kept") : null;
  app.announcement = "";
  const changed = Object.entries(app.chosen).filter(
    ([name, value]) => app.settings[name as keyof Chosen] !== value && (name !== "day" || value),
  );
  choose(app, Object.fromEntries(changed));
  if (app.session !== previous) withdrawQuestion(app);
}

/** A link or midnight can bring another game while "Give up?" is open. Yes must not end that one. */
function withdrawQuestion(app: App): void {
  const question = app.dialogs.find(({ name }) => name === "confirm");
  if (question) app.close(question);
}

export function choose(app: App, values: Partial<Values>): void {
  const { settings, tab } = app.services;
  if ("placeNotes" in values) app.session.drafts.write({ gridIn: null });
  settings.choose(values);
  reopen(app);
  const { chosen, chosenOn, session } = app;
  const atMap = app.dialogs[0]?.name === "path";
  const query = addressFor({ ...app.settings, ...chosen }, tab.query(), atMap);
  tab.remember({ ...chosen, chosenOn, slot: session.slot }, query);
  warm(app);
}

/** Takes in whatever changed in storage or the settings. */
export function reopen(app: App): void {
  app.settings = app.services.settings.read();
  app.services.language.follow(app.settings.language);
  app.session.open();
  watchForBreak(app);
  app.draw();
}

/** A link names a slot that may turn out to stand for another, which must then open too. */
export async function untilGameIsOpen(app: App): Promise<void> {
  let awaited: Session;
  do {
    awaited = app.session;
    await awaited.untilOpened();
  } while (awaited !== app.session);
}

/** Queued behind the opening of the game, so it runs while the player thinks. */
export function warm(app: App): void {
  const { rules, opponent, scoring } = app.view;
  const computer = scoring ?? opponent;
  const level = computer ? (computer.level ?? app.settings.level) : "medium";
  if (app.engine.state === "ready")
    void app.services.requests.ask("warm", { rules: rulesName(rules), level });
}

/** Whether the daily on the board was today's when it was chosen, and midnight has passed since. */
export function isOvernight({ view, chosenOn }: App): boolean {
  return view.day === chosenOn && chosenOn < today();
}

/** Such a daily becomes today's, unless it is begun. */
export function followDate(app: App): void {
  const { session, view } = app;
  if (!isOvernight(app) || !view.untouched || session.draft.waiting.length > 0) return;
  show(app, { day: today() });
  session.moveTo(app.session);
  app.draw();
}

/** Whether the host has left out this game or length. If so, the player is told. */
export function turnsAway(app: App, rules: RulesView): boolean {
  const game = hasColors(rules) ? "colors" : "digits";
  if (OFFERED.games.includes(game) && OFFERED.lengths.includes(rules.digits)) return false;
  app.notices.set("bad_code", () => t("challenge.not_offered"));
  return true;
}

/** Only the engine knows a challenge's rules, or the grade or level of the game that was parked. */
function checkOpened(app: App): void {
  const { session, view, settings } = app;
  if (view.id === null || view.lesson) return;
  if (view.mode !== HOME && turnsAway(app, view.rules)) {
    show(app, { mode: HOME, challenge: "" });
  } else if (!isFree(view.mode)) {
    if (app.freshAsked && view.ending && view.allowed.includes("new"))
      session.send({ type: "new" });
  } else if (app.gradeAsked && declared(view.mode).graded && view.grade !== settings.grade) {
    if (view.ending || (view.untouched && !session.entry)) session.send({ type: "new" });
  } else if (app.levelAsked && view.untouched && view.scoring?.level) {
    // It was dealt with a level, and has no set-up in which to change that.
    if (view.scoring.level !== settings.level && !session.entry) session.send({ type: "new" });
  }
  app.gradeAsked = app.levelAsked = app.freshAsked = false;
}

function sessionFor(app: App, chosen: Chosen): Session {
  const { mode, challenge } = chosen;
  const [rules, day] = isDaily(mode)
    ? [String(declared(mode).length ?? chosen.digits), chosen.day || today()]
    : [rulesName(rulesOf(chosen)), ""];
  const selection = { mode, rules, day, challenge };
  const known = app.sessions.get(slotOf(selection));
  if (known) return known;
  const session = new Session(selection, {
    ...app.services,
    preferences: () => ({
      grade: app.settings.grade,
      level: app.settings.level,
      count: app.settings.countAid,
      aids_since: app.settings.aidsIn === slotOf(selection) ? 0 : app.settings.aidsSince,
      clock: clockOf(app),
    }),
    answered(answer) {
      takeAnswer(app, answer);
      checkOpened(app);
      followDate(app);
    },
    failed: app.services.recover,
  });
  loadStored(app, session);
  app.sessions.set(session.slot, session);
  return session;
}

/** A reloaded tab that had typed nothing takes up no other's entry. */
function loadStored({ services }: App, session: Session): void {
  session.load(shownBefore(services.tab)?.slot !== session.slot);
}
