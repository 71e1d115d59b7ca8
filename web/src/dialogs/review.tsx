/** A finished game: one thing to take away, and every guess with its mark. A puzzle is worked out. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Judged, Proof, SideName, View } from "../engine/contract.ts";
import { playerName, winnerWords } from "../text/duel.ts";
import { numberText, sentences, t } from "../text/i18n.ts";
import { betterWords, takeawayLines, verdictWords } from "../text/review.ts";
import { written } from "../text/symbols.ts";
import { attemptWords, gameName, rowWords } from "../text/words.ts";
import { useAnswer } from "../widgets/asking.ts";
import { FallingChart } from "../widgets/charts.tsx";
import { Awaited, Button, Segments } from "../widgets/controls.tsx";
import { FactButton } from "../widgets/fact-button.tsx";
import { Clue, Written } from "../widgets/marks.tsx";
import { Skill } from "../widgets/skill.tsx";
import { Lines, Words } from "../widgets/words.tsx";
import { Modal, type Props } from "./dialog.tsx";

export function Review({ app, dialog }: Props<"review">): VNode {
  const { record, guesser } = dialog;
  const [side, setSide] = useState<SideName>("player");
  const answer = useAnswer(app, "review", { record, side });
  // The heading stays while the other side is judged.
  const [view, setView] = useState<View>();
  const page = answer?.error || answer?.outdated ? undefined : answer;
  if (page?.view && !view) setView(page.view);
  const { judged, solution } = page ?? {};
  const show = (start: number): void => {
    const found = { rows: judged?.rows ?? [], solution: solution ?? [] };
    if (view) app.open({ name: "position", view, ...found, at: { record, side, start } });
  };
  return (
    <Modal app={app} dialog={dialog} title={t("review.title")}>
      {view && <p class="muted">{guesser ?? about(view)}</p>}
      {view?.opponent && (view.duel || view.opponent.rows[0]) && (
        <Segments<SideName>
          name={t("review.side")}
          values={["player", "computer"]}
          chosen={side}
          label={(value) => sideName(view, value)}
          choose={setSide}
        />
      )}
      {view && judged && (
        <Guesses view={view} name={guesser ?? sideName(view, side)} show={show} {...judged} />
      )}
      {view && solution && <Solution view={view} proofs={solution} show={show} />}
      {!judged && !solution && <Awaited error={answer?.error} />}
    </Modal>
  );
}

function sideName({ duel, scoring }: View, side: SideName): string {
  if (scoring?.seat === 0) return t("review.computer");
  return duel ? playerName(duel, side === "player" ? 0 : 1) : t(`review.${side}`);
}

function about(view: View): string {
  const { duel, ending, assisted } = view;
  if (!ending) return gameName(view);
  const outcome = duel ? winnerWords(duel, ending.outcome) : t(`outcome.${ending.outcome}`);
  return t("review.about", { name: gameName(view), outcome, assisted });
}

interface Reviewed {
  view: View;
  /** Opens a position on the board. */
  show(start: number): void;
}

function Guesses({
  view,
  name,
  show,
  rows,
  summary,
  master,
}: Reviewed & Judged & { name: string }): VNode {
  const { skill, lost, luck } = summary;
  const { code, row: lesson } = summary.takeaway;
  return (
    <>
      {skill !== null && (
        <Skill skill={skill} data-lost-in-all={lost}>
          <small>{sentences(t("skill.about"), luck && t(`review.luck.${luck}`))}</small>
        </Skill>
      )}
      <section class="moment" data-takeaway={code}>
        <Lines lines={takeawayLines(summary, rows)} />
        {lesson !== null && (
          <Button class="button primary" onClick={() => show(lesson)}>
            {t("coach.show")}
          </Button>
        )}
      </section>
      <p class="muted">{t("review.narrowed")}</p>
      <ol class="review-rows" aria-label={t("review.rows")}>
        {rows.map((row, i) => (
          <li data-left={row.after} data-lost={row.lost} data-verdict={row.verdict}>
            <Button class="judged" onClick={() => show(i)}>
              <span class="played" role="img" aria-label={rowWords(row)}>
                <Written number={row.guess} /> <Clue {...row} />
              </span>
              <span class="narrowed">
                {numberText(row.before)} → {numberText(row.after)}
              </span>
              <strong>{verdictWords(row.verdict)}</strong>
              <small>
                <Words said={betterWords(row) ?? ""} />
              </small>
            </Button>
          </li>
        ))}
      </ol>
      <h3>{t("review.chart")}</h3>
      <FallingChart
        name={name}
        own={[rows[0]?.before ?? 1, ...rows.map(({ after }) => after)]}
        masterName={t(view.rival?.level === "master" ? "review.rival" : "review.master")}
        master={master}
      />
      {rows.at(-1)?.verdict !== "hit" && lesson !== rows.length && (
        <Button data-end onClick={() => show(rows.length)}>
          {t("review.end")}
        </Button>
      )}
    </>
  );
}

/** The facts in the order in which they can be found. Each opens its argument on the board. */
function Solution({ view, proofs, show }: Reviewed & { proofs: Proof[] }): VNode {
  return (
    <>
      <h3>{t("review.solution")}</h3>
      <ol class="facts" data-solution>
        {proofs.map(({ fact }, i) => (
          <li>{fact && <FactButton fact={fact} explain={() => show(i)} />}</li>
        ))}
      </ol>
      <h3>{t("puzzle.right", { answer: written(view.ending?.secret ?? "") })}</h3>
      {view.attempts.map((attempt) => attempt.misfit && <p>{attemptWords(view, attempt)}</p>)}
    </>
  );
}
