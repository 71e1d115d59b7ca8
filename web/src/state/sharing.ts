/** The texts that leave the game: a result, and a challenge. */
import type { Ending, RowView } from "../engine/contract.ts";
import { options } from "../platform/build.ts";
import { t } from "../text/i18n.ts";
import { gameName, headline } from "../text/words.ts";
import type { App } from "./app.ts";

const LONGEST_SHAPE = 15;

/** The shape of the clues. It has no digit of any guess or secret. */
export function shareResult(app: App, ending: Ending): void {
  const { view } = app;
  const { digits } = view.rules;
  const about = [t("title"), gameName(view), t("digits.count", { count: digits })];
  const shape = (row: RowView | undefined): string =>
    row
      ? "🟦".repeat(row.plus) + "🔶".repeat(row.minus) + "⚪".repeat(digits - row.plus - row.minus)
      : "";
  const rounds = view.rows.map((row, i) =>
    `${shape(row)}  ${shape(view.opponent?.rows[i])}`.trim(),
  );
  const result = headline(view, ending, "share");
  const lines = [
    about.join(" · "),
    view.assisted ? `${result} (${t("assisted")})` : result,
    ...(rounds.length > LONGEST_SHAPE ? ["…", ...rounds.slice(-LONGEST_SHAPE)] : rounds),
  ];
  app.open({ name: "share", title: t("share"), text: lines.join("\n"), atOnce: true });
}

/** Offers the game just played, with the player's result as the one to beat. */
export async function passOn(app: App, record: string): Promise<void> {
  const { puzzle } = app.view;
  const answer = await app.services.ask("challenge_from_record", { record });
  if (answer.error || app.dialogs.length > 0) return;
  offerCode(app, answer.code, t(puzzle ? "challenge.puzzle" : "challenge.played"));
}

/** The page's own address may be a local path or a portal's private frame, so it is never used. */
export function offerCode(app: App, code: string, invitation: string): void {
  const link = options.links && options.publicUrl ? new URL(options.publicUrl) : null;
  link?.searchParams.set("challenge", code);
  const lines = [`${t("title")}: ${invitation}`, link?.href, t("challenge.how", { code })];
  app.open({
    name: "share",
    title: t("challenge.title"),
    text: lines.filter(Boolean).join("\n"),
    code,
  });
}
