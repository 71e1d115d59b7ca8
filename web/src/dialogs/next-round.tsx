/** The two ways to begin a round: hide a secret for the friend, or hunt a random one first. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RulesView } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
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
  mayBeEven: boolean;
}

export function NextRound({
  app,
  dialog,
  usual,
  friend = "",
  isMain,
  mayBeEven,
}: Props<"match"> & Choices): VNode {
  const [rules, setRules] = useState(usual);
  const [secret, setSecret] = useState("");
  const [peeking, setPeeking] = useState(false);
  const [news, setNews] = useNews();

  const deal = async (even: boolean): Promise<void> => {
    setNews(() => t("working"));
    const refusal = await dealRound(app, dialog, {
      rules,
      friend,
      secret: even ? null : digitsIn(secret),
    });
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
          aria-label={t("challenge.secret")}
          placeholder={t("challenge.secret")}
          inputMode={inColors() ? "text" : "numeric"}
          value={secret}
          onInput={(event) => setSecret(event.currentTarget.value)}
          onEnter={() => deal(false)}
        />
        <Button class="button hint" aria-pressed={peeking} onClick={() => setPeeking(!peeking)}>
          {t("duel.peek")}
        </Button>
        {!dialog.id && (
          <DigitsSelect chosen={rules.digits} choose={(digits) => setRules({ ...rules, digits })} />
        )}
        <Button class={isMain ? "button primary deal" : "button deal"} onClick={() => deal(false)}>
          {t(dialog.id ? "match.hide" : "challenge.get_code")}
        </Button>
      </div>
      <Remark>{news?.()}</Remark>
      {mayBeEven && FEATURES.evenRounds && (
        <Button class="item" data-even onClick={() => deal(true)}>
          <b>{t("match.even")}</b>
          <small>{t("match.even_text")}</small>
        </Button>
      )}
    </>
  );
}
