/** Gets text out of the page: by the share sheet, else the clipboard, else shown selected. */
import { type Child, h } from "../dom.ts";
import { t } from "../i18n.ts";
import type { Row, View } from "../view.ts";
import { button } from "../widgets.ts";
import { gameName, headline } from "../words.ts";
import { type Dialog, openDialog, remark } from "./dialog.ts";

const LONGEST_SHAPE = 15;

/** The shape of the clues. It has no digit of any guess or secret. */
export function shareResult(view: View): void {
  if (!view.ending) return;
  const about = [t("title"), gameName(view), t("digits.count", { count: view.digits })];
  const shape = (row: Row | undefined): string =>
    row
      ? "🟦".repeat(row.plus) +
        "🔶".repeat(row.minus) +
        "⚪".repeat(view.digits - row.plus - row.minus)
      : "";
  const rounds = view.rows.map((row, i) => `${shape(row)}  ${shape(view.replies[i])}`.trim());
  const result = headline(view, view.ending, "share");
  const lines = [
    about.join(" · "),
    view.assisted ? `${result} (${t("assisted")})` : result,
    ...(rounds.length > LONGEST_SHAPE ? ["…", ...rounds.slice(-LONGEST_SHAPE)] : rounds),
  ];
  offerText(t("share"), lines.join("\n"), { atOnce: true });
}

export function offerText(
  title: string,
  text: string,
  { lead = () => null, atOnce = false }: { lead?: () => Child; atOnce?: boolean },
): void {
  let outcome = "";
  const offer = async (useSheet: boolean): Promise<void> => {
    outcome = useSheet && (await shared(text)) ? "" : await copy(text, dialog);
    dialog.redraw();
  };
  const dialog = openDialog({
    name: "share",
    title: () => title,
    body: () => [
      lead(),
      h(
        "textarea",
        {
          readonly: true,
          rows: Math.max(4, text.split("\n").length + 1),
          "aria-label": t("share.text"),
        },
        text,
      ),
      remark(outcome),
      h(
        "div",
        { class: "actions" },
        "share" in navigator && button(t("share.send"), () => void offer(true)),
        button(t("share.copy"), () => void offer(false), { class: "button primary" }),
      ),
    ],
  });
  if (atOnce) void offer(true);
}

/** True also if the player closed the sheet: they want no second attempt. */
async function shared(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Copies the text of the dialog's first text area, or selects it. Says which it did. */
export async function copy(text: string, { element }: Dialog): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return t("share.copied");
  } catch {
    const area = element.querySelector("textarea");
    area?.focus({ preventScroll: true });
    area?.select();
    return t("share.selected");
  }
}
