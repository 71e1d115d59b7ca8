/** A match by message: its score, what the player can do next, and the latest rounds. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LegView, MatchView, RoundView, Verdicts } from "../engine/contract.ts";
import { areUsual } from "../engine/house-rules.ts";
import type { App } from "../state/app.ts";
import { nameFriend } from "../state/friends.ts";
import { showSlot } from "../state/opening.ts";
import { sendLetter } from "../state/sharing.ts";
import { friendName, matchScore } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { verdictWords } from "../text/review.ts";
import { rulesWords } from "../text/rules.ts";
import { resultWords, rowWords } from "../text/words.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Awaited, Button } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";
import { LabelledName, OwnName } from "../widgets/names.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { NextRound } from "./next-round.tsx";

export function Match({ app, dialog }: Props<"match">): VNode {
  return (
    <Modal app={app} dialog={dialog} title={t("friends.message")}>
      {dialog.id ? (
        <UnderWay app={app} dialog={dialog} id={dialog.id} />
      ) : (
        <First app={app} dialog={dialog} />
      )}
    </Modal>
  );
}

function First({ app, dialog }: Props<"match">): VNode {
  const { rules } = app;
  const [friend, setFriend] = useState("");
  return (
    <>
      <p class="muted">{t("match.about")}</p>
      {!areUsual(rules) && <p class="muted">{t("rules.in_force", { rules: rulesWords(rules) })}</p>}
      <div class="field">
        <OwnName app={app} />
        <LabelledName
          name={t("match.friend_name")}
          onInput={(event) => setFriend(event.currentTarget.value)}
        />
      </div>
      <h3>{t("match.make")}</h3>
      <NextRound app={app} dialog={dialog} usual={rules} friend={friend} isMain />
    </>
  );
}

function UnderWay({ app, dialog, id }: Props<"match"> & { id: string }): VNode {
  const page = useAnswer(app, "show_match", { match: id, with_verdicts: true });
  if (!page || page.error || !page.match) return <Awaited error={page?.error} />;
  const { match, judged = [] } = page;
  const { turn, slot, score } = match;
  const isOwed = turn === "wait" && match.rounds[0]?.mine === null;
  const nextRound = (
    <NextRound
      app={app}
      dialog={dialog}
      usual={match.rules}
      isMain={turn === "hide" || turn === "next"}
    />
  );
  const send = (words: string, kind = "button"): VNode => (
    <Button class={kind} opensDialog onClick={() => sendLetter(app, id)}>
      {words}
    </Button>
  );
  return (
    <>
      <h3 class="match-score" data-score={score.join("-")}>
        {matchScore(match)}
      </h3>
      <p data-match={turn}>{t(isOwed ? "match.owed" : `match.turn.${turn}`)}</p>
      {slot && (
        <Button class="button primary" onClick={() => showSlot(app, slot)}>
          {t("match.play")}
        </Button>
      )}
      {turn === "send" && send(t("match.send"), "button primary")}
      {(turn === "hide" || turn === "next") && nextRound}
      {match.may_send &&
        turn !== "send" &&
        turn !== "play" &&
        !isOwed &&
        send(t(turn === "wait" || turn === "next" ? "match.send_again" : "match.send_result"))}
      {(turn === "send" || turn === "wait") && (
        <details open={turn === "send"}>
          <summary>{t("match.another")}</summary>
          {nextRound}
        </details>
      )}
      {match.rounds.map((round, i) => (
        <Sides app={app} match={match} judged={judged} round={round} earlier={i > 0} />
      ))}
      <div class="field">
        <OwnName app={app} />
        <LabelledName
          name={t("match.friend_name")}
          defaultValue={match.friend}
          onChange={(event) => nameFriend(app, id, event.currentTarget.value)}
        />
      </div>
    </>
  );
}

function Sides({
  app,
  match,
  judged,
  round: { mine, theirs, versus },
  earlier,
}: {
  app: App;
  match: MatchView;
  judged: Verdicts[];
  round: RoundView;
  earlier: boolean;
}): VNode {
  const title = versus ? t(`match.${versus}`, { name: friendName(match) }) : t("match.half");
  return (
    <section class="moment compared" data-versus={versus ?? "none"}>
      <h3>{earlier ? t("match.earlier", { title }) : title}</h3>
      <Side app={app} name={t("review.player")} side={mine} judged={judged} />
      <Side app={app} name={friendName(match)} side={theirs} judged={judged} />
    </section>
  );
}

function Side({
  app,
  name,
  side,
  judged,
}: {
  app: App;
  name: string;
  side: LegView | null;
  judged: Verdicts[];
}): VNode {
  const { record, puzzle = false, assisted = false, guesses = null, rows = [] } = side ?? {};
  const verdicts = judged.find((each) => each.record === record)?.verdicts ?? [];
  return (
    <div>
      <b>{name}</b>
      <p class="muted">
        {guesses === null ? t("match.waiting") : resultWords(guesses, puzzle, assisted)}
      </p>
      <ol aria-label={name}>
        {rows.map((row, i) => (
          <li data-guess={row.guess} data-verdict={verdicts[i]} title={rowWords(row)}>
            <Written number={row.guess} /> {!puzzle && <Clue {...row} />}
            <strong>{verdicts[i] && verdictWords(verdicts[i])}</strong>
          </li>
        ))}
      </ol>
      {record && (
        <Button opensDialog onClick={() => app.open({ name: "review", record, guesser: name })}>
          {t("review")}
        </Button>
      )}
    </div>
  );
}
