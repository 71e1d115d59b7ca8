/** Making a challenge for a friend, and opening one of theirs. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rulesName, selectionOf } from "../engine/early.ts";
import { tidy } from "../state/history.ts";
import { openChallenge } from "../state/navigation.ts";
import { offerCode } from "../state/sharing.ts";
import { inColors, t } from "../text/i18n.ts";
import { digitsIn } from "../text/symbols.ts";
import { refusalText } from "../text/words.ts";
import { Button, DigitsSelect, Remark, TextField } from "../widgets/controls.tsx";
import { PegPicker } from "../widgets/peg-picker.tsx";
import { Modal, type Props, useLoaded, useNews } from "./dialog.tsx";

export function Challenges({ app, dialog }: Props): VNode {
  const [digits, setDigits] = useState(app.view.rules.digits);
  const rules = { ...app.view.rules, digits };
  const [secret, setSecret] = useState("");
  const [code, setCode] = useState("");
  const [secretNews, setSecretNews] = useNews();
  const [codeNews, setCodeNews] = useNews();
  const parked = (useLoaded(() => tidy(app), []) ?? [])
    .map(({ slot, guesses }) => ({ code: selectionOf(slot).challenge, guesses }))
    .filter((game) => game.code);

  const make = async (): Promise<void> => {
    setSecretNews(() => t("working"));
    const answer = await app.services.ask("challenge_from_secret", {
      secret: digitsIn(secret),
      rules: rulesName(rules),
    });
    setSecretNews(answer.error ? () => refusalText(answer.error) : null);
    if (!answer.error && app.dialogs.includes(dialog)) offerCode(app, answer.code);
  };
  const open = async (text: string): Promise<void> => {
    setCodeNews(() => t("working"));
    const refusal = await openChallenge(app, text, () => app.dialogs.includes(dialog));
    if (refusal) setCodeNews(() => refusalText(refusal));
    else app.close(dialog);
  };

  return (
    <Modal app={app} dialog={dialog} title={t("challenge.title")}>
      <h3>{t("challenge.make")}</h3>
      <div class="field make">
        <TextField
          aria-label={t("challenge.secret")}
          placeholder={t("challenge.secret")}
          inputMode={inColors() ? "text" : "numeric"}
          value={secret}
          onInput={(event) => setSecret(event.currentTarget.value)}
          onEnter={make}
        />
        <DigitsSelect chosen={digits} choose={setDigits} />
        <Button onClick={make}>{t("challenge.get_code")}</Button>
      </div>
      <PegPicker rules={rules} text={secret} set={setSecret} />
      <Remark>{secretNews?.()}</Remark>
      <h3>{t("challenge.have")}</h3>
      <div class="field">
        <TextField
          aria-label={t("challenge.code")}
          placeholder={t("challenge.code")}
          onInput={(event) => setCode(event.currentTarget.value)}
          onEnter={() => open(code)}
        />
        <Button onClick={() => open(code)}>{t("challenge.open")}</Button>
      </div>
      <Remark>{codeNews?.()}</Remark>
      <p class="muted">{t("challenge.parks")}</p>
      {parked.length > 0 && <h3>{t("challenge.parked")}</h3>}
      {parked.map((game) => (
        <Button key={game.code} class="item" onClick={() => open(game.code)}>
          <b>{game.code}</b>
          <small>{t("guesses", { count: game.guesses })}</small>
        </Button>
      ))}
    </Modal>
  );
}
