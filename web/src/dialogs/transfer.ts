/** Export and import, as a file or as text: a sandbox may block downloads and file pickers. */
import type { App } from "../app.ts";
import { refusalText } from "../bridge.ts";
import { today } from "../dates.ts";
import { type Child, h } from "../dom.ts";
import { listOf, t } from "../i18n.ts";
import { button, typedIn } from "../widgets.ts";
import { openDialog, remark } from "./dialog.ts";
import { copy } from "./share.ts";

interface Merge {
  changes: Record<string, string>;
  records: number;
  games: number;
  conflicts: string[];
}

const EXPORTED = ["settings", "game:", "history:", "paper", "aside:"];
/** The engine's limit, repeated here so that a huge file is refused without being read. */
const MAX_MEGABYTES = 16;

export function openTransfer(app: App): void {
  const { ask, store } = app.services;
  const state = { exported: "", exportNews: "", pasted: "", importNews: "" };
  let undecided: { file: Blob; conflicts: string[] } | null = null;
  const update = (change: Partial<typeof state>): void => {
    Object.assign(state, change);
    dialog.redraw();
    // The news stands last, which in a short frame is out of sight.
    const body = change.importNews ? dialog.element.querySelector(".dialog-body") : null;
    if (body) body.scrollTop = body.scrollHeight;
  };

  const exportAs = async (form: "file" | "text"): Promise<void> => {
    update({ exportNews: t("working") });
    const answer = await ask<{ text: string }>("export", { entries: store.entries(...EXPORTED) });
    if (answer.error) return update({ exportNews: refusalText(answer.error) });
    if (form === "file") {
      download(answer.text);
      return update({ exportNews: t("transfer.downloading") });
    }
    update({ exported: answer.text });
    update({ exportNews: await copy(answer.text, dialog) });
  };

  /** `replace` is undefined until the player has been asked about conflicts. */
  const importFrom = async (file: Blob, replace?: boolean): Promise<void> => {
    undecided = null;
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      return update({ importNews: t("error.too_big", { limit: MAX_MEGABYTES }) });
    }
    update({ importNews: t("working") });
    const data = await base64(file);
    if (data === null) return update({ importNews: t("transfer.unreadable") });
    const entries = store.entries(...EXPORTED);
    const merge = await ask<Merge>("import", { data, entries, replace });
    if (merge.error) {
      return update({ importNews: `${refusalText(merge.error)} ${t("transfer.unchanged")}` });
    }
    // Storage moved on meanwhile, so the merge is out of date.
    if (JSON.stringify(store.entries(...EXPORTED)) !== JSON.stringify(entries)) {
      return importFrom(file, replace);
    }
    if (merge.conflicts.length > 0 && replace === undefined) {
      undecided = { file, conflicts: merge.conflicts };
      update({ importNews: "" });
      return dialog.element.querySelector<HTMLElement>(".conflict")?.focus();
    }
    const fits = store.writeIfRoom(merge.changes);
    app.reread();
    update({ importNews: fits ? outcomeWords(merge) : t("transfer.no_room") });
  };
  const onFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    // Cleared, so that choosing the same file again is noticed.
    void importFrom(file).then(() => Object.assign(input, { value: "" }));
  };
  const question = ({ file, conflicts }: NonNullable<typeof undecided>): Child =>
    h(
      "div",
      { class: "conflict", "data-key": "conflict", role: "alert", tabindex: -1 },
      h("p", {}, t("transfer.conflict", { places: listOf(conflicts.map(placeName)) })),
      h(
        "div",
        { class: "actions" },
        button(t("transfer.keep"), () => void importFrom(file, false)),
        button(t("transfer.replace"), () => void importFrom(file, true)),
      ),
    );

  const dialog = openDialog({
    name: "transfer",
    title: () => t("transfer.title"),
    body: () => [
      h("h3", {}, t("transfer.export")),
      h("p", { class: "muted" }, t("transfer.export_text")),
      h(
        "div",
        { class: "actions", "data-key": "export" },
        button(t("transfer.file"), () => void exportAs("file")),
        button(t("transfer.text"), () => void exportAs("text")),
      ),
      state.exported &&
        h(
          "textarea",
          { readonly: true, rows: 3, "data-key": "out", "aria-label": t("transfer.exported") },
          state.exported,
        ),
      remark(state.exportNews, "export-news"),
      h("h3", {}, t("transfer.import")),
      h("p", { class: "muted" }, t("transfer.import_text")),
      h("textarea", {
        rows: 2,
        spellcheck: "false",
        "data-key": "in",
        "aria-label": t("transfer.paste"),
        placeholder: t("transfer.paste"),
        oninput: (event) => {
          state.pasted = typedIn(event);
        },
      }),
      h(
        "div",
        { class: "actions", "data-key": "import" },
        h(
          "label",
          { class: "button" },
          t("transfer.choose"),
          h("input", { type: "file", class: "unseen", onchange: onFile }),
        ),
        button(t("transfer.import_pasted"), () => void importFrom(new Blob([state.pasted]))),
      ),
      undecided && question(undecided),
      remark(state.importNews, "import-news"),
    ],
  });
}

function outcomeWords({ changes, records, games }: Merge): string {
  const changed = Object.keys(changes).length > 0;
  return changed ? t("transfer.done", { records, games }) : t("transfer.nothing_new");
}

/** From a storage key, such as `game:race-4`. */
function placeName(key: string): string {
  if (key === "paper") return t("paper.title");
  const [mode, digits] = key.replace("game:", "").split("-");
  const name = t(`mode.${mode}`);
  return mode === "challenge" ? name : `${name} (${t("digits.count", { count: Number(digits) })})`;
}

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `bullscows-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function base64(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
