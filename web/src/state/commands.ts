/** Sending a move, and what the player can do to a whole game: choose, replace or end it. */
import {
  type Command,
  type Grade,
  type Level,
  type Suggested,
  WORST_COUNT,
} from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { gameAndLength, type HouseRules } from "../engine/house-rules.ts";
import { HOME } from "../engine/offers.ts";
import { isFree, isPassedOn } from "../engine/slots.ts";
import { today } from "../platform/dates.ts";
import type { Position } from "../storage/drafts.ts";
import type { Chosen } from "../storage/settings.ts";
import { playerName } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import { isMarked } from "./hands.ts";
import { landReply } from "./held-reply.ts";
import { type Cause, watchForBreak } from "./hosting.ts";
import { positionOf } from "./moves.ts";
import { choose, followDate, show } from "./navigation.ts";

/** Whatever was held back or out of date is shown first, so that the move is for what is seen. */
export function catchUp(app: App): void {
  followDate(app);
  landReply(app);
}

/** Without `seen`, the move is for the position on the board. */
export function command(app: App, given: Command, seen?: Position): void {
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

export function chooseLevel(app: App, level: Level): void {
  const { phase, opponent, scoring, untouched } = app.view;
  app.levelAsked = true;
  choose(app, { level });
  const waits = phase === "play" && !untouched && level !== (scoring ?? opponent)?.level;
  app.say(waits ? () => t("status.next_race", { level: t(`level.${level}`) }) : null);
}

export function chooseGrade(app: App, grade: Grade): void {
  const { ending, untouched } = app.view;
  choose(app, { grade });
  if (ending || untouched) newGame(app);
  else app.say(() => t("status.next_puzzle", { grade: t(`grade.${grade}`) }));
}

export function newGame(app: App): void {
  // A result that was being held back must be seen before it is replaced.
  const wasPlaying = !app.view.ending;
  landReply(app);
  const { view } = app;
  if (wasPlaying && view.ending) return;
  if (!view.allowed.includes("new")) {
    // There is no second game of these. A page with only the daily has its past days to go on to.
    if (view.mode === HOME) app.open({ name: "daily" });
    else switchTo(app, { mode: HOME, ...gameAndLength(app.rules) });
    return;
  }
  const agreed = (): void => command(app, { type: "new" }, positionOf(view));
  const hasNotes = view.assisted || isMarked(view);
  const inMatch = view.duel && (!view.untouched || view.duel.score.some(Boolean));
  const text = (): string =>
    inMatch
      ? t("discard.duel")
      : t(!view.sent.length ? "discard.notes" : view.opponent ? "discard.race" : "discard.text");
  if (!inMatch && (view.ending || !(view.sent.length || hasNotes))) agreed();
  else app.open({ name: "confirm", title: "discard.title", text, yes: "discard.yes", agreed });
}

export function rematch(app: App): void {
  app.hosting.cause = "next";
  if (!app.session.awaits("rematch")) app.session.send({ type: "rematch" });
  app.say(app.engine.state === "ready" ? null : () => t("status.wait"));
}

/**
 * Goes over to other rules, or the other game, in the nearest way of playing that they have.
 * `first` was on the board before the player began to change them, and comes back with its rules.
 */
export function changeRules(app: App, change: Partial<HouseRules>, first?: Chosen): void {
  const { mode, untouched, ending } = app.view;
  const chosen = { ...app.chosen, ...gameAndLength(app.rules), ...change };
  const isUndone =
    first &&
    (["zero", "repeats", "colors", "colorRepeats"] as const).every(
      (name) => chosen[name] === first[name],
    );
  show(app, isUndone ? first : { ...chosen, mode: isFree(mode) ? mode : HOME });
  if (first && !isUndone && !untouched && !ending) app.say(() => t("rules.kept"));
}

/** Takes the step that an ending suggests. */
export function goOn(app: App, { mode, level, grade }: Suggested): void {
  choose(app, { ...(level && { level }), ...(grade && { grade }) });
  switchTo(app, { mode, ...gameAndLength(app.rules), day: today() });
}

/** Shows another slot, with a new game if the one parked there is over. */
export function switchTo(app: App, selection: Partial<Chosen>, cause: Cause = "next"): void {
  show(app, selection, cause);
  if (app.view.ending && app.view.allowed.includes("new")) newGame(app);
  app.hosting.cause = cause;
}

export function giveUp(app: App): void {
  catchUp(app);
  const { view } = app;
  if (view.ending) return;
  const agreed = (): void => command(app, { type: "give_up" }, positionOf(view));
  const yes = view.duel ? "give_up" : "give_up.yes";
  app.open({ name: "confirm", title: "give_up.title", text: () => costOf(view), yes, agreed });
}

function costOf({ duel, room, opponent, sent, mode, day }: BoardView): string {
  if (duel) return t("give_up.duel", { name: playerName(duel, duel.turn) });
  if (room) return t("give_up.room", { worst: WORST_COUNT });
  if (isPassedOn(mode)) return t("give_up.match");
  if (day === today()) return t("give_up.daily");
  return t(opponent && sent.length ? "give_up.race" : "give_up.text");
}
