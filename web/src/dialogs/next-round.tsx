/** Beginning a round of a match, by hiding a secret for the friend. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RulesView } from "../engine/contract.ts";
import { dealRound } from "../state/friends.ts";
import { inColors, t } from "../text/i18n.ts";
import { digitsIn } from "../text/symbols.ts";
import { secretRefusalText } from "../text/words.ts";
import { Button, DigitsSelect, Remark, TextField } from "../widgets/controls.tsx";
import { PegPicker } from "../widgets/peg-picker.tsx";
import { type Props, useNews } from "./dialog.tsx";

interface Choices {
  /** A match keeps its rules, and only a new one may have another length. */
  usual: RulesView;
  friend?: string;
  isMain: boolean;
}

export function NextRound({
  app,
  dialog,
  usual,
  friend = "",
  isMain,
}: Props<"match"> & Choices): VNode {
  const [rules, setRules] = useState(usual);
  const [secret, setSecret] = useState("");
  const [peeking, setPeeking] = useState(false);
  const [news, setNews] = useNews();

  const deal = async (): Promise<void> => {
    setNews(() => t("working"));
    const refusal = await dealRound(app, dialog, { rules, friend, secret: digitsIn(secret) });
    setNews(refusal && (() => secretRefusalText(refusal)));
  };
  return (
    <>
      <PegPicker rules={rules} text={secret} set={setSecret} />
      <div class="field make">
        <TextField
          type={peeking ? "text" : "password"}
          // No password manager offers to keep one of these.
          autocomplete="one-time-code"
          aria-label={t("match.secret")}
          placeholder={t("match.secret")}
          inputMode={inColors() ? "text" : "numeric"}
          value={secret}
          onInput={(event) => setSecret(event.currentTarget.value)}
          onEnter={deal}
        />
        <Button class="button hint" aria-pressed={peeking} onClick={() => setPeeking(!peeking)}>
          {t("duel.peek")}
        </Button>
        {!dialog.id && (
          <DigitsSelect chosen={rules.digits} choose={(digits) => setRules({ ...rules, digits })} />
        )}
        <Button class={isMain ? "button primary deal" : "button deal"} onClick={deal}>
          {t("match.hide")}
        </Button>
      </div>
      <Remark>{news?.()}</Remark>
    </>
  );
}
