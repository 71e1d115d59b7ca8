/** Every match and room that the player is in. Those that they have hidden are folded away. */
import type { VNode } from "preact";
import { type ListedMatch, type ListedRoom, ROOM_SECRETS } from "../engine/contract.ts";
import { hasColors } from "../engine/house-rules.ts";
import { OFFERED } from "../engine/offers.ts";
import type { App } from "../state/app.ts";
import { setHidden } from "../state/friends.ts";
import { showMatch } from "../state/opening.ts";
import { spellingOf } from "../state/room-names.ts";
import { friendName } from "../text/duel.ts";
import { inColors, t } from "../text/i18n.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Button } from "../widgets/controls.tsx";

interface Item {
  state: string;
  name: string;
  row: VNode;
}

export function UnderWay({ app }: { app: App }): VNode | null {
  const answer = useAnswer(app, "list_friends", { offered: OFFERED });
  if (!answer || answer.error) return null;
  const matches = answer.matches.map((match) => matchItem(app, match));
  const rooms = answer.rooms.map((room) => roomItem(app, room));
  const isHidden = ({ state }: Item): boolean => app.settings[`hidden.${state}`] === true;
  const listed = (item: Item): VNode => {
    const verb = t(isHidden(item) ? "friends.show" : "friends.hide");
    return (
      <div class="listed" key={item.state}>
        {item.row}
        <Button
          class="button small"
          data-hides={!isHidden(item)}
          aria-label={t("game.name", { name: verb, detail: item.name })}
          onClick={() => setHidden(app, item.state, !isHidden(item))}
        >
          {verb}
        </Button>
      </div>
    );
  };
  const section = (title: string, items: Item[]): VNode[] => {
    const shown = items.filter((item) => !isHidden(item));
    return shown.length > 0 ? [<h3>{title}</h3>, ...shown.map(listed)] : [];
  };
  const hidden = [...matches, ...rooms].filter(isHidden);
  return (
    <>
      {section(t("friends.matches"), matches)}
      {section(t("friends.rooms"), rooms)}
      {hidden.length > 0 && (
        <details>
          <summary>{t("friends.hidden", { count: hidden.length })}</summary>
          {hidden.map(listed)}
        </details>
      )}
    </>
  );
}

function matchItem(app: App, match: ListedMatch): Item {
  const { state, score, turn, rules } = match;
  const name = friendName(match);
  const kind = hasColors(rules) === inColors() ? "digits.count" : "other_game";
  const waitsForPlayer = turn !== "wait" && turn !== "next";
  const row = (
    <Button
      class="item under-way"
      data-match={turn}
      data-score={score.join("-")}
      onClick={() => showMatch(app, match)}
    >
      <b>{name}</b>
      <strong>{t("friends.score", { won: score[0] ?? 0, lost: score[1] ?? 0 })}</strong>
      <small data-yours={waitsForPlayer || undefined}>{t(`match.turn.${turn}`)}</small>
      <small>{t(kind, { count: rules.digits })}</small>
    </Button>
  );
  return { state, name, row };
}

function roomItem(app: App, { state, word, counts, total }: ListedRoom): Item {
  const name = t("room.named", { word: spellingOf(app.settings, word) });
  const done = counts.filter(Boolean).length;
  const row = (
    <Button
      class="item under-way"
      data-room={word}
      onClick={() => app.open({ name: "room", word })}
    >
      <b>{name}</b>
      <small>
        {done < ROOM_SECRETS
          ? t("room.secret", { number: done + 1, count: ROOM_SECRETS })
          : t("guesses", { count: total })}
      </small>
    </Button>
  );
  return { state, name, row };
}
