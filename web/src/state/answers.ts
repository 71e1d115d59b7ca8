/** What the page does when the engine has answered an action. */
import type { Refusal, Topic } from "../engine/contract.ts";
import { listOf, sentences, t } from "../text/i18n.ts";
import { written } from "../text/symbols.ts";
import { refusalText, roundWords } from "../text/words.ts";
import type { App } from "./app.ts";
import { CUES, clueCue, feel, feelEnding } from "./feel.ts";
import type { HandedBack } from "./handing-back.ts";
import { holdReply } from "./held-reply.ts";
import { followHistory } from "./history.ts";
import { noteEnded, watchForBreak } from "./hosting.ts";
import { protectSaves, watchSaving } from "./saving.ts";
import type { Answer } from "./session.ts";
import { keepLevel } from "./usual-level.ts";

const ANNOUNCED = ["enter", "give_up", "answer", "take_back", "mend"];

export function takeAnswer(app: App, answer: Answer): void {
  const { session, played, action } = answer;
  const { view, events, notice } = played;
  for (const event of events) app.services.tellHost(event);
  if (notice && !action) app.notices.set(notice, () => t(`notice.${notice}`));
  if (session === app.session) reactOnBoard(app, answer);
  if (view.lesson?.after) noteFinished(app, view.lesson.topic);
  if (view.choices.includes("level") && !view.untouched) keepLevel(app, view.rival?.level ?? null);
  tellOfHandedBack(app, answer);
  watchSaving(app);
  const finished = events.some((event) => event.type === "finished");
  // A game that is discarded shows no final screen, and the view is already the next one's.
  if (finished) noteEnded(app, view.ending ? view.id : `before ${view.id}`);
  if (finished) app.justEnded = view.id;
  feelEnding(app);
  watchForBreak(app);
  app.draw();
  followHistory(app, finished);
  if (finished) setTimeout(() => void protectSaves(app));
}

/** What the player is told, hears and feels of their action. */
function reactOnBoard(app: App, { session, played, before, action }: Answer): void {
  const { view, refusal, resumed } = played;
  // What was said of a key while the last guess waited must not stand in place of the result.
  if (view.ending && !before.ending) app.remark = null;
  if (resumed) app.remark = () => t("status.resumed");
  if (!action) return;
  const { type } = action.command;
  if (type === "new" || type === "rematch") app.announcement = "";
  if (type === "rematch" && !resumed) app.remark = null;
  if (refusal) {
    if (refusal.code !== "game_over" && type !== "check") app.remark = () => refusalText(refusal);
  } else if (view.lesson) {
    const isHandedIn = type === "enter" || type === "choose";
    if (isHandedIn) feel(app, CUES[view.lesson.judgement?.right ? "success" : "refused"]);
  } else if (ANNOUNCED.includes(type) && action.due !== "secret") {
    const hasGuessed = type === "enter" && action.due === "guess";
    app.announcement = roundWords(session.view, hasGuessed);
    if (hasGuessed && view.latest && !view.puzzle) feel(app, clueCue(view.latest));
    if (hasGuessed) holdReply(app, before, view);
  }
}

function noteFinished(app: App, topic: Topic): void {
  const { settings } = app.services;
  if (!app.settings[`lesson.${topic}`]) settings.choose({ [`lesson.${topic}`]: true });
  app.settings = settings.read();
}

function reasonWords({ reason }: HandedBack, refusal: Refusal | null): string {
  if (reason === "tab_closed") return t("error.closed_tab");
  return refusal ? refusalText(refusal) : t("error.stale");
}

function tellOfHandedBack(app: App, { session, played, handedBack }: Answer): void {
  const numbers = handedBack.map(({ number }) => number);
  if (numbers.length === 0) return;
  const words = (): string =>
    sentences(
      ...new Set(handedBack.map((each) => reasonWords(each, played.refusal))),
      t("status.returned", { numbers: listOf(numbers.map(written)), count: numbers.length }),
    );
  // A remark passes with the next key, so it will do only if the number is back in the entry.
  const isBack = session === app.session && numbers.join() === session.entry;
  if (session === app.session) app.remark = isBack ? words : null;
  if (!isBack) app.notices.set("returned", words);
}
