/** What the player can do with friends who are elsewhere: matches by message, and rooms. */
import type { Refusal, RulesView } from "../engine/contract.ts";
import { rulesName } from "../engine/house-rules.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import type { Dialog, Named } from "./dialogs.ts";
import { reportFault } from "./failures.ts";
import { followMessage } from "./opening.ts";
import { keepSpelling, roomAddress, spellingOf } from "./room-names.ts";
import { sendLetter } from "./sharing.ts";

export interface Round {
  rules: RulesView;
  friend: string;
  secret: string;
}

export async function dealRound(
  app: App,
  from: Named<"match">,
  round: Round,
): Promise<Refusal | null> {
  const question = { ...round, rules: rulesName(round.rules), match: from.id };
  // The page is replaced at once, so a second tap deals nothing.
  const answer = await app.services.requests.change("deal_round", question, {
    wanted: () => app.isOpen(from),
  });
  if (answer.error) return answer.error;
  const { id } = answer.match;
  replace(app, from, { name: "match", id });
  await sendLetter(app, id);
  return null;
}

function replace(app: App, old: Dialog, next: Dialog): void {
  app.close(old);
  app.open(next);
}

export function nameSelf(app: App, name: string): void {
  app.services.settings.choose({ name });
  app.settings = { ...app.settings, name };
  app.draw();
}

export async function nameFriend(app: App, match: string, name: string): Promise<void> {
  const { error } = await app.services.requests.change("name_friend", { match, name });
  reportFault(app, error, () => void nameFriend(app, match, name));
  app.draw();
}

/** `state` is that of a match or a room in the list, so any news brings it back. */
export function setHidden(app: App, state: string, hidden: boolean): void {
  app.services.settings.choose({ [`hidden.${state}`]: hidden });
  app.settings = app.services.settings.read();
  app.draw();
}

export async function enterRoom(app: App, door: Dialog, word: string): Promise<Refusal | null> {
  const waiting = { wanted: () => app.isOpen(door) };
  const room = await app.services.requests.ask("show_room", { word, name: "" }, waiting);
  if (room.error) return room.error;
  keepSpelling(app, room, { replaces: true });
  replace(app, door, { name: "room", word: room.word });
  return null;
}

/** To the next secret that is open or, after the last, to the card. */
export function goOnInRoom(app: App, word: string): Promise<void> {
  if (app.engine.state !== "ready") app.say(() => t("status.wait"));
  return followMessage(app, roomAddress(spellingOf(app.settings, word)), "next");
}
