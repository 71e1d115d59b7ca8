/** What the page does when the engine has answered an action. */
import type { Topic } from "../engine/contract.ts";
import { listOf, sentences, t } from "../text/i18n.ts";
import { written } from "../text/symbols.ts";
import { refusalText, roundWords } from "../text/words.ts";
import type { App } from "./app.ts";
import { CUES, clueCue, feel, feelEnding } from "./feel.ts";
import { holdReply } from "./held-reply.ts";
import { followHistory } from "./history.ts";
import { watchForBreak } from "./hosting.ts";
import { protectSaves, watchSaving } from "./saving.ts";
import type { Answer } from "./session.ts";

const ANNOUNCED = ["guess", "give_up", "answer", "take_back", "tell", "mend"];

export function takeAnswer(app: App, answer: Answer): void {
  const { session, played, before, action } = answer;
  const { view, events, notice, refusal } = played;
  const type = action?.command.type;
  for (const event of events) app.services.tellHost(event);
  if (notice && !action) app.notices.set(notice, () => t(`notice.${notice}`));
  if (session === app.session) {
    if (type === "new" || type === "rematch") app.announcement = "";
    if (type === "rematch") app.remark = null;
    if (refusal && refusal.code !== "game_over" && type !== "check")
      app.remark = () => refusalText(refusal);
    if (played.resumed) app.remark = () => t("status.resumed");
    if (!refusal && type && ANNOUNCED.includes(type))
      app.announcement = roundWords(session.view, type === "guess");
    if (type === "guess" && !refusal && view.latest && !view.puzzle)
      feel(app, clueCue(view.latest));
    if (type === "guess") holdReply(app, before, view);
    if (type === "hand_in" && !refusal)
      feel(app, CUES[view.lesson?.judgement?.right ? "success" : "refused"]);
  }
  if (view.lesson && view.lesson.right >= view.lesson.goal) noteFinished(app, view.lesson.topic);
  tellOfUnplayed(app, answer);
  watchSaving(app);
  const finished = events.some((event) => event.type === "finished");
  app.hosting.owesBreak ||= finished;
  if (finished) app.justEnded = view.id;
  feelEnding(app);
  watchForBreak(app);
  app.draw();
  followHistory(app, finished);
  if (finished) setTimeout(() => void protectSaves(app));
}

function noteFinished(app: App, topic: Topic): void {
  const { settings } = app.services;
  if (!app.settings[`lesson.${topic}`]) settings.choose({ [`lesson.${topic}`]: true });
  app.settings = settings.read();
}

function tellOfUnplayed(app: App, { session, played, returned, leftBehind }: Answer): void {
  const { refusal } = played;
  const numbers = [...returned, ...leftBehind];
  if (numbers.length === 0) return;
  const words = (): string =>
    sentences(
      returned.length > 0 && (refusal ? refusalText(refusal) : t("error.stale")),
      leftBehind.length > 0 && t("error.closed_tab"),
      t("status.returned", { numbers: listOf(numbers.map(written)), count: numbers.length }),
    );
  // A remark passes with the next key, so it will do only if the number is back in the entry.
  const isBack = session === app.session && numbers.join() === session.entry;
  if (session === app.session) app.remark = isBack ? words : null;
  if (!isBack) app.notices.set("returned", words);
}
