/** The texts that leave the game: a result, which invites to the same secret, a letter, a card. */

import type { Ending, Purpose, RoomPage, RowView } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { FEATURES } from "../engine/offers.ts";
import { today } from "../platform/dates.ts";
import { type LinkParameters, linkTo } from "../platform/links.ts";
import { scoreWords } from "../text/duel.ts";
import { inColors, t } from "../text/i18n.ts";
import { rulesTitle } from "../text/rules.ts";
import { gameName, headline, marked, starsText } from "../text/words.ts";
import type { App } from "./app.ts";
import { reportFault, whileHere } from "./failures.ts";

const LONGEST_SHAPE = 15;

function scoreLine([won = 0, lost = 0, draws = 0]: number[]): string | false {
  return won + lost + draws > 0 && scoreWords(t("match.me"), t("match.you"), [won, lost, draws]);
}

/** The shape of the clues. It shows no digit of any guess or secret. */
function resultLines(view: BoardView, ending: Ending, ...marks: string[]): string[] {
  const { digits } = view.rules;
  const [plus = "", minus = "", rest = ""] = inColors() ? "⚫⚪➖" : "🟦🔶⚪";
  const shape = (row: RowView | undefined): string =>
    row
      ? plus.repeat(row.plus) + minus.repeat(row.minus) + rest.repeat(digits - row.plus - row.minus)
      : "";
  // Given rows say nothing of how the player did.
  const rounds = (view.puzzle ? [] : view.rows).map((row, i) =>
    `${shape(row)}  ${shape(view.opponent?.rows[i])}`.trim(),
  );
  const result = headline(view, ending, "share");
  return [
    t("share.heading", { title: t("title"), name: gameName(view), rules: rulesTitle(view.rules) }),
    marked(result, view.assisted),
    ...marks,
    ...(ending.all_fitted ? [t("share.all_fitted")] : []),
    ...(rounds.length > LONGEST_SHAPE ? ["…", ...rounds.slice(-LONGEST_SHAPE)] : rounds),
  ];
}

interface Way {
  /** A letter's or a card's code. The link holds it, and it is shown if it is short. */
  code?: string;
  /** What the link says, if there is no such code. */
  parameters?: LinkParameters;
  /** What a friend can enter in place of those parameters, if there is no link. */
  name?: string;
  /** Whether the player has asked to share, and not just to see what there is to send. */
  atOnce?: boolean;
}

/** The text ends with where to play: a link or, without one, what to do with the code. */
async function offer(app: App, lines: unknown[], way: Way): Promise<void> {
  const { parameters = { challenge: way.code ?? "" }, name, atOnce = true } = way;
  const link = await linkTo(parameters);
  const code = way.code ?? (link || !FEATURES.friends ? undefined : name);
  const text = [...lines, link ?? (code && t("match.how", { code }))].filter(Boolean).join("\n");
  app.open({ name: "share", title: t(atOnce ? "share" : "match.send"), text, code, link, atOnce });
}

/** A game that came by message, or begins a match, goes out as a letter with its guesses. */
export function shareResult(app: App, ending: Ending): void {
  const { view, session } = app;
  const { code } = ending;
  const lines = resultLines(view, ending);
  if (ending.sharing === "letter") {
    void sendLetter(app, session.slot, lines);
  } else if (ending.sharing === "stars") {
    void shareStars(app, ending);
  } else if (!FEATURES.friends || !code) {
    const digits = String(view.rules.digits);
    const parameters = { mode: view.mode, ...(inColors() && { game: "colors" }), digits };
    void offer(app, lines, { parameters });
  } else {
    void app.services.requests.change("note_shared", { text: code });
    const dare = t(view.puzzle ? "match.puzzle" : "match.played");
    void offer(app, [...lines, dare, t("match.what_it_is")], { code });
  }
}

function wayToStop(stop: number | null): Way {
  return { parameters: { mode: "path", stop: `${stop}` }, name: `path-${stop}` };
}

export function shareStop(app: App, stop: number): void {
  const heading = t("game.name", { name: t("title"), detail: t("path.stop", { stop }) });
  void offer(app, [heading], wayToStop(stop));
}

/** Everyone has the dailies and the path already, and by a code they would not count. */
async function shareStars(app: App, ending: Ending): Promise<void> {
  const { view, session } = app;
  const { mode, day, stop, rules } = view;
  if (app.engine.state !== "ready") app.say(() => t("status.wait"));
  const question = { record: ending.record, lessons: [] };
  const career = await app.services.requests.ask("appraise", question, { wanted: whileHere(app) });
  reportFault(app, career.error, () => void shareStars(app, ending));
  if (career.error) return;
  app.remark = null;
  const streak = career.appraisal?.streak;
  const name = starsText(ending.stars ?? 0);
  // The streak is today's, and says nothing of any other day.
  const detail = day === today() && t("daily.streak", { count: streak ?? 0 });
  const lines = resultLines(view, ending, detail ? t("game.name", { name, detail }) : name);
  const parameters = { mode, digits: `${rules.digits}`, day: day ?? "" };
  void offer(app, lines, day ? { parameters, name: session.slot } : wayToStop(stop));
}

/** `result` is that of the game on the board, if the letter is sent from its final screen. */
export async function sendLetter(app: App, id: string, result?: string[]): Promise<void> {
  if (app.engine.state !== "ready") app.say(() => t("status.wait"));
  const question = { match: id, name: app.settings.name };
  const waiting = { wanted: whileHere(app) };
  const letter = await app.services.requests.change("write_letter", question, waiting);
  reportFault(app, letter.error, () => void sendLetter(app, id, result));
  if (letter.error) return;
  app.remark = null;
  const { rules, score } = letter.match;
  const heading = t("share.match", { title: t("title"), rules: rulesTitle(rules) });
  const words: Record<Purpose, string[]> = {
    hidden: [t("match.chosen", { count: rules.digits }), t("match.what_it_is")],
    played: [t("match.played"), t("match.what_it_is")],
    your_turn: [t("match.your_turn")],
    results: [t("match.reply")],
  };
  const address = letter.reader && t("match.for", { name: letter.reader });
  const lines = [...(result ?? [heading]), address, scoreLine(score), ...words[letter.purpose]];
  void offer(app, lines, { code: letter.code, atOnce: Boolean(result) });
}

/** The player's card once they have one, and until then an invitation. */
export function shareRoom(app: App, { typed: word, code, counts, total }: RoomPage): void {
  const heading = t("game.name", { name: t("title"), detail: t("room.named", { word }) });
  const result = t("room.result", { counts: counts.join(" + "), total });
  if (code) {
    void app.services.requests.change("note_shared", { text: code });
    void offer(app, [heading, app.settings.name, result], { code });
  } else {
    void offer(app, [heading, t("room.how", { word })], { parameters: { room: word } });
  }
}
