/** The texts that leave the game: a result, which invites to the same secret, and a challenge. */

import type { Ending, RowView } from "../engine/contract.ts";
import { offers } from "../engine/offers.ts";
import { publicUrl } from "../platform/brand.ts";
import { options } from "../platform/build.ts";
import { today } from "../platform/dates.ts";
import { isFramed } from "../platform/host.ts";
import { publicAddress } from "../platform/public-address.ts";
import { inColors, t } from "../text/i18n.ts";
import { rulesTitle } from "../text/rules.ts";
import { gameName, headline } from "../text/words.ts";
import type { App } from "./app.ts";

const LONGEST_SHAPE = 15;

/** A frame's address may be a portal's private one, so it is never used. */
function linkTo(parameters: Record<string, string>): string | null {
  const address = publicUrl ?? (isFramed() ? null : publicAddress(location.href));
  if (!address || !options.links) return null;
  const link = new URL(address);
  for (const [name, value] of Object.entries(parameters)) link.searchParams.set(name, value);
  return link.href;
}

function wayTo(code: string): string {
  return linkTo({ challenge: code }) ?? t("challenge.how", { code });
}

/** The shape of the clues. It shows no digit of any guess or secret. */
export function shareResult(app: App, ending: Ending): void {
  const { view } = app;
  const { digits } = view.rules;
  const about = [t("title"), gameName(view), rulesTitle(view.rules)];
  const [plus = "", minus = "", rest = ""] = inColors() ? "⚫⚪➖" : "🟦🔶⚪";
  const shape = (row: RowView | undefined): string =>
    row
      ? plus.repeat(row.plus) + minus.repeat(row.minus) + rest.repeat(digits - row.plus - row.minus)
      : "";
  const rounds = view.rows.map((row, i) =>
    `${shape(row)}  ${shape(view.opponent?.rows[i])}`.trim(),
  );
  const result = headline(view, ending, "share");
  // Everyone has today's number already, and by a code it would not count for their streak.
  const code = view.day === today() || !offers("challenge") ? undefined : ending.code;
  const lines = [
    about.join(" · "),
    view.assisted ? `${result} (${t("assisted")})` : result,
    ...(rounds.length > LONGEST_SHAPE ? ["…", ...rounds.slice(-LONGEST_SHAPE)] : rounds),
    code && t(view.puzzle ? "challenge.puzzle" : "challenge.played"),
    code
      ? wayTo(code)
      : linkTo({ mode: view.mode, ...(inColors() && { game: "colors" }), digits: String(digits) }),
  ];
  app.open({
    name: "share",
    title: t("share"),
    text: lines.filter(Boolean).join("\n"),
    code,
    atOnce: true,
  });
}

export function offerCode(app: App, code: string): void {
  const text = `${t("title")}: ${t("challenge.chosen")}\n${wayTo(code)}`;
  app.open({ name: "share", title: t("challenge.title"), text, code });
}
