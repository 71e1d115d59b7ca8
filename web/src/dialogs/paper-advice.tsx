/** What the paper helper says: the numbers that fit, or where the mistake may be. */
import type { VNode } from "preact";
import type { Advice, PaperView, RowView } from "../engine/contract.ts";
import { clueText, listOf, rich, t } from "../text/i18n.ts";
import { shortPlace, written } from "../text/symbols.ts";
import { Button } from "../widgets/controls.tsx";
import { Clue, Glyph, Written } from "../widgets/marks.tsx";

export function Fitting({
  advice,
  symbols,
  use,
}: {
  advice: Advice;
  symbols: string;
  use(guess: string): void;
}): VNode {
  const { count, guess, places, candidates } = advice;
  return (
    <>
      <h3>{t("paper.count", { count })}</h3>
      {guess && (
        <p class="best">
          {t(count === 1 ? "paper.answer" : "paper.best")}
          <Button
            data-best={guess}
            aria-label={t("paper.use", { guess: written(guess) })}
            onClick={() => use(guess)}
          >
            <Written number={guess} />
          </Button>
          {!advice.guess_fits && <small>{t("paper.probe")}</small>}
        </p>
      )}
      {count > 1 && (
        <>
          <p class="muted">{t("paper.places")}</p>
          <dl class="possible">
            {places.map((digits, place) => (
              <>
                <dt>{shortPlace(place)}</dt>
                <dd>
                  {[...symbols].map((digit) => (
                    <span>
                      {digits.includes(digit) && (
                        <>
                          <Glyph digit={digit} />{" "}
                        </>
                      )}
                    </span>
                  ))}
                </dd>
              </>
            ))}
          </dl>
          {candidates.length > 0 && <p class="candidates">{written(candidates.join(" "))}</p>}
        </>
      )}
    </>
  );
}

export function Contradiction({
  rows,
  advice: { conflict, corrections, other_rules: others },
  correct,
  adopt,
}: {
  rows: RowView[];
  advice: Advice;
  correct(index: number, change: Partial<RowView>): void;
  adopt(rules: Partial<PaperView>): void;
}): VNode {
  const guesses = listOf(conflict.map((i) => written(rows[i]?.guess ?? "")));
  return (
    <>
      <h3>{t(others.length > 0 ? "paper.other_rules" : "paper.none")}</h3>
      {others.map(({ zero_may_lead, repeats, count, candidates }) => (
        <Button class="item" data-other-rules onClick={() => adopt({ zero_may_lead, repeats })}>
          <b>
            {count === 1
              ? t("paper.answer_is", { number: written(`${candidates}`) })
              : t("paper.count", { count })}
          </b>
          <small>
            {zero_may_lead
              ? t(repeats ? "paper.zero_and_repeats" : "paper.zero_may_lead")
              : repeats && t("paper.repeats")}
          </small>
        </Button>
      ))}
      {others.length > 0 && <p>{t("paper.or_mistake")}</p>}
      <p>{t("paper.conflict", { guesses, count: conflict.length })}</p>
      <p>{t(corrections.length ? "paper.corrections" : "paper.no_correction")}</p>
      {corrections.map(({ row, plus, minus, count }) => {
        const old = rows[row];
        return (
          old && (
            <Button class="item" onClick={() => correct(row, { plus, minus })}>
              <b>
                {rich("paper.correction", {
                  guess: written(old.guess),
                  clue: clueText(old.plus, old.minus),
                  correction: <Clue plus={plus} minus={minus} />,
                })}
              </b>
              <small>{t("paper.count", { count })}</small>
            </Button>
          )
        );
      })}
    </>
  );
}
