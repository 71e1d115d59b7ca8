/** Pasting rows into the paper helper. Each line is shown as it was read before any is added. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { RowView } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { sentences, t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { useAnswers } from "../widgets/asking.ts";
import { Button, Remark } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";

export function Paste({ app, add }: { app: App; add(rows: RowView[]): Promise<boolean> }): VNode {
  const [text, setText] = useState("");
  const box = useRef<HTMLDetailsElement>(null);
  const [read] = useAnswers(app, "read_pasted", text ? [{ text }] : []);
  const { lines, doubts } = read && !read.error ? read : { lines: [], doubts: [] };
  const rows = lines.flatMap(({ row }) => row ?? []);
  const ready = !read?.outdated && rows.length > 0 && !lines.some(({ refusal }) => refusal);
  const take = async (): Promise<void> => {
    setText("");
    // It folds away once they are added, to make room for the advice.
    if (await add(rows)) box.current?.removeAttribute("open");
    else setText((typed) => typed || text);
  };
  return (
    <details class="paste" ref={box}>
      <summary>{t("paste.title")}</summary>
      <textarea
        rows={4}
        spellcheck={false}
        aria-label={t("paste.title")}
        placeholder={t("paste.example")}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <ul>
        {lines.map(({ text, row, refusal }) => (
          <li data-read={row ? "row" : refusal ? "refused" : "skipped"}>
            {row ? (
              <span>
                <Written number={row.guess} /> <Clue {...row} />
              </span>
            ) : (
              <span>{refusal ? refusalText(refusal) : t("paste.skipped")}</span>
            )}
            <small>{text}</small>
          </li>
        ))}
      </ul>
      <Remark name="paste">
        {read?.error
          ? refusalText(read.error)
          : sentences(...doubts.map((why) => t(`paste.${why}`)))}
      </Remark>
      <Button aria-disabled={!ready} onClick={() => ready && take()}>
        {t("paste.add")}
      </Button>
    </details>
  );
}
