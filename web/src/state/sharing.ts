/** The texts that leave the game: a result, which invites to the same secret, a challenge, a reply. */

import type { Ending, RowView, RulesView, Written } from "../engine/contract.ts";
import { type BoardView, isCoded } from "../engine/early.ts";
import { offers } from "../engine/offers.ts";
import { publicUrl } from "../platform/brand.ts";
import { options } from "../platform/build.ts";
import { today } from "../platform/dates.ts";
import { isFramed } from "../platform/host.ts";
import { publicAddress } from "../platform/public-address.ts";
import { scoreWords } from "../text/duel.ts";
import { inColors, t } from "../text/i18n.ts";
import { rulesTitle } from "../text/rules.ts";
import { gameName, headline, marked } from "../text/words.ts";
import type { App } from "./app.ts";
import { mailbox } from "./letters.ts";

const LONGEST_SHAPE = 15;

/** A frame's address may be a portal's private one, so only the one that its host names is used. */
function linkTo(parameters: Record<string, string>): string | null {
  const address = publicUrl ?? (isFramed() ? null : publicAddress(location.href));
  if (!address || !options.links) return null;
  const link = new URL(address);
  for (const [name, value] of Object.entries(parameters)) link.searchParams.set(name, value);
  return link.href;
}

/** Where to play and, unless the friend has played already, what the game is. */
function invitation(words: string, code: string, isNews = true): unknown[] {
  const way = linkTo({ challenge: code }) ?? t("challenge.how", { code });
  return [words, isNews && t("challenge.about"), way];
}

function standing([won = 0, lost = 0, draws = 0]: number[]): string | false {
  return won + lost + draws > 0 && scoreWords(t("match.me"), t("match.you"), [won, lost, draws]);
}

/** The shape of the clues. It shows no digit of any guess or secret. */
function resultLines(view: BoardView, ending: Ending): string[] {
  const { digits } = view.rules;
  const [plus = "", minus = "", rest = ""] = inColors() ? "⚫⚪➖" : "🟦🔶⚪";
  const shape = (row: RowView | undefined): string =>
    row
      ? plus.repeat(row.plus) + minus.repeat(row.minus) + rest.repeat(digits - row.plus - row.minus)
      : "";
  const rounds = view.rows.map((row, i) =>
    `${shape(row)}  ${shape(view.opponent?.rows[i])}`.trim(),
  );
  const result = headline(view, ending, "share");
  return [
    [t("title"), gameName(view), rulesTitle(view.rules)].join(" · "),
    marked(result, view.assisted),
    ...(rounds.length > LONGEST_SHAPE ? ["…", ...rounds.slice(-LONGEST_SHAPE)] : rounds),
  ];
}

function offer(app: App, lines: unknown[], code?: string, atOnce = false): void {
  const text = lines.filter(Boolean).join("\n");
  app.open({ name: "share", title: t(atOnce ? "share" : "challenge.title"), text, code, atOnce });
}

/** A game that came by message, or begins a match, goes out as a letter with its guesses. */
export async function shareResult(app: App, ending: Ending): Promise<void> {
  const { view, session } = app;
  const lines = resultLines(view, ending);
  const dare = t(view.puzzle ? "challenge.puzzle" : "challenge.played");
  if (view.day === today() || !offers("challenge")) {
    // Everyone has today's number already, and by a code it would not count for their streak.
    const link = linkTo({
      mode: view.mode,
      ...(inColors() && { game: "colors" }),
      digits: String(view.rules.digits),
    });
    return offer(app, [...lines, link], undefined, true);
  }
  if (!(isCoded(view.mode) && ending.record))
    return offer(app, [...lines, ...invitation(dare, ending.code)], ending.code, true);

  const { ask, store } = app.services;
  if (app.engine.state !== "ready") app.say(() => t("status.wait"));
  const entries = mailbox(store);
  const letter = await ask("write_back", { record: ending.record, entries });
  if (letter.error || app.session !== session) return;
  store.write(letter.changes);
  app.remark = null;
  const { code, score } = letter;
  const leads = view.mode === "match";
  const way = invitation(leads ? dare : t("match.reply"), code, leads && !standing(score));
  offer(app, [...lines, standing(score), ...way], code, true);
}

export function offerCode(
  app: App,
  words: string,
  rules: RulesView,
  { code, score, replies = false }: Pick<Written, "code" | "score"> & Partial<Written>,
): void {
  const heading = [t("title"), rulesTitle(rules), standing(score)].filter(Boolean).join(" · ");
  offer(app, [heading, ...invitation(words, code, !replies)], code);
}
