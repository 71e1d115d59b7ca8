/** The ways to play with friends, and the field for what they send. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gameAndLength } from "../engine/house-rules.ts";
import { FEATURES } from "../engine/offers.ts";
import { enterRoom } from "../state/friends.ts";
import { showMode } from "../state/navigation.ts";
import { openMessage } from "../state/opening.ts";
import { t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { Button, Remark } from "../widgets/controls.tsx";
import { Modal, type Props, useNews } from "./dialog.tsx";
import { UnderWay } from "./under-way.tsx";

export function Friends({ app, dialog }: Props): VNode {
  const { rules } = app;
  const way = (name: "here" | "message" | "room", press: () => void): VNode => (
    <Button class="item" data-friends={name} onClick={press}>
      <b>{t(`friends.${name}`)}</b>
      <small>{t(`friends.${name}_text`)}</small>
    </Button>
  );
  const playHere = (): void => {
    app.close(dialog);
    showMode(app, "duel", gameAndLength(rules));
  };
  return (
    <Modal app={app} dialog={dialog} title={t("friends")}>
      <div class="ways">
        {FEATURES.twoPlayers && way("here", playHere)}
        {FEATURES.friends && way("message", () => app.open({ name: "match", id: null }))}
        {FEATURES.rooms && way("room", () => app.open({ name: "room", word: null }))}
      </div>
      {FEATURES.friends && <PasteField app={app} dialog={dialog} />}
      {FEATURES.friends && <UnderWay app={app} />}
    </Modal>
  );
}

const WORD = /^[\p{L}\p{N} ]{1,20}$/u;

/** A text area, since a one-line field would run a quoted line into the next. */
export function PasteField({ app, dialog }: Props): VNode {
  const [text, setText] = useState("");
  const [news, setNews] = useNews();
  // A mistyped code looks like a room's word, so the room is only offered.
  const [word, setWord] = useState("");
  const open = async (): Promise<void> => {
    setNews(() => t("working"));
    const refusal = await openMessage(app, text, { wanted: () => app.isOpen(dialog) });
    setNews(refusal && (() => refusalText(refusal)));
    setWord(refusal && FEATURES.rooms && WORD.test(text.trim()) ? text.trim() : "");
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    void open();
  };
  return (
    <>
      <div class="field">
        <textarea
          rows={1}
          autocapitalize="off"
          spellcheck={false}
          aria-label={t("match.paste")}
          placeholder={t("match.paste")}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button onClick={open}>{t("match.open")}</Button>
      </div>
      <Remark>{news?.()}</Remark>
      {word && dialog.name === "friends" && (
        <Button data-as-room onClick={() => enterRoom(app, dialog, word)}>
          {t("friends.as_room", { word })}
        </Button>
      )}
    </>
  );
}
