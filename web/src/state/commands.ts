/** What the player can do on the board, whether by key or by tap. */
import type { Command, Grade, Level, Mark, Marking, Refusal } from "../engine/contract.ts";
import { readNumber, refuseDigit, refuseSending } from "../engine/early.ts";
import { t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import type { App } from "./app.ts";
import { choose, followDate, show } from "./navigation.ts";

const NEXT_MARK: Record<Mark, Mark> = { none: "out", out: "in", in: "none" };

function refuse(app: App, refusal: Refusal): void {
  app.say(() => refusalText(refusal));
}

function command(app: App, given: Command, entry?: string): void {
  followDate(app);
  app.session.send(given, entry);
  app.say();
}

export function typeDigit(app: App, digit: string): void {
  const refusal = refuseDigit(app.session.entry, digit, app.view);
  if (refusal) refuse(app, refusal);
  else setEntry(app, app.session.entry + digit);
}

export function deleteDigit(app: App): void {
  if (app.session.entry) setEntry(app, app.session.entry.slice(0, -1));
  else app.say(() => t("error.nothing_typed"));
}

export function paste(app: App, text: string): void {
  const number = readNumber(text, app.view);
  if (typeof number === "string") setEntry(app, number);
  else refuse(app, number);
}

export function setEntry(app: App, entry: string): void {
  const { rules, allowed, rows } = app.view;
  app.session.enter(entry);
  const checks = app.settings.fitAid && allowed.includes("check") && rows.length > 0;
  if (checks && entry.length === rules.digits) app.session.send({ type: "check", number: entry });
  app.say();
}

/** Guess, or Start while a race is being set up. */
export function send(app: App): void {
  const { session, view, settings } = app;
  const number = session.entry;
  const refusal = refuseSending(number, view);
  if (refusal && session.awaits("random")) app.say();
  else if (refusal) refuse(app, refusal);
  else if (view.phase === "setup")
    command(app, { type: "start", number, level: settings.level }, "");
  else command(app, { type: "guess", number }, "");
}

export function randomSecret(app: App): void {
  if (!app.session.awaits("random")) command(app, { type: "random" }, "");
}

export function mark(app: App, marks: Marking[]): void {
  command(app, { type: "mark", marks });
}

export function cycleNote(app: App, digit: string, place: number | null = null): void {
  const marks = place === null ? app.view.notes : app.view.places[place];
  mark(app, [{ digit, mark: NEXT_MARK[marks?.[Number(digit)] ?? "none"], place }]);
}

export function askCoach(app: App, type: "hint" | "suggest"): void {
  if (!app.session.awaits(type)) command(app, { type });
}

export function closeHint(app: App): void {
  const { position, misfit } = app.session.coaching;
  app.session.redraft({ coaching: position && misfit ? { position, misfit } : undefined });
  app.draw();
}

export function chooseLevel(app: App, level: Level): void {
  const { phase, opponent } = app.view;
  choose(app, { level });
  const waits = phase === "play" && level !== opponent?.level;
  app.say(waits ? () => t("status.next_race", { level: t(`level.${level}`) }) : null);
}

export function chooseGrade(app: App, grade: Grade): void {
  const { ending, untouched } = app.view;
  choose(app, { grade });
  if (ending || untouched) newGame(app);
  else app.say(() => t("status.next_puzzle", { grade: t(`grade.${grade}`) }));
}

export function newGame(app: App): void {
  const { session, view } = app;
  if (!view.allowed.includes("new")) {
    // There is no second game of these; the next one is a Solo game.
    show(app, { mode: "solo", digits: view.rules.digits });
    if (app.view.ending) newGame(app);
    return;
  }
  const agreed = (): void => {
    session.send({ type: "new" }, "", view);
    app.noting = false;
    app.say();
  };
  const text = t(view.opponent ? "discard.race" : "discard.text");
  if (view.ending || view.sent.length === 0) agreed();
  else
    app.open({ name: "confirm", title: t("discard.title"), text, yes: t("discard.yes"), agreed });
}

export function giveUp(app: App): void {
  followDate(app);
  const { session, view } = app;
  const text = t(view.opponent && view.sent.length ? "give_up.race" : "give_up.text");
  const agreed = (): void => {
    session.send({ type: "give_up" }, session.entry, view);
    app.say();
  };
  app.open({ name: "confirm", title: t("give_up.title"), text, yes: t("give_up.yes"), agreed });
}
