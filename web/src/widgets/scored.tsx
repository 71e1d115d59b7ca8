/** A guess under a secret, with each plus and minus drawn from the digit that earned it. */
import type { VNode } from "preact";
import type { Tried } from "../engine/contract.ts";
import { t } from "../text/i18n.ts";
import { EARNS } from "../text/lessons.ts";
import { spelled } from "../text/symbols.ts";
import { rowWords } from "../text/words.ts";
import { Clue, Written } from "./marks.tsx";

type Earned = "plus" | "minus" | "none";

/** What each digit of the guess earns. */
function earnedBy({ found_at }: Tried): Earned[] {
  return found_at.map((at, place) => (at === null ? "none" : at === place ? "plus" : "minus"));
}

/** Without `tried`, the guess waits for its clue. Without a guess, the secret stands alone. */
export function Scored({
  secret,
  guess,
  tried,
}: {
  secret: string;
  guess?: string;
  tried?: Tried;
}): VNode {
  const earned = tried ? earnedBy(tried) : [];
  const found = [...secret].map((_, at) => earned[tried?.found_at.indexOf(at) ?? -1] ?? "none");
  const name = t("scored", {
    secret: spelled(secret),
    guess: tried ? rowWords(tried) : spelled(guess ?? ""),
  });
  return (
    <div class="scored" key={guess} role="img" aria-label={name} data-shown={secret}>
      <small>{t("scored.secret")}</small>
      <Written number={secret} counts={found} />
      {guess && (
        <>
          <svg viewBox={`0 0 ${secret.length} 1`} preserveAspectRatio="none" aria-hidden="true">
            {tried?.found_at.map(
              (at, place) =>
                at !== null && <path class={earned[place]} d={`M${place + 0.5} 1L${at + 0.5} 0`} />,
            )}
          </svg>
          <small data-scored={guess}>{t("scored.guess")}</small>
          <Written number={guess} counts={earned} />
          {tried ? <Clue {...tried} /> : <span class="clue">?</span>}
          <span class="earned">
            {earned.map((kind) => (
              <span>{kind !== "none" && <Clue {...EARNS[kind]} />}</span>
            ))}
          </span>
        </>
      )}
    </div>
  );
}
