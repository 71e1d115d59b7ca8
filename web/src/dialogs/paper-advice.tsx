/** What the paper helper says: the numbers that fit, or where the mistake may be. */
import type { VNode } from "preact";
import type { Advice, Advised, PaperEdit, RowView, Swapped } from "../engine/contract.ts";
import { clueText, listOf, sentences, t } from "../text/i18n.ts";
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

/** A slip is far likelier than other rules, so the rows to check come first. */
export function Contradiction({
  paper,
  advice,
  suspects,
  doubted,
  correct,
  adopt,
}: Omit<Advised, "notice"> & {
  correct(index: number, change: Partial<RowView>): void;
  adopt(change: PaperEdit): void;
}): VNode {
  const guessIn = (row: number): string => paper.rows[row]?.guess ?? "";
  const guesses = listOf(doubted.map((row) => written(guessIn(row))));
  return (
    <>
      <h3>{t("paper.check", { guesses })}</h3>
      <p>
        {sentences(
          t("paper.none"),
          t(suspects.length > 0 ? "paper.corrections" : "paper.no_correction"),
        )}
      </p>
      {suspects.map(({ row, clues }) => (
        <div class="suspect">
          <Written number={guessIn(row)} />
          {clues.map(({ plus, minus }) => (
            <Button
              aria-label={t("paper.correction", {
                guess: written(guessIn(row)),
                clue: clueText(plus, minus),
              })}
              onClick={() => correct(row, { plus, minus })}
            >
              <Clue plus={plus} minus={minus} />
            </Button>
          ))}
        </div>
      ))}
      {advice.swapped && (
        <>
          <p>{t("paper.swapped")}</p>
          <Button class="item" data-swap onClick={() => adopt({ swap: true })}>
            <b>{t("paper.swap")}</b>
            <WhatFits {...advice.swapped} />
          </Button>
        </>
      )}
      {advice.other_rules.length > 0 && <p>{t("paper.other_rules")}</p>}
      {advice.other_rules.map(({ zero_may_lead, repeats, count, candidates }) => (
        <Button class="item" data-other-rules onClick={() => adopt({ zero_may_lead, repeats })}>
          <b>
            {zero_may_lead
              ? t(repeats ? "paper.zero_and_repeats" : "paper.zero_may_lead")
              : repeats && t("paper.repeats")}
          </b>
          <WhatFits count={count} candidates={candidates} />
        </Button>
      ))}
    </>
  );
}

function WhatFits({ count, candidates }: Swapped): VNode {
  return (
    <small>
      {count === 1
        ? t("paper.answer_is", { number: written(`${candidates}`) })
        : t("paper.count", { count })}
    </small>
  );
}
