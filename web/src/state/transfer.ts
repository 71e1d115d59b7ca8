/** Taking everything out of storage, and merging a backup into it. */
import type { AnswerOf } from "../engine/bridge.ts";
import { MAX_MEGABYTES, type Merge, type Refusal } from "../engine/contract.ts";
import type { App } from "./app.ts";
import { reopen } from "./navigation.ts";
import { protectSaves } from "./saving.ts";

type OnProgress = (share: number) => void;

/** "unsaved" means that nothing keeps saves here, so the import lasts only for this visit. */
export type Imported =
  { error: Refusal } | { error?: undefined; merge: Merge; state: "saved" | "unsaved" };

export function exportAll(app: App, onProgress: OnProgress): Promise<AnswerOf<"export_all">> {
  return app.services.requests.ask("export_all", {}, { onProgress });
}

export async function importFile(app: App, file: Blob, onProgress: OnProgress): Promise<Imported> {
  const { requests, store, settings, hasKeeper } = app.services;
  // Refused here too, so that a huge file is never read.
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    return { error: { code: "too_big", values: { limit: MAX_MEGABYTES } } };
  const data = await base64(file);
  if (data === null) return { error: { code: "unreadable_file", values: {} } };
  const merge = await requests.ask("import_backup", { data }, { onProgress });
  if (merge.error) return merge;
  if (!hasKeeper()) store.write(merge.changes);
  else if (!(await store.writeIfKept(merge.changes)))
    return { error: { code: "no_room", values: {} } };
  // The backup may have brought a notation.
  settings.takeNotation(settings.notation ?? undefined);
  reopen(app);
  void protectSaves(app);
  return { merge, state: hasKeeper() ? "saved" : "unsaved" };
}

function base64(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
