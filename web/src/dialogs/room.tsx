/** A room: its word for everyone to see, the player's card, and the table of results. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ROOM_SECRETS, type RoomPage, type Standing, WORST_COUNT } from "../engine/contract.ts";
import { localDay, today } from "../platform/dates.ts";
import { randomHex } from "../platform/random.ts";
import type { App } from "../state/app.ts";
import { reportFault } from "../state/failures.ts";
import { enterRoom } from "../state/friends.ts";
import { showSlot } from "../state/opening.ts";
import { spellingOf } from "../state/room-names.ts";
import { shareRoom } from "../state/sharing.ts";
import { dateText, numberText, t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Awaited, Button, Remark, TextField } from "../widgets/controls.tsx";
import { useLink } from "../widgets/link.ts";
import { OwnName } from "../widgets/names.tsx";
import { QrCode } from "../widgets/qr.tsx";
import { Modal, type Props, useNews } from "./dialog.tsx";
import { PasteField } from "./friends.tsx";

const EASY_WORDS = 16;
/** Beside letters, 0 is taken for O, and 1 for l. */
const PLAIN_DIGITS = "23456789";

export function Room({ app, dialog }: Props<"room">): VNode {
  return (
    <Modal app={app} dialog={dialog} title={t("friends.room")} wide={Boolean(dialog.word)}>
      {dialog.word ? (
        <Inside app={app} dialog={dialog} word={spellingOf(app.settings, dialog.word)} />
      ) : (
        <Door app={app} dialog={dialog} />
      )}
    </Modal>
  );
}

/** The figure keeps a class from meeting the secrets that it had last week. */
function easyWord(): string {
  const pick = (count: number): number => Number.parseInt(randomHex(4), 16) % count;
  const digit = (): string => PLAIN_DIGITS.charAt(pick(PLAIN_DIGITS.length));
  return t("room.easy_word", { which: pick(EASY_WORDS), figure: digit() + digit() });
}

function rulesOfPlay(): string {
  return t("room.about", { count: ROOM_SECRETS, worst: WORST_COUNT });
}

function Door({ app, dialog }: Props<"room">): VNode {
  const [word, setWord] = useState(easyWord);
  const [news, setNews] = useNews();
  const enter = async (): Promise<void> => {
    setNews(() => t("working"));
    const refusal = await enterRoom(app, dialog, word);
    setNews(refusal && (() => refusalText(refusal)));
  };
  return (
    <>
      <p>{rulesOfPlay()}</p>
      <label class="room-door">
        {t("room.choose")}
        <TextField
          value={word}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setWord(event.currentTarget.value)}
          onEnter={enter}
        />
      </label>
      <Remark>{news?.()}</Remark>
      <Button class="button primary" onClick={enter}>
        {t("room.enter")}
      </Button>
    </>
  );
}

function Inside({ app, dialog, word }: Props<"room"> & { word: string }): VNode {
  const room = useAnswer(app, "show_room", { word, name: app.settings.name });
  const [home, link] = [useLink({}), useLink({ room: word })];
  if (!room || room.error) return <Awaited error={room?.error} />;
  const { slot, counts, table } = room;
  const finished = room.finished === null ? null : new Date(room.finished);
  const isOld = finished !== null && localDay(finished) !== today();
  const poster = (
    <div class="poster" style={{ "--letters": word.length }}>
      <div class="joining">
        {home && <p class="room-address">{addressOf(home)}</p>}
        <p>{t("room.steps")}</p>
        <p class="room-word" data-word={word}>
          {word}
        </p>
      </div>
      <QrCode link={link} />
    </div>
  );
  return (
    <div class="room">
      {dialog.lostCard && (
        <p class="notice" role="alert" data-notice="lost_card">
          {t("room.lost_card")}
        </p>
      )}
      {isOld && (
        <div class="notice" data-notice="played">
          <p>{t("room.played", { date: dateText(finished, { dateStyle: "long" }) })}</p>
          <NewWord app={app} dialog={dialog} />
        </div>
      )}
      {slot ? poster : <Card app={app} room={room} />}
      <div class="room-side">
        {slot ? (
          <Button class="button primary" onClick={() => showSlot(app, slot)}>
            {t("room.play", { number: counts.indexOf(null) + 1, count: ROOM_SECRETS })}
          </Button>
        ) : (
          <OwnName app={app} />
        )}
        <Button
          class={slot ? "button" : "button primary"}
          opensDialog
          onClick={() => shareRoom(app, room)}
        >
          {t(slot ? "room.invite" : "share")}
        </Button>
        {slot && counts[0] && (
          <p>
            {t("room.result", { counts: counts.filter(Boolean).join(" + "), total: room.total })}
          </p>
        )}
        {slot && <p class="muted">{rulesOfPlay()}</p>}
        <h3>{t("room.results")}</h3>
        {table.length > 0 && <Table table={table} />}
        <p class="muted">{t("room.gather")}</p>
        <PasteField app={app} dialog={dialog} />
        {!slot && !isOld && <NewWord app={app} dialog={dialog} />}
        {!slot && (
          <details>
            <summary>{t("room.invite")}</summary>
            {poster}
          </details>
        )}
      </div>
    </div>
  );
}

/** Where the game is, as someone would type it. */
function addressOf(link: string): string {
  const address = new URL(link);
  return address.host + (address.pathname + address.search).replace(/\/$/, "");
}

/** A word always gives the same secrets, so to play again takes another. */
function NewWord({ app, dialog }: Props<"room">): VNode {
  const enter = async (): Promise<void> => {
    const refusal = await enterRoom(app, dialog, easyWord());
    reportFault(app, refusal ?? undefined, enter);
  };
  return <Button onClick={enter}>{t("room.new_word")}</Button>;
}

/** Large enough to be held up to a camera, or across a room. */
function Card({ app, room: { typed: word, counts, total } }: { app: App; room: RoomPage }): VNode {
  return (
    <section class="card" data-total={total} aria-label={t("end.result")}>
      <p>{t("room.named", { word })}</p>
      <h3>{app.settings.name || t("review.player")}</h3>
      <p class="card-total">{numberText(total)}</p>
      <p>{t("room.in_all", { count: total })}</p>
      <ol>
        {counts.map((count) => (
          <li>{count}</li>
        ))}
      </ol>
    </section>
  );
}

function Table({ table }: { table: Standing[] }): VNode {
  return (
    <table class="standings" aria-label={t("room.results")}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t("print.name")}</th>
          {table[0]?.counts.map((_, i) => (
            <th
              scope="col"
              class="count"
              title={t("room.secret", { number: i + 1, count: ROOM_SECRETS })}
            >
              {t("room.nth", { number: i + 1 })}
            </th>
          ))}
          <th scope="col">{t("room.total")}</th>
        </tr>
      </thead>
      <tbody>
        {table.map(({ place, name, counts, total, own }) => (
          <tr data-total={total} data-own={own || undefined}>
            <td>{place === 1 && table.length > 1 ? "★ 1" : place}</td>
            <th scope="row">{name || t(own ? "review.player" : "match.friend")}</th>
            {counts.map((count) => (
              <td class="count">{count}</td>
            ))}
            <td>
              <b>{total}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
