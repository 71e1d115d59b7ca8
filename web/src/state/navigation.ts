/** Which slot is on the board, by choice and after midnight, and the settings that go with it. */
import { FIRST_LEVEL, type Mode, type Wish } from "../engine/contract.ts";
import { type HouseRules, rulesName } from "../engine/house-rules.ts";
import { HOME, OFFERED } from "../engine/offers.ts";
import { modeOf, slotFor } from "../engine/slots.ts";
import { today } from "../platform/dates.ts";
import { settingsFor, type Values } from "../storage/settings.ts";
import { t } from "../text/i18n.ts";
import { addressFor, shownBefore } from "./address.ts";
import { takeAnswer } from "./answers.ts";
import type { App } from "./app.ts";
import { setFailure } from "./failures.ts";
import { type Cause, clockOf, watchForBreak } from "./hosting.ts";
import { Session } from "./session.ts";

interface Arrival {
  cause?: Cause;
  /** A player who goes on from a final screen always wishes for a fresh game. */
  wishes?: Wish[];
  /** The date on which the slot was chosen, if that was before a reload. */
  chosenOn?: string;
}

/** Parks the game on the board and shows another. */
export function show(app: App, slot: string, arrival: Arrival = {}): void {
  const { cause = "navigation", wishes = [], chosenOn = today() } = arrival;
  const previous: Session | undefined = app.session;
  app.hosting.cause = cause;
  app.session = sessionFor(app, OFFERED.modes.includes(modeOf(slot)) ? slot : homeSlot(app));
  app.chosenOn = chosenOn;
  app.notingIn = undefined;
  app.peeking = false;
  app.heldReply = null;
  app.heldBox = null;
  app.cheered = null;
  app.announcement = "";
  // It speaks of the game that was on the board.
  app.notices.delete("future_day");
  const isLeftInMenu = previous?.view.is_kept_in_menu && previous.view.mode !== app.view.mode;
  app.remark = isLeftInMenu ? () => t("practice.kept") : null;
  app.session.open(cause === "next" ? ["level", "fresh", ...wishes] : ["level", ...wishes]);
  choose(app, changesAmong(app, settingsFor(app.session.slot)));
  if (app.session !== previous) withdrawQuestion(app);
}

/** Shows a mode under the rules that the player has chosen, or with a change to them. */
export function showMode(
  app: App,
  mode: Mode,
  change: Partial<HouseRules> = {},
  arrival?: Arrival,
): void {
  const house = { ...app.house, ...change };
  // A daily's slot does not say all of it.
  app.services.settings.choose(changesAmong(app, change));
  show(app, slotFor(mode, house), arrival);
}

/** The daily on the board, as it is or was on another day. */
export function showDay(app: App, day: string): void {
  show(app, slotFor(app.view.mode, app.house, day));
}

export function homeSlot(app: App): string {
  return slotFor(HOME, app.session ? app.house : app.settings);
}

/** Only what the player has changed is stored, so that a host's defaults apply to the rest. */
export function changesAmong({ settings }: App, values: Partial<Values>): Partial<Values> {
  const isChange = ([name, value]: [string, unknown]): boolean =>
    settings[name as keyof Values] !== value;
  return Object.fromEntries(Object.entries(values).filter(isChange)) as Partial<Values>;
}

/** A link or midnight can bring another game while "Give up?" is open. Yes must not end that one. */
function withdrawQuestion(app: App): void {
  const question = app.dialogs.find(({ name }) => name === "confirm");
  if (question) app.close(question);
}

export function choose(app: App, values: Partial<Values>): void {
  const { settings, tab } = app.services;
  settings.choose(values);
  reopen(app);
  const { slot } = app.session;
  const atMap = app.dialogs[0]?.name === "path";
  tab.remember(
    { slot, chosenOn: app.chosenOn, notation: settings.notation },
    addressFor(slot, app.settings, tab.query(), atMap),
  );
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
    // Requests are answered in order, so an empty job ends after the opening.
    await app.services.requests.inTurn(async () => {});
  } while (awaited !== app.session);
}

/** Queued behind the opening of the game, so it runs while the player thinks. */
export function warm(app: App): void {
  const { rules, rival } = app.view;
  const level = rival?.level ?? (rival && app.settings.level) ?? FIRST_LEVEL;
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
  showDay(app, today());
  session.moveTo(app.session);
  app.draw();
}

export function sessionFor(app: App, slot: string): Session {
  const known = app.sessions.get(slot);
  if (known) return known;
  const session: Session = new Session(slot, {
    ...app.services,
    preferences: () => ({
      grade: app.settings.grade,
      level: app.settings.level ?? FIRST_LEVEL,
      count: app.settings.countAid,
      aids_since: app.settings.aidsIn === slot ? 0 : app.settings.aidsSince,
      clock: clockOf(app),
      offered: OFFERED,
    }),
    answered(answer) {
      setFailure(app, session, null);
      takeAnswer(app, answer);
      followDate(app);
    },
    redirected: app.services.followRedirect,
    failed(refusal, action) {
      const matters = (): boolean => app.session === session;
      if (!action) setFailure(app, session, { refusal, matters, retry: () => session.open() });
      else if (matters()) app.notices.set("internal", () => t("error.internal"));
      app.draw();
    },
  });
  loadStored(app, session);
  app.sessions.set(slot, session);
  return session;
}

/** A reloaded tab that had typed nothing takes up no other's entry. */
export function loadStored({ services }: App, session: Session): void {
  session.load(shownBefore(services.tab)?.slot !== session.slot);
}
