/** What the player can do on the board, whether by key or by tap. */
import type {
  Command,
  Grade,
  Level,
  Mark,
  Marking,
  Refusal,
  Suggested,
} from "../engine/contract.ts";
import { longestOf, readNumber, refuseDigit, refuseSending } from "../engine/early.ts";
import { type HouseRules, like } from "../engine/house-rules.ts";
import { HOME } from "../engine/offers.ts";
import { today } from "../platform/dates.ts";
import type { Chosen } from "../storage/settings.ts";
import { playerName } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { digitsIn, named } from "../text/symbols.ts";
import { refusalText } from "../text/words.ts";
import type { App } from "./app.ts";
import { type Boxes, cursorOf, deleted, typed } from "./entry.ts";
import { choose, followDate, show } from "./navigation.ts";
import { landReply } from "./suspense.ts";

const NEXT_MARK: Record<Mark, Mark> = { none: "out", out: "in", in: "none" };

function refuse(app: App, refusal: Refusal): void {
  const tells = app.hiding && refusal.code === "repeated_digit";
  app.say(() => (tells ? t("duel.repeated") : refusalText(refusal)));
}

function command(app: App, given: Command, entry?: string): void {
  followDate(app);
  landReply(app);
  app.peeking = false;
  if (!app.view.ending) app.session.send(given, entry);
  app.say();
}

/** Types it or, in notes mode, marks it. */
export function pressDigit(app: App, digit: string): void {
  const { session, view } = app;
  const refusal = refuseDigit(session.entry, digit, view, cursorOf(session));
  if (app.noting) cycleNote(app, digit);
  else if (refusal) refuse(app, refusal);
  else fill(app, typed(session, digit, longestOf(view)));
}

export function deleteDigit(app: App): void {
  if (app.session.entry) fill(app, deleted(app.session));
  else app.say(() => t("error.nothing_typed"));
}

export function pickBox(app: App, place: number): void {
  const { session, view } = app;
  const last = view.unknown === "length" ? session.entry.length : Number.POSITIVE_INFINITY;
  session.redraft({ place: Math.max(0, Math.min(place, last, longestOf(view) - 1)) });
  app.notingIn = undefined;
  app.say();
}

export function paste(app: App, text: string): void {
  const number = readNumber(digitsIn(text), app.view);
  if (typeof number === "string") fill(app, { entry: number });
  else refuse(app, number);
}

export function fill(app: App, { entry, place }: Boxes): void {
  const { session, view, settings } = app;
  if (session.view.ending) return; // Its last round is still landing.
  session.enter(entry, place);
  app.peeking = false;
  const checks = settings.fitAid && view.allowed.includes("check") && view.rows.length > 0;
  if (checks && !refuseSending(entry, { ...view, sent: [] }))
    session.send({ type: "check", number: entry });
  app.say();
}

/** Guess, or Start while a race is being set up. */
export function send(app: App): void {
  const { session, view, settings } = app;
  const number = session.entry;
  const refusal = refuseSending(number, view);
  // The second of two quick presses finds the entry empty, and deserves no scolding.
  if (!number && (view.sent.length > 0 || view.duel || session.waiting.length > 0)) app.say();
  else if (refusal) refuse(app, refusal);
  else if (view.phase === "setup")
    command(app, { type: "start", number, level: settings.level, names: session.names }, "");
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
  const next = NEXT_MARK[marks?.[Number(digit)] ?? "none"];
  if (place === null) app.announcement = t(`note.${next}`, { digit: named(digit) });
  mark(app, [{ digit, mark: next, place }]);
}

export function askCoach(app: App, type: "hint" | "suggest"): void {
  if (!app.session.awaits(type)) command(app, { type });
}

export function showStep(app: App, step: number): void {
  const { hint, step: shown } = app.session.coaching;
  app.session.coach({ step });
  if (hint && shown === undefined) command(app, { type: "reveal", key: hint.key });
  else app.say();
}

export function listFacts(app: App, listing: boolean): void {
  app.session.coach({ listing });
  app.say();
}

/** The list of facts closes first, back to the hint that it covered. */
export function closeHint(app: App): void {
  const { listing } = app.session.coaching;
  app.session.coach(
    listing ? { listing: false } : { hint: undefined, suggestion: undefined, step: undefined },
  );
  app.draw();
}

export function addToNotes(app: App, marks: Marking[]): void {
  const placed = marks.some(({ place }) => place !== null);
  // The grid takes the hint's place, and words about a note are stale once it is corrected.
  if (placed) app.session.redraft({ gridIn: app.view.id });
  if (placed || app.session.coaching.hint?.kind === "wrong_note") closeHint(app);
  mark(app, marks);
  app.say(() => t(placed ? "coach.added_place" : "coach.added"));
}

export function chooseOpponent(app: App, level: Level | "duel"): void {
  if (level === "duel" || app.view.duel) show(app, { mode: level === "duel" ? level : "race" });
  if (level === "duel") return;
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
  landReply(app);
  const { session, view } = app;
  if (!view.allowed.includes("new")) {
    // There is no second game of these. A page with only the daily has its past days to go on to.
    if (view.mode === HOME) app.open({ name: "daily" });
    else playOn(app, { mode: "solo", ...like(view.rules) });
    return;
  }
  const agreed = (): void => {
    session.send({ type: "new" }, "", view);
    app.say();
  };
  const hasNotes =
    view.assisted || [view.notes, ...view.places].flat().some((mark) => mark !== "none");
  const inMatch = view.duel && (!view.untouched || view.duel.score.some(Boolean));
  const text = (): string =>
    inMatch
      ? t("discard.duel")
      : t(!view.sent.length ? "discard.notes" : view.opponent ? "discard.race" : "discard.text");
  if (view.ending || !(view.sent.length || hasNotes || inMatch)) agreed();
  else
    app.open({
      name: "confirm",
      title: () => t("discard.title"),
      text,
      yes: () => t("discard.yes"),
      agreed,
    });
}

export function peek(app: App): void {
  app.peeking = !app.peeking;
  app.say();
}

export function rematch(app: App): void {
  if (!app.session.awaits("rematch")) app.session.send({ type: "rematch" }, "");
  app.say(app.engine.state === "ready" ? null : () => t("status.wait"));
}

/** Goes over to other rules, or the other game, in the nearest way of playing that they have. */
export function changeRules(app: App, change: Partial<HouseRules>): void {
  const { mode, rules } = app.view;
  const keeps = ["race", "duel", "puzzle"].includes(mode);
  show(app, { ...like(rules), ...change, mode: keeps ? mode : "solo" });
}

/** Takes the step that an ending suggests. */
export function goOn(app: App, { mode, level, grade }: Suggested): void {
  choose(app, { ...(level && { level }), ...(grade && { grade }) });
  playOn(app, { mode, ...like(app.view.rules), day: today() });
}

/** Shows another slot, with a new game if the one parked there is over. */
function playOn(app: App, selection: Partial<Chosen>): void {
  show(app, selection);
  if (app.view.ending && app.view.allowed.includes("new")) newGame(app);
}

export function giveUp(app: App): void {
  followDate(app);
  landReply(app);
  const { session, view } = app;
  if (view.ending) return;
  const text = (): string =>
    view.duel
      ? t("give_up.duel", { name: playerName(view.duel, view.duel.turn) })
      : t(view.opponent && view.sent.length ? "give_up.race" : "give_up.text");
  const agreed = (): void => {
    session.send({ type: "give_up" }, session.entry, view);
    app.say();
  };
  app.open({
    name: "confirm",
    title: () => t("give_up.title"),
    text,
    yes: () => t("give_up.yes"),
    agreed,
  });
}
