/** The two ways to challenge a friend: hide a secret for them, or hunt a random one first. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RulesView } from "../engine/contract.ts";
import { rulesName } from "../engine/early.ts";
import { mailbox } from "../state/letters.ts";
import { show } from "../state/navigation.ts";
import { offerCode } from "../state/sharing.ts";
import { inColors, t } from "../text/i18n.ts";
import { digitsIn } from "../text/symbols.ts";
import { refusalText } from "../text/words.ts";
import { Button, DigitsSelect, Remark, TextField } from "../widgets/controls.tsx";
import { PegPicker } from "../widgets/peg-picker.tsx";
import { type Props, useNews } from "./dialog.tsx";

/** `answering` is the code of the letter that this goes back for. A match keeps its rules. */
export function NextRound({
  app,
  dialog,
  usual,
  answering = null,
  mayBeEven = true,
}: Props & { usual: RulesView; answering?: string | null; mayBeEven?: boolean }): VNode {
  const { ask, store } = app.services;
  const [rules, setRules] = useState(usual);
  const [secret, setSecret] = useState("");
  const [news, setNews] = useNews();

  const write = async (even: boolean): Promise<void> => {
    setNews(() => t("working"));
    const entries = mailbox(store);
    const request = { rules: rulesName(rules), answering, entries };
    const answer = await (even
      ? ask("begin_match", request)
      : ask("challenge_from_secret", { ...request, secret: digitsIn(secret) }));
    setNews(answer.error ? () => refusalText(answer.error) : null);
    if (answer.error || !app.dialogs.includes(dialog)) return;
    store.write(answer.changes);
    if (even) {
      app.dialogs = [];
      show(app, { mode: "match", challenge: answer.code });
    } else {
      const words = t(answer.replies ? "match.your_turn" : "challenge.chosen", {
        count: rules.digits,
      });
      offerCode(app, words, rules, answer);
    }
  };
  return (
    <>
      <PegPicker rules={rules} text={secret} set={setSecret} />
      <div class="field make">
        <TextField
          aria-label={t("challenge.secret")}
          placeholder={t("challenge.secret")}
          inputMode={inColors() ? "text" : "numeric"}
          value={secret}
          onInput={(event) => setSecret(event.currentTarget.value)}
          onEnter={() => write(false)}
        />
        {!answering && (
          <DigitsSelect chosen={rules.digits} choose={(digits) => setRules({ ...rules, digits })} />
        )}
        <Button onClick={() => write(false)}>
          {t(answering ? "match.send_back" : "challenge.get_code")}
        </Button>
      </div>
      <Remark>{news?.()}</Remark>
      {mayBeEven && (
        <Button class="item" data-even onClick={() => write(true)}>
          <b>{t(answering ? "match.even_round" : "match.even")}</b>
          <small>{t("match.even_text")}</small>
        </Button>
      )}
    </>
  );
}
