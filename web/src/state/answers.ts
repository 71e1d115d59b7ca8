/** What the page does when the engine has answered an action. */
import { listOf, t } from "../text/i18n.ts";
import { written } from "../text/symbols.ts";
import { refusalText, roundWords } from "../text/words.ts";
import type { App } from "./app.ts";
import { followHistory } from "./history.ts";
import { protectSaves, watchSaving } from "./saving.ts";
import type { Answer } from "./session.ts";
import { holdReply } from "./suspense.ts";

export function takeAnswer(app: App, { session, played, before, action, returned }: Answer): void {
  const { view, events, notice, refusal } = played;
  const type = action?.command.type;
  for (const event of events) app.services.tellHost(event);
  if (notice && !action) app.notices.set(notice, () => t(`notice.${notice}`));
  const onBoard = session === app.session;
  if (returned.length > 0) {
    const numbers = (): string =>
      t("status.returned", { numbers: listOf(returned.map(written)), count: returned.length });
    const words = (): string => `${refusal ? refusalText(refusal) : t("error.stale")} ${numbers()}`;
    // A remark passes with the next key, so it will do only if the number is back in the entry.
    if (onBoard && returned.join() === session.entry) app.remark = words;
    else app.notices.set("returned", words);
  } else if (onBoard && refusal && refusal.code !== "game_over" && type !== "check") {
    app.remark = () => refusalText(refusal);
  }
  if (onBoard) {
    if (played.resumed) app.remark = () => t("status.resumed");
    if (!refusal && (type === "guess" || type === "give_up"))
      app.announcement = roundWords(view, type === "guess");
    if (type === "new" || type === "rematch") app.announcement = "";
    if (type === "rematch" && !refusal) app.remark = null;
    if (type === "guess") holdReply(app, before, view);
  }
  watchSaving(app);
  const finished = events.some((event) => event.type === "finished");
  app.justFinished ||= finished;
  app.draw();
  followHistory(app, finished);
  if (finished) setTimeout(() => void protectSaves(app));
}
