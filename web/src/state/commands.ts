/** Sending a move, and what the player can do to a whole game: choose, replace or end it. */
import { type Command, type Grade, WORST_COUNT } from "../engine/contract.ts";
import { gameAndLength, type HouseRules } from "../engine/house-rules.ts";
import { HOME } from "../engine/offers.ts";
import { declared } from "../engine/slots.ts";
import type { Seen } from "../storage/draft.ts";
import { playerName } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import { landReply } from "./held-reply.ts";
import { watchForBreak } from "./hosting.ts";
import { seenIn } from "./moves.ts";
import { changesAmong, choose, followDate, show, showMode } from "./navigation.ts";

/** Whatever was held back or out of date is shown first, so that the move is for what is seen. */
export function catchUp(app: App): void {
  followDate(app);
  landReply(app);
}

/** Without `seen`, the move is for the turn on the board. */
export function command(app: App, given: Command, seen?: Seen): void {
  catchUp(app);
  app.peeking = false;
  if (given.type === "new") app.hosting.cause = "next";
  if (seen || !app.view.ending) app.session.send(given, seen);
  watchForBreak(app);
  app.say();
}

export function rename(app: App, seat: number, name: string): void {
  app.session.drafts.write({ names: app.duel?.names.with(seat, name) });
  app.draw();
}

export function chooseGrade(app: App, grade: Grade): void {
  const { ending, untouched } = app.view;
  choose(app, { grade });
  app.session.open(["grade"]);
  const waits = !ending && !untouched;
  app.say(waits ? () => t("status.next_puzzle", { grade: t(`grade.${grade}`) }) : null);
}

export function newGame(app: App): void {
  // A result that was being held back must be seen before it is replaced.
  const wasPlaying = !app.view.ending;
  landReply(app);
  const { view, session } = app;
  if (wasPlaying && view.ending) return;
  const agreed = (): void => command(app, { type: "new" }, seenIn(view));
  // The engine has yet to hear of a move that waits.
  const hasWaitingMove = !view.untouched && !view.ending && session.draft.waiting.length > 0;
  const lost = view.discarding ?? (hasWaitingMove && (view.sent[0] ? "text" : "notes"));
  if (lost) {
    const text = (): string => t(`discard.${lost}`);
    app.open({ name: "confirm", title: "discard.title", text, yes: "discard.yes", agreed });
  } else {
    agreed();
  }
}

/** After a game that has no second. A page with only the daily has its past days to go on to. */
export function goHome(app: App): void {
  if (app.view.mode === HOME) app.open({ name: "daily" });
  else showMode(app, HOME, gameAndLength(app.rules), { cause: "next" });
}

export function rematch(app: App): void {
  app.hosting.cause = "next";
  if (!app.session.awaits("rematch")) app.session.send({ type: "rematch" });
  app.say(app.engine.state === "ready" ? null : () => t("status.wait"));
}

/** Against the same rival, whichever has been chosen meanwhile. */
export function raceAgain(app: App): void {
  const { rival, choices } = app.view;
  if (choices.includes("level") && rival) choose(app, changesAmong(app, { level: rival.level }));
  newGame(app);
}

/** What was on the board before the player began to change the rules. */
export interface BeforeChange {
  slot: string;
  house: HouseRules;
}

/**
 * Goes over to other rules, or the other game, in the nearest way of playing that they have. The
 * game from `before` comes back when its rules do. One that is under way and has rules of its own,
 * such as a daily, stays on the board, since no change of rules would lead back to it.
 */
export function changeRules(app: App, change: Partial<HouseRules>, before?: BeforeChange): void {
  const { mode, untouched, ending } = app.view;
  const house = { ...app.house, ...gameAndLength(app.rules), ...change };
  const names = ["zero", "repeats", "colors", "colorRepeats"] as const;
  if (before && names.every((name) => house[name] === before.house[name])) {
    app.services.settings.choose(changesAmong(app, change));
    show(app, before.slot);
    return;
  }
  const followsRules = declared(mode).named_by === "rules";
  const isInterrupted = before && !untouched && !ending;
  if (isInterrupted && !followsRules) {
    choose(app, changesAmong(app, change));
    app.say(() => t("rules.later"));
    return;
  }
  showMode(app, followsRules ? mode : HOME, { ...gameAndLength(app.rules), ...change });
  if (isInterrupted) app.say(() => t("rules.kept"));
}

export function giveUp(app: App): void {
  catchUp(app);
  const { view } = app;
  const { duel } = view;
  if (view.ending) return;
  const agreed = (): void => command(app, { type: "give_up" }, seenIn(view));
  const text = (): string =>
    t(`give_up.${view.giving_up}`, {
      name: duel ? playerName(duel, duel.turn) : "",
      worst: WORST_COUNT,
    });
  const yes = duel ? "give_up" : "give_up.yes";
  app.open({ name: "confirm", title: "give_up.title", text, yes, agreed });
}
