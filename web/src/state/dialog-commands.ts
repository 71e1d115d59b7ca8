/** What the player can do in a dialog, beyond choosing a setting or a game. */
import type { AnswerOf } from "../engine/bridge.ts";
import type { PaperEdit } from "../engine/contract.ts";
import { rulesName } from "../engine/house-rules.ts";
import { readNotices } from "../runtime/texts.ts";
import type { App } from "./app.ts";
import type { Named } from "./dialogs.ts";

export function editPaper(app: App, edit: PaperEdit): Promise<AnswerOf<"edit_paper">> {
  return app.services.requests.change("edit_paper", { rules: rulesName(app.rules), edit });
}

export async function openLicences(app: App): Promise<void> {
  const dialog: Named<"licences"> = { name: "licences", text: null };
  app.open(dialog);
  dialog.text = await readNotices().catch(() => "");
  app.draw();
}
