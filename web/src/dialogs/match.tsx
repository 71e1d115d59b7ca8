/** A match by message: its score, what the player can do next, and the latest rounds. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HuntView, MatchView, RoundView } from "../engine/contract.ts";
import { areUsual } from "../engine/house-rules.ts";
import type { App } from "../state/app.ts";
import { nameFriend } from "../state/friends.ts";
import { showSlot } from "../state/opening.ts";
import { sendLetter } from "../state/sharing.ts";
import { friendName, matchScore } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { rowVerdict } from "../text/review.ts";
import { rulesWords } from "../text/rules.ts";
import { resultWords, rowWords } from "../text/words.ts";
import { useAnswer } from "../widgets/asking.ts";
import { Awaited, Button } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";
import { LabelledName, OwnName } from "../widgets/names.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { NextRound } from "./next-round.tsx";
import { useJudged } from "./review.tsx";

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
      <h3>{t("challenge.make")}</h3>
      <NextRound app={app} dialog={dialog} usual={rules} friend={friend} isMain mayBeEven />
    </>
  );
}

function UnderWay({ app, dialog, id }: Props<"match"> & { id: string }): VNode {
  const match = useAnswer(app, "show_match", { match: id });
  if (!match || match.error) return <Awaited error={match?.error} />;
  const { turn, slot, score } = match;
  const isOwed = turn === "wait" && match.rounds[0]?.mine === null;
  const nextRound = (
    <NextRound
      app={app}
      dialog={dialog}
      usual={match.rules}
      isMain={turn === "hide" || turn === "next"}
      mayBeEven={turn !== "hide"}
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
        <Sides app={app} match={match} round={round} earlier={i > 0} />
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
  round: { mine, theirs, versus },
  earlier,
}: {
  app: App;
  match: MatchView;
  round: RoundView;
  earlier: boolean;
}): VNode {
  const title = versus ? t(`match.${versus}`, { name: friendName(match) }) : t("match.half");
  return (
    <section class="moment compared" data-versus={versus ?? "none"}>
      <h3>{earlier ? t("match.earlier", { title }) : title}</h3>
      <Hunt app={app} name={t("review.player")} hunt={mine} />
      <Hunt app={app} name={friendName(match)} hunt={theirs} />
    </section>
  );
}

function Hunt({ app, name, hunt }: { app: App; name: string; hunt: HuntView | null }): VNode {
  const { record, puzzle = false, assisted = false, guesses = null, rows = [] } = hunt ?? {};
  const judged = useJudged(app, record ?? "", "player", record && !puzzle ? rows.length : 0) ?? [];
  return (
    <div>
      <b>{name}</b>
      <p class="muted">
        {guesses === null ? t("match.waiting") : resultWords(guesses, puzzle, assisted)}
      </p>
      <ol aria-label={name}>
        {rows.map((row, i) => (
          <li data-guess={row.guess} data-verdict={judged[i]?.verdict} title={rowWords(row)}>
            <Written number={row.guess} /> {!puzzle && <Clue {...row} />}
            <strong>{judged[i] && rowVerdict(judged[i])}</strong>
          </li>
        ))}
      </ol>
      {record && (
        <Button opensDialog onClick={() => app.open({ name: "review", record, hunter: name })}>
          {t("review")}
        </Button>
      )}
    </div>
  );
}
