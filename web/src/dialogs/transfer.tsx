/** Export and import, as a file or as text: a sandbox may block downloads and file pickers. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Merge } from "../engine/contract.ts";
import { today } from "../platform/dates.ts";
import type { App } from "../state/app.ts";
import { exportAll, importFile } from "../state/transfer.ts";
import { sentences, t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { Button, Remark } from "../widgets/controls.tsx";
import { Modal, type Props, useNews } from "./dialog.tsx";
import { copy } from "./share.tsx";

export function Transfer({ app, dialog }: Props): VNode {
  return (
    <Modal app={app} dialog={dialog} title={t("transfer.title")}>
      <Export app={app} />
      <Import app={app} />
    </Modal>
  );
}

/** Null while idle. */
function Progress({ share }: { share: number | null }): VNode | null {
  return share === null ? null : (
    <progress class="inline" aria-label={t("working")} max={1} value={share} />
  );
}

function Export({ app }: { app: App }): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [news, setNews] = useNews();
  const [share, setShare] = useState<number | null>(null);
  const exportAs = async (form: "file" | "text"): Promise<void> => {
    if (share !== null) return;
    setShare(0);
    setNews(() => t("working"));
    const answer = await exportAll(app, setShare);
    setShare(null);
    if (answer.error) return setNews(() => refusalText(answer.error));
    if (form === "file") download(answer.text);
    else setText(answer.text);
    setNews(
      form === "file"
        ? () => t("transfer.downloading")
        : await copy(answer.text, () => area.current),
    );
  };
  return (
    <>
      <h3>{t("transfer.export")}</h3>
      <p class="muted">{t("transfer.export_text")}</p>
      <div class="actions">
        <Button onClick={() => exportAs("file")}>{t("transfer.file")}</Button>
        <Button onClick={() => exportAs("text")}>{t("transfer.text")}</Button>
      </div>
      {text && (
        <textarea ref={area} readOnly rows={3} aria-label={t("transfer.exported")} value={text} />
      )}
      <Progress share={share} />
      <Remark name="export">{news?.()}</Remark>
    </>
  );
}

function Import({ app }: { app: App }): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useNews();
  const [share, setShare] = useState<number | null>(null);

  const importFrom = async (file: Blob): Promise<void> => {
    if (share !== null) return;
    setShare(0);
    setNews(() => t("working"));
    const result = await importFile(app, file, setShare);
    setShare(null);
    if (result.error)
      return setNews(() => sentences(refusalText(result.error), t("transfer.unchanged")));
    setNews(() => outcomeWords(result.merge, result.state));
  };
  const onFile = async ({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> => {
    if (input.files?.[0]) await importFrom(input.files[0]);
    input.value = ""; // So that choosing the same file again is noticed.
  };

  return (
    <>
      <h3>{t("transfer.import")}</h3>
      <p class="muted">{t("transfer.import_text")}</p>
      <textarea
        ref={area}
        rows={2}
        spellcheck={false}
        aria-label={t("transfer.paste")}
        placeholder={t("transfer.paste")}
      />
      <div class="actions">
        <label class="button">
          {t("transfer.choose")}
          <input type="file" class="unseen" onChange={onFile} />
        </label>
        <Button onClick={() => importFrom(new Blob([area.current?.value ?? ""]))}>
          {t("transfer.import_pasted")}
        </Button>
      </div>
      <Progress share={share} />
      <Remark name="import">{news?.()}</Remark>
    </>
  );
}

function outcomeWords(merge: Merge, state: "saved" | "unsaved"): string {
  const { changes, records, games, waiting, paper_kept } = merge;
  const isNews = changes.add.length + changes.drop.length > 0;
  return sentences(
    isNews ? t(`transfer.${state}`, { records, games }) : !paper_kept && t("transfer.nothing_new"),
    waiting > 0 && t("transfer.waiting"),
    paper_kept && t("transfer.paper_kept"),
  );
}

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `bullscows-${today()}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
