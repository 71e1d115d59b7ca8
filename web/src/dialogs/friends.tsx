/** The ways to play with friends, and every match and room that is under way. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type MatchRow, ROOM_SECRETS, type RoomRow } from "../engine/contract.ts";
import { gameAndLength, hasColors } from "../engine/house-rules.ts";
import { FEATURES } from "../engine/offers.ts";
import { enterRoom } from "../state/friends.ts";
import { openMessage, show, showMatch } from "../state/navigation.ts";
import { friendName } from "../text/duel.ts";
import { inColors, t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Button, Remark } from "../widgets/controls.tsx";
import { Modal, type Props, useNews } from "./dialog.tsx";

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
    show(app, { mode: "duel", ...gameAndLength(rules) });
  };
  return (
    <Modal app={app} dialog={dialog} title={t("friends")}>
      <div class="ways">
        {FEATURES.twoPlayers && way("here", playHere)}
        {FEATURES.friends && way("message", () => app.open({ name: "match", id: null }))}
        {FEATURES.rooms && way("room", () => app.open({ name: "room", word: null }))}
      </div>
      {FEATURES.friends && <PasteField app={app} dialog={dialog} />}
      {FEATURES.friends && <UnderWay app={app} dialog={dialog} />}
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
    const refusal = await openMessage(app, text, () => app.isOpen(dialog));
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
          aria-label={t("challenge.code")}
          placeholder={t("challenge.code")}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button onClick={open}>{t("challenge.open")}</Button>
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

const waitsForPlayer = ({ turn }: MatchRow): boolean => turn !== "wait" && turn !== "next";

function UnderWay({ app }: Props): VNode | null {
  const answer = useAnswer(app, "list_friends", {});
  if (!answer || answer.error) return null;
  const { matches, rooms } = answer;
  const matchRow = (match: MatchRow): VNode => {
    const { score, turn, rules } = match;
    const kind = t(hasColors(rules) === inColors() ? "digits.count" : "other_game", {
      count: rules.digits,
    });
    return (
      <Button
        key={match.id}
        class="item under-way"
        data-match={turn}
        data-score={score.join("-")}
        onClick={() => showMatch(app, match)}
      >
        <b>{friendName(match)}</b>
        <strong>{t("friends.score", { won: score[0] ?? 0, lost: score[1] ?? 0 })}</strong>
        <small data-yours={waitsForPlayer(match) || undefined}>{t(`match.turn.${turn}`)}</small>
        <small>{kind}</small>
      </Button>
    );
  };
  const roomRow = ({ word, counts, total }: RoomRow): VNode => {
    const done = counts.filter(Boolean).length;
    return (
      <Button
        key={word}
        class="item under-way"
        data-room={word}
        onClick={() => app.open({ name: "room", word })}
      >
        <b>{t("room.named", { word })}</b>
        <small>
          {done < ROOM_SECRETS
            ? t("room.secret", { number: done + 1, count: ROOM_SECRETS })
            : t("guesses", { count: total })}
        </small>
      </Button>
    );
  };
  return (
    <>
      {matches.length > 0 && <h3>{t("friends.matches")}</h3>}
      {matches.map(matchRow)}
      {FEATURES.rooms && rooms.length > 0 && <h3>{t("friends.rooms")}</h3>}
      {FEATURES.rooms && rooms.map(roomRow)}
    </>
  );
}
