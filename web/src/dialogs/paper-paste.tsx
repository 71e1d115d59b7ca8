/** Pasting rows into the paper helper. Each line is shown as it was read before any is added. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PaperEdit } from "../engine/contract.ts";
import { DIGITS, rulesName } from "../engine/house-rules.ts";
import type { App } from "../state/app.ts";
import { sentences, t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { ALREADY_REPORTED, useAnswer } from "../widgets/asking.ts";
import { Button, Remark } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";

/** Each rule that the engine may offer: its name, and the edit that brings it in. */
const RULES = {
  zero_may_lead: ["paper.zero_may_lead", { zero_may_lead: true }],
  guesses_repeat: ["paper.guesses_repeat", { guesses_repeat: true }],
  zero_used: ["zero.anywhere", { symbols: DIGITS.join(""), zero_may_lead: true }],
} as const;

export function Paste({
  app,
  edit,
}: {
  app: App;
  edit(change: PaperEdit): Promise<boolean>;
}): VNode {
  const [text, setText] = useState("");
  const box = useRef<HTMLDetailsElement>(null);
  const read = useAnswer(app, "read_pasted", text ? { text, rules: rulesName(app.rules) } : null);
  const { lines = [], doubts = [], allowing } = read && !read.error ? read : {};
  const [rule, change] = allowing ? RULES[allowing] : [];
  const rows = lines.flatMap(({ row }) => row ?? []);
  const ready = !read?.outdated && rows.length > 0 && !lines.some(({ refusal }) => refusal);
  const take = async (): Promise<void> => {
    setText("");
    // It folds away once they are added, to make room for the advice.
    if (await edit({ add: rows })) box.current?.removeAttribute("open");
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
          <li data-read={refusal ? "refused" : row ? "row" : "skipped"}>
            {row && !refusal ? (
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
        {read?.error && read.error.code !== ALREADY_REPORTED
          ? refusalText(read.error)
          : sentences(...doubts.map((why) => t(`paste.${why}`)))}
      </Remark>
      {rule && change && (
        <Button data-allow onClick={() => edit(change)}>
          {t("paste.allow", { rule: t(rule) })}
        </Button>
      )}
      <Button aria-disabled={!ready} onClick={() => ready && take()}>
        {t("paste.add")}
      </Button>
    </details>
  );
}
