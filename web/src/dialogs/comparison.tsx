/** A friend's letter: both sides' guesses with their reviews, the score, and what comes next. */

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Comparison, HuntView, Round } from "../engine/contract.ts";
import { remember } from "../state/address.ts";
import type { App } from "../state/app.ts";
import { readLetter } from "../state/letters.ts";
import { show } from "../state/navigation.ts";
import { offerCode } from "../state/sharing.ts";
import { matchScore } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { rowVerdict } from "../text/review.ts";
import { resultWords, rowWords } from "../text/words.ts";
import { Button } from "../widgets/controls.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Clue, Written } from "../widgets/marks.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { NextRound } from "./next-round.tsx";
import { useJudged } from "./review.tsx";
import { Awaited } from "./review-position.tsx";

export function Compared({ app, dialog }: Props<"comparison">): VNode {
  const { store } = app.services;
  const { code } = dialog;
  const answer = useLoaded(() => readLetter(app, code), [store.keys("history:").join()]);
  useLayoutEffect(() => {
    remember({ comparing: code });
    return () => remember({ comparing: undefined });
  }, []);
  const play = (): void => {
    app.close(dialog);
    if (answer && !answer.error && answer.code)
      show(app, { mode: "challenge", challenge: answer.code });
  };

  const turnTo = (other: string): void => {
    app.close(dialog);
    app.open({ name: "comparison", code: other });
  };

  const page = ({ own, rounds, score, to_play, ...letter }: Comparison): VNode => (
    <>
      {score.some(Boolean) && <h3 data-score={score.join("-")}>{matchScore(score)}</h3>}
      {letter.answer && (
        <Button class="item" onClick={() => turnTo(`${letter.answer}`)}>
          <b>{t("match.answered")}</b>
          <small>{t("match.answered_text")}</small>
        </Button>
      )}
      {to_play && (
        <Button class="button primary" onClick={play}>
          {t("match.play")}
        </Button>
      )}
      {(own || (rounds.length === 0 && !to_play)) && <p>{t(own ? "match.own" : "match.known")}</p>}
      {rounds.map((round, i) => (
        <Sides app={app} round={round} waits={own} earlier={i > 0} />
      ))}
      {own && (
        <Button
          opensDialog
          onClick={() => offerCode(app, t("match.again"), letter.rules, { code, score })}
        >
          {t("match.send_again")}
        </Button>
      )}
      {letter.stalled && <p>{t("match.stalled")}</p>}
      {!own && !to_play && !letter.answer && (
        <>
          <h3>{t("challenge.make")}</h3>
          <NextRound
            app={app}
            dialog={dialog}
            usual={letter.rules}
            answering={letter.code}
            mayBeEven={letter.may_be_even}
          />
        </>
      )}
    </>
  );
  return (
    <Modal app={app} dialog={dialog} title={t("match.title")}>
      {!answer || answer.error ? <Awaited error={answer?.error} /> : page(answer.comparison)}
    </Modal>
  );
}

function Sides({
  app,
  round: { mine, theirs, versus },
  waits,
  earlier,
}: {
  app: App;
  round: Round;
  /** Whether the friend has yet to answer. */
  waits: boolean;
  earlier: boolean;
}): VNode {
  const title = versus ? t(`match.${versus}`) : t("match.half");
  return (
    <section class="moment compared" data-versus={versus ?? "none"}>
      <h3>{earlier ? t("match.earlier", { title }) : title}</h3>
      <Hunt app={app} name={t("review.player")} hunt={mine} without={t("match.you_hid")} />
      <Hunt
        app={app}
        name={t("match.friend")}
        hunt={theirs}
        without={t(waits ? "match.waiting" : "match.they_hid")}
      />
    </section>
  );
}

/** `without` stands in for a hunt that there has not been. */
function Hunt({
  app,
  name,
  hunt,
  without,
}: {
  app: App;
  name: string;
  hunt: HuntView | null;
  without: string;
}): VNode {
  const { record, puzzle, rows = [] } = hunt ?? {};
  const judged = useJudged(app, puzzle ? null : record, "player") ?? [];
  return (
    <div>
      <b>{name}</b>
      <p class="muted">{hunt ? resultWords(hunt.guesses, hunt.puzzle, hunt.assisted) : without}</p>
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
