/** What the player can do to the entry, whether by key or by tap. */
import type { Refusal } from "../engine/contract.ts";
import { longestOf, readNumber, refuseDigit, refuseSending } from "../engine/typing.ts";
import { sentences, t } from "../text/i18n.ts";
import { digitsIn } from "../text/symbols.ts";
import { refusalText, secretRefusalText } from "../text/words.ts";
import type { App } from "./app.ts";
import { catchUp, command } from "./commands.ts";
import { type Boxes, cursorOf, deleted, swapped, typed } from "./entry.ts";
import { CUES, feel } from "./feel.ts";
import { watchForBreak } from "./hosting.ts";
import { choose } from "./navigation.ts";
import { cycleNote } from "./noting.ts";
import { refuseEarlyTyping } from "./passing.ts";

function refuse(app: App, refusal: Refusal): void {
  const words = app.hiding ? secretRefusalText : refusalText;
  feel(app, CUES.refused);
  app.say(() => words(refusal));
}

/** Types it or, in notes mode, marks it. */
export function pressDigit(app: App, digit: string): void {
  const { session, view } = app;
  const refusal = refuseDigit(session.entry, digit, view, cursorOf(session));
  if (app.noting) cycleNote(app, digit);
  else if (refuseEarlyTyping(app)) return;
  else if (refusal) refuse(app, refusal);
  else fill(app, typed(session, digit, longestOf(view)));
}

export function deleteDigit(app: App): void {
  if (app.session.entry) fill(app, deleted(app.session));
  else app.say(() => t("error.nothing_typed"));
}

export function pickBox(app: App, place: number): void {
  if (refuseEarlyTyping(app)) return;
  const { session, view } = app;
  const last = view.unknown === "length" ? session.entry.length : Number.POSITIVE_INFINITY;
  session.enter(session.entry, Math.max(0, Math.min(place, last, longestOf(view) - 1)));
  app.notingIn = undefined;
  app.say();
}

/** Picks the box. A filled one is held too, and swapped with the next filled one that is tapped. */
export function tapBox(app: App, place: number): void {
  const { session, view, heldBox } = app;
  const isFilled = /\d/.test(session.entry.charAt(place));
  app.heldBox = isFilled && heldBox === null ? place : null;
  const entry = swapped(session.entry, heldBox ?? place, place);
  const refusal = refuseDigit("", entry.charAt(0), view);
  if (!isFilled || heldBox === null || heldBox === place) pickBox(app, place);
  else if (refusal?.code === "leading_zero") refuse(app, refusal);
  else fill(app, { entry });
}

export function copyGuess(app: App, guess: string): void {
  app.notingIn = undefined;
  fill(app, { entry: guess });
  app.say(() => t("status.copied"));
}

export function paste(app: App, text: string): void {
  const number = readNumber(digitsIn(text), app.view);
  if (typeof number === "string") fill(app, { entry: number });
  else refuse(app, number);
}

export function fill(app: App, { entry, place }: Boxes): void {
  if (app.session.view.ending) return; // Its last round is still landing.
  if (refuseEarlyTyping(app)) return;
  app.session.enter(entry, place);
  watchForBreak(app);
  app.peeking = false;
  app.heldBox = null;
  feel(app, CUES.key);
  checkFit(app);
  app.say();
}

function checkFit({ session, view, settings }: App): void {
  const isOn = settings.fitAid && view.aids === "now";
  const checks = isOn && view.allowed.includes("check") && view.due === "guess";
  const { entry } = session;
  if (checks && view.rows.length > 0 && !refuseSending(entry, view))
    session.send({ type: "check", number: entry });
}

/** It applies at once to the game on the board, and to those that are begun from now on. */
export function switchAid(app: App, name: "countAid" | "fitAid", on: boolean): void {
  const { settings, session } = app;
  const isFirst = !settings.countAid && !settings.fitAid;
  const where = { aidsIn: session.slot, aidsSince: isFirst ? Date.now() : settings.aidsSince };
  choose(app, { ...(on && where), [name]: on });
  void app.services.requests.inTurn(async () => checkFit(app));
}

/** Sends the entry. The engine makes of it what is due: a secret, a guess, a lesson's answer. */
export function send(app: App): void {
  catchUp(app);
  app.heldBox = null;
  const { session, view, settings } = app;
  const { entry: number, draft } = session;
  const refusal = refusalToSend(app);
  // The second of two quick presses finds the entry empty, and deserves no scolding.
  const isSecond = !view.untouched || view.duel !== null || draft.waiting.length > 0;
  if (session.lostSecret) app.say(() => t("error.already_started"));
  else if (view.ending || (!number && isSecond)) app.draw();
  else if (refusal) refuse(app, refusal);
  else if (mustWaitForTurn(app)) app.say(() => sentences(t("status.wait"), t("status.wait.turn")));
  else {
    const names = app.duel?.names ?? [];
    command(app, { type: "enter", number, level: settings.level, names }, draft.typedIn);
  }
}

/** With two players, a number is not sent blind: it might be a secret, and come back in full view. */
function mustWaitForTurn({ view, engine }: App): boolean {
  if (!view.duel) return false;
  return view.unknown !== undefined || (view.changesHands === true && engine.state !== "ready");
}

/** Only a guess must be new, and not even that while it is unknown whose it will be. */
export function refusalToSend({ session, view }: App): Refusal | null {
  const mayRepeat = view.changesHands || view.due === "tell";
  return refuseSending(session.entry, mayRepeat ? { ...view, sent: [] } : view);
}

export function randomSecret(app: App): void {
  if (!app.session.awaits("random")) command(app, { type: "random" });
}

export function peek(app: App): void {
  app.peeking = !app.peeking;
  app.say();
}
