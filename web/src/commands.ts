/** What the player can do on the board, whether by key or by tap. */
import type { App } from "./app.ts";
import { refusalText } from "./bridge.ts";
import { confirm } from "./dialogs/dialog.ts";
import { readNumber, refuseDigit, refuseSending } from "./entry.ts";
import { t } from "./i18n.ts";
import { type Marking, nextMark } from "./view.ts";

export function typeDigit(app: App, digit: string): void {
  const refusal = refuseDigit(app.table.entry, digit, app.view.digits);
  if (refusal) app.say(refusalText(refusal));
  else setEntry(app, app.table.entry + digit);
}

export function deleteDigit(app: App): void {
  if (app.table.entry) setEntry(app, app.table.entry.slice(0, -1));
  else app.say(t("error.nothing_typed"));
}

export function paste(app: App, text: string): void {
  const number = readNumber(text, app.view.digits);
  if (typeof number === "string") setEntry(app, number);
  else app.say(refusalText(number));
}

export function setEntry(app: App, entry: string): void {
  const { digits, phase, rows } = app.view;
  app.table.enter(entry);
  if (app.settings.fitAid && phase === "play" && rows.length > 0 && entry.length === digits) {
    app.table.send({ type: "check", number: entry });
  }
  app.say();
}

/** Guess, or Start while a race is being set up. */
export function send(app: App): void {
  const { table, view, settings } = app;
  const number = table.entry;
  const refusal = refuseSending(number, view.digits, view.sent);
  if (refusal) {
    app.say(table.awaits("random") ? t("status.wait") : refusalText(refusal));
    return;
  }
  if (view.phase === "setup") table.send({ type: "start", number, level: settings.level }, "");
  else table.send({ type: "guess", number }, "");
  app.say();
}

export function randomSecret(app: App): void {
  app.table.send({ type: "random" }, "");
  app.say();
}

export function mark(app: App, marks: Marking[]): void {
  app.table.send({ type: "mark", marks });
  app.say();
}

export function cycleNote(app: App, digit: string, place?: number): void {
  const marks = place === undefined ? app.view.notes : app.view.places[place];
  mark(app, [{ digit, mark: nextMark(marks?.[Number(digit)]), place: place ?? null }]);
}

export function askCoach(app: App, type: "hint" | "suggest"): void {
  app.table.send({ type });
  app.say();
}

export function chooseLevel(app: App, level: string): void {
  const { phase, level: playing } = app.view;
  app.choose({ level });
  const waits = phase === "play" && level !== playing;
  app.say(waits ? t("status.next_race", { level: t(`level.${level}`) }) : "");
}

export function chooseGrade(app: App, grade: string): void {
  const { ending, sent, notes, places, assisted } = app.view;
  const begun = sent.length || assisted || [notes, ...places].flat().some((m) => m !== "none");
  app.choose({ grade });
  if (ending || !begun) void newGame(app);
  else app.say(t("status.next_puzzle", { level: t(`level.${grade}`) }));
}

export async function newGame(app: App): Promise<void> {
  const { table, view } = app;
  if (view.mode === "daily" || view.mode === "challenge") {
    // There is no second game of these; the next one is a Solo game.
    app.show({ mode: "solo", digits: view.digits });
    if (app.view.ending) await newGame(app);
    return;
  }
  if (!view.ending && view.sent.length > 0) {
    const text = t(view.mode === "race" ? "discard.race" : "discard.text");
    if (!(await confirm(t("discard.title"), text, t("discard.yes")))) return;
  }
  table.send({ type: "new" }, "", view);
  app.noting = false;
  app.say();
}

export async function giveUp(app: App): Promise<void> {
  const { table, view } = app;
  const text = t(view.mode === "race" && view.sent.length ? "give_up.race" : "give_up.text");
  if (!(await confirm(t("give_up.title"), text, t("give_up.yes")))) return;
  table.send({ type: "give_up" }, table.entry, view);
  app.say();
}
