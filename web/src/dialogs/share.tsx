/** Gets text out of the page: by the device's share menu, else the clipboard, else shown selected. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Words } from "../state/dialogs.ts";
import { rich, t } from "../text/i18n.ts";
import { Button, Remark } from "../widgets/controls.tsx";
import { QrCode } from "../widgets/qr.tsx";
import { Modal, type Props, useNews } from "./dialog.tsx";

/** A longer code is for links and pasting. */
const LONGEST_TYPED = 40;

export function Share({ app, dialog }: Props<"share">): VNode {
  const { title, text, code, link, atOnce } = dialog;
  const short = code && code.length <= LONGEST_TYPED;
  const area = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useNews();
  const offer = async (byDevice: boolean): Promise<void> =>
    setNews(byDevice && (await shared(text)) ? null : await copy(text, () => area.current));
  useLayoutEffect(() => void (atOnce && offer(true)), []);
  return (
    <Modal app={app} dialog={dialog} title={title}>
      {short && !atOnce && (
        <p class="code" data-code={code}>
          {code}
        </p>
      )}
      <textarea
        ref={area}
        readOnly
        rows={Math.max(4, text.split("\n").length + (short ? 3 : 5))}
        aria-label={t("share.text")}
        data-code={short ? undefined : code}
        value={text}
      />
      {short && atOnce && (
        <p class="muted">{rich("share.code", { code: <b data-code={code}>{code}</b> })}</p>
      )}
      <Remark>{news?.()}</Remark>
      <div class="actions">
        {"share" in navigator && <Button onClick={() => offer(true)}>{t("share.send")}</Button>}
        <Button class="button primary" onClick={() => offer(false)}>
          {t("share.copy")}
        </Button>
      </div>
      <QrCode link={link} />
    </Modal>
  );
}

/** True also if the player closed the share menu: they want no second attempt. */
async function shared(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Copies `text`, or else selects the text area that shows it. Says which it did. */
export async function copy(text: string, area: () => HTMLTextAreaElement | null): Promise<Words> {
  try {
    await navigator.clipboard.writeText(text);
    return () => t("share.copied");
  } catch {
    area()?.focus({ preventScroll: true });
    area()?.select();
    // The older way works on plain http, in a bare frame and in Android's in-app browsers.
    const copied = area() && document.execCommand("copy");
    return () => t(copied ? "share.copied" : "share.selected");
  }
}
