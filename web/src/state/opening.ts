/** Going where a pasted or linked message leads: a match, a room, a day or a stop. */
import { type MatchView, type Opened, type Refusal, ROOM_RULES } from "../engine/contract.ts";
import { hasColors } from "../engine/house-rules.ts";
import { FEATURES, HOME } from "../engine/offers.ts";
import { declared, isOnPath, isPassedOn, rulesNamed, selectionOf } from "../engine/slots.ts";
import { today } from "../platform/dates.ts";
import { t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { asksForMap, requested } from "./address.ts";
import type { App } from "./app.ts";
import type { Dialog } from "./dialogs.ts";
import { isFault, reportFault } from "./failures.ts";
import type { Cause } from "./hosting.ts";
import { show, turnsAway } from "./navigation.ts";
import { keepSpelling, roomAddress } from "./room-names.ts";
import type { Session } from "./session.ts";

interface Wishes {
  /** The answer may be long in coming, and by then the player may have chosen something else. */
  wanted(): boolean;
  cause?: Cause;
  /** Whether the player has said that this reply is for them. */
  accepted?: boolean;
}

const FRIENDS_PAGES: Dialog["name"][] = ["friends", "match", "room", "unasked", "share"];

/**
 * These lead to a message's game, and make way for it. Any other dialog, such as the help, was
 * opened while the player waited for that game, and they may still be reading it.
 */
function closeFriendsPages(app: App): void {
  app.close(...app.dialogs.filter(({ name }) => FRIENDS_PAGES.includes(name)));
}

export async function openMessage(
  app: App,
  text: string,
  { wanted, cause, accepted }: Wishes,
): Promise<Refusal | null> {
  const answer = await app.services.requests.change("open_message", { text, accepted });
  if (answer.error) return answer.error;
  if (!wanted()) return null;
  if (answer.address) return followLink(app, new URLSearchParams(answer.address));
  const { match, room, unasked, cards } = answer;
  if (room && !FEATURES.rooms) app.notices.set("bad_code", () => t("challenge.not_offered"));
  const rules = (match ?? unasked)?.rules ?? rulesNamed(ROOM_RULES);
  const isRefused = turnsAway(app, rules) || (room !== null && !FEATURES.rooms);
  if (isRefused || !answer.slot) leaveAddress(app);
  closeFriendsPages(app);
  if (isRefused) return null;
  // How others spell the word does not change how this player does.
  if (room) keepSpelling(app, room, { replaces: !cards && room.typed !== room.word });
  showOpened(app, answer, text, cause);
  return null;
}

/** For a message that was not typed into a field, under which a refusal could be shown. */
export async function followMessage(app: App, text: string, cause?: Cause): Promise<void> {
  const { session } = app;
  const wanted = (): boolean => session === app.session;
  const refusal = await openMessage(app, text, { wanted, cause });
  if (!refusal || !wanted()) return;
  leaveAddress(app);
  if (isFault(refusal)) {
    reportFault(app, refusal, () => void followMessage(app, text, cause));
  } else {
    const notice = refusal.code === "newer_code" ? "newer_code" : "bad_code";
    app.notices.set(notice, () => refusalText(refusal));
    app.draw();
  }
}

/** An address that named no game must leave the board. */
function leaveAddress(app: App): void {
  if (app.view.id === null && isPassedOn(app.view.mode)) show(app, { mode: HOME, challenge: "" });
}

function showOpened(app: App, opened: Opened, text: string, cause?: Cause): void {
  const { slot, match, room, unasked, cards } = opened;
  if (slot) showSlot(app, slot, cause);
  else if (match) showMatch(app, match);
  else if (room) app.open({ name: "room", word: room.word, lostCard: cards === "damaged" });
  else if (unasked) app.open({ name: "unasked", text, ...unasked });
}

/** As if it had been this page's address. */
function followLink(app: App, query: URLSearchParams): Refusal | null {
  const asked = requested(query);
  if (!asked.mode && !asksForMap(query)) return { code: "bad_link", values: {} };
  closeFriendsPages(app);
  if (asked.mode) show(app, { day: "", challenge: "", ...asked });
  else app.open({ name: "path" });
  return null;
}

export function showSlot(app: App, slot: string, cause?: Cause): void {
  const { mode, challenge } = selectionOf(slot);
  closeFriendsPages(app);
  show(app, { mode, challenge }, cause);
}

/** The page is worded for the game on the board, so that must be the match's. */
export function showMatch(app: App, { id, rules }: Pick<MatchView, "id" | "rules">): void {
  if (turnsAway(app, rules)) {
    closeFriendsPages(app);
    return;
  }
  if (hasColors(rules) !== hasColors(app.view.rules))
    show(app, { mode: HOME, challenge: "", game: hasColors(rules) ? "colors" : "digits" });
  app.open({ name: "match", id });
}

/** A slot that will not open: a letter, a room's word, a mistyped code, or a day yet to come. */
export async function recover(app: App, session: Session, { code }: Refusal): Promise<void> {
  const { mode, challenge } = session.selection;
  if (session !== app.session) return;
  if (code === "future_day") {
    show(app, { day: today() });
    app.remark = () => t("error.future_day");
  } else if (isOnPath(mode) && code === "bad_slot") {
    show(app, { mode: HOME, challenge: "" });
  } else if (!isPassedOn(mode) || code === "internal") {
    app.notices.set("internal", () => t("error.internal"));
  } else {
    const isRoom = declared(mode).named_by === "word";
    const text = isRoom ? roomAddress(challenge) : challenge;
    await followMessage(app, text);
  }
  if (session !== app.session) session.moveTo(app.view.mode === mode ? app.session : null);
  app.draw();
}
