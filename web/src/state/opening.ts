/** Going where a pasted or linked message leads: a match, a room, a day or a stop. */
import type { MatchView, Opened, Redirected, Refusal } from "../engine/contract.ts";
import { hasColors } from "../engine/house-rules.ts";
import { HOME, OFFERED } from "../engine/offers.ts";
import { refusalText } from "../text/words.ts";
import { asksForMap, requested, slotAskedFor } from "./address.ts";
import type { App } from "./app.ts";
import type { Dialog } from "./dialogs.ts";
import { isFault, reportFault } from "./failures.ts";
import type { Cause } from "./hosting.ts";
import { homeSlot, show, showMode } from "./navigation.ts";
import { keepSpelling } from "./room-names.ts";
import type { Session } from "./session.ts";

interface Asking {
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
  { wanted, cause, accepted }: Asking,
): Promise<Refusal | null> {
  const question = { text, accepted, offered: OFFERED };
  const answer = await app.services.requests.change("open_message", question);
  if (answer.error) return answer.error;
  return wanted() ? goTo(app, answer, cause) : null;
}

/** For a message that was not typed into a field, under which a refusal could be shown. */
export async function followMessage(app: App, text: string, cause?: Cause): Promise<void> {
  const { session } = app;
  const wanted = (): boolean => session === app.session;
  const refusal = await openMessage(app, text, { wanted, cause });
  if (!refusal || !wanted()) return;
  if (isFault(refusal)) reportFault(app, refusal, () => void followMessage(app, text, cause));
  else tellWhyNot(app, refusal);
}

/** From a slot that holds no game: a letter, a room's word, a mistyped code, a day yet to come. */
export function followRedirect(app: App, from: Session, answer: Redirected): void {
  if (from !== app.session) return;
  const { redirect, why, keeps_typing } = answer;
  app.services.store.write(redirect.changes);
  if (!redirect.slot && from.slot !== homeSlot(app)) show(app, homeSlot(app));
  const refusal = goTo(app, redirect) ?? why;
  if (refusal) tellWhyNot(app, refusal);
  if (from !== app.session) from.moveTo(keeps_typing ? app.session : null);
  app.draw();
}

function tellWhyNot(app: App, refusal: Refusal): void {
  const { code } = refusal;
  const notice = code === "future_day" || code === "newer_code" ? code : "bad_code";
  app.notices.set(notice, () => refusalText(refusal));
  app.draw();
}

function goTo(app: App, opened: Opened, cause?: Cause): Refusal | null {
  const { address, slot, match, room, unasked, cards } = opened;
  if (address) return followLink(app, new URLSearchParams(address));
  closeFriendsPages(app);
  // How others spell the word does not change how this player does.
  if (room) keepSpelling(app, room, { replaces: !cards && room.typed !== room.word });
  if (slot) show(app, slot, { cause });
  else if (match) showMatch(app, match);
  else if (room) app.open({ name: "room", word: room.word, lostCard: cards === "damaged" });
  else if (unasked) app.open({ name: "unasked", ...unasked });
  return null;
}

/** As if it had been this page's address. */
function followLink(app: App, query: URLSearchParams): Refusal | null {
  const values = { ...app.settings, ...app.house, ...requested(query), day: "" };
  const slot = slotAskedFor(query, values);
  if (!slot && !asksForMap(query, values)) return { code: "bad_link", values: {} };
  closeFriendsPages(app);
  if (slot) show(app, slot);
  else app.open({ name: "path" });
  return null;
}

export function showSlot(app: App, slot: string): void {
  closeFriendsPages(app);
  show(app, slot);
}

/** The page is worded for the game on the board, so that must be the match's. */
export function showMatch(app: App, { id, rules }: Pick<MatchView, "id" | "rules">): void {
  if (hasColors(rules) !== hasColors(app.view.rules))
    showMode(app, HOME, { game: hasColors(rules) ? "colors" : "digits" });
  app.open({ name: "match", id });
}
