/** Playing with a friend: sending a challenge, opening one of theirs, and those under way. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Comparison } from "../engine/contract.ts";
import { selectionOf } from "../engine/early.ts";
import { areUsual, like } from "../engine/house-rules.ts";
import { offers } from "../engine/offers.ts";
import { tidy } from "../state/history.ts";
import { mailbox } from "../state/letters.ts";
import { openChallenge, show } from "../state/navigation.ts";
import type { Chosen } from "../storage/settings.ts";
import { matchScore } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { rulesWords } from "../text/rules.ts";
import { refusalText } from "../text/words.ts";
import { Button, Remark, TextField } from "../widgets/controls.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Modal, type Props, useNews } from "./dialog.tsx";
import { NextRound } from "./next-round.tsx";

export function Challenges({ app, dialog }: Props): VNode {
  const { ask, store } = app.services;
  const { rules } = app.view;
  const [code, setCode] = useState("");
  const [news, setNews] = useNews();
  const parked = (useLoaded(() => tidy(app), []) ?? [])
    .map(({ slot, guesses }) => ({ ...selectionOf(slot), guesses }))
    .filter((game) => game.challenge);
  const mail = useLoaded(
    () => ask("latest_letters", { entries: mailbox(store) }),
    [store.keys("letter").length],
  );
  const letters = mail && !mail.error ? mail.letters : [];

  const open = async (text: string): Promise<void> => {
    setNews(() => t("working"));
    const refusal = await openChallenge(app, text, () => app.dialogs.includes(dialog));
    if (refusal) setNews(() => refusalText(refusal));
    else app.close(dialog);
  };
  const play = (chosen: Partial<Chosen>): void => {
    app.close(dialog);
    show(app, chosen);
  };
  const item = (title: string, about: string, press: () => void): VNode => (
    <Button class="item" onClick={press}>
      <b>{title}</b>
      <small>{about}</small>
    </Button>
  );
  return (
    <Modal app={app} dialog={dialog} title={t("challenge.title")}>
      <h3>{t("challenge.make")}</h3>
      {!areUsual(rules) && <p class="muted">{`${t("rules.title")}: ${rulesWords(rules)}`}</p>}
      <NextRound app={app} dialog={dialog} usual={rules} />
      {offers("duel") &&
        item(t("mode.duel"), t("duel.here"), () => play({ mode: "duel", ...like(rules) }))}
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
      <Remark>{news?.()}</Remark>
      <p class="muted">{t("challenge.parks")}</p>
      {parked.length > 0 && <h3>{t("challenge.parked")}</h3>}
      {parked.map(({ mode, challenge, guesses }) =>
        item(mode === "match" ? t("mode.match") : challenge, t("guesses", { count: guesses }), () =>
          play({ mode, challenge }),
        ),
      )}
      {letters.length > 0 && <h3>{t("match.letters")}</h3>}
      {letters.map((letter) => item(stateOf(letter), about(letter), () => open(letter.code)))}
    </Modal>
  );
}

function stateOf({ own, to_play }: Comparison): string {
  return t(own ? "match.sent" : to_play ? "match.to_play" : "match.got");
}

function about({ code, score }: Comparison): string {
  if (score.some(Boolean)) return matchScore(score);
  return code.length > 20 ? `${code.slice(0, 17)}…` : code;
}
