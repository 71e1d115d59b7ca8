/** Where the player gives the clues: the keys for them, and what the sheet shows meanwhile. */
import type { ComponentChildren, VNode } from "preact";
import type { Rescored, Scoring } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import {
  answer,
  chooseCount,
  chosenClue,
  isPossible,
  keptByUndo,
  mend,
  type Sign,
  takeBack,
  wholeClue,
  withCount,
} from "../state/scoring.ts";
import { clueText, sentences, t } from "../text/i18n.ts";
import { spelled, written } from "../text/symbols.ts";
import { clueWords } from "../text/words.ts";
import { Button, Icon } from "../widgets/controls.tsx";
import { Meaning } from "../widgets/legend.tsx";
import { Clue, Glyph, Written } from "../widgets/marks.tsx";
import { useRoving } from "../widgets/roving.ts";
import { Status } from "./caption.tsx";

/** It is as high as the keypad's console, so that the sheet stays still in a race. */
function Console({ app, children }: { app: App; children: ComponentChildren }): VNode {
  return (
    <div class="console keys scoring" tabIndex={-1} data-keys>
      <Status app={app} />
      {children}
    </div>
  );
}

export function ClueKeys({ app }: { app: App }): VNode {
  const clue = wholeClue(app);
  return (
    <Console app={app}>
      <Counts app={app} sign="plus" />
      <Counts app={app} sign="minus" />
      <div class="actions">
        <TakeBack app={app} />
        <Button
          class="key send"
          aria-disabled={!clue || !isPossible(app, clue)}
          onClick={() => answer(app)}
        >
          {t("think.answer")}
        </Button>
      </div>
    </Console>
  );
}

function Counts({ app, sign }: { app: App; sign: Sign }): VNode {
  const counts = [...Array(app.view.rules.digits + 1).keys()];
  const { group, stop } = useRoving(counts.length);
  return (
    <div
      class="counts-keys"
      role="group"
      aria-label={t(`think.${sign}`)}
      data-sign={sign}
      data-repeats
      {...group}
    >
      <Meaning kind={sign} />
      {counts.map((count) => (
        <Button
          class="key digit"
          {...stop(count)}
          aria-pressed={chosenClue(app)[sign] === count}
          aria-disabled={!isPossible(app, withCount(app, sign, count))}
          onClick={() => chooseCount(app, sign, count)}
        >
          {count}
        </Button>
      ))}
    </div>
  );
}

export function TakeBack({ app }: { app: App }): VNode {
  return (
    <Button
      class="button small undo"
      title={t("think.undo")}
      aria-disabled={keptByUndo(app) < 0}
      data-repeats
      onClick={() => takeBack(app)}
    >
      <Icon picture="undo" />
      <span>{t("undo")}</span>
    </Button>
  );
}

export function Mending({ app, first }: { app: App; first: Rescored }): VNode {
  const { opponent, rows } = app.view;
  const values = { guess: written(first.guess), clue: clueText(first.plus, first.minus) };
  return (
    <Console app={app}>
      <p class="explained">
        {sentences(
          t("think.should", { ...values, meaning: clueWords(first) }),
          first.row + 1 < (opponent?.rows ?? rows).length && t("think.later_rows"),
        )}
      </p>
      <div class="actions">
        <TakeBack app={app} />
        <Button class="key send" onClick={() => mend(app)}>
          {t("think.go_on", { row: first.row + 1 })}
        </Button>
      </div>
    </Console>
  );
}

/** The guess that awaits a clue, with as much of the clue as is chosen. */
export function AskedRow({ app, guess, round }: { app: App; guess: string; round: number }): VNode {
  const clue = wholeClue(app);
  return (
    <p class="row asked" data-asked={guess} data-round={round}>
      <Written number={guess} />
      {clue ? <Clue {...clue} /> : <span class="clue">?</span>}
    </p>
  );
}

/** The player's number under a guess that was scored wrongly, so that the two can be compared. */
export function CorrectionRow({ told, right }: { told: string; right: Rescored }): VNode {
  const values = { guess: spelled(right.guess), clue: clueText(right.plus, right.minus) };
  return (
    <li
      class="row lit correction"
      data-round="✓"
      data-corrected={right.guess}
      aria-label={t("think.should", { ...values, meaning: clueWords(right) })}
    >
      <Written number={told} />
      <Clue {...right} />
    </li>
  );
}

/** Some of the numbers that still fit. Those that the last clue ruled out melt away. */
export function NumbersLeft({ numbers, left }: Scoring): VNode {
  const more = (left.at(-1) ?? 0) > numbers.filter(({ gone }) => !gone).length;
  return (
    <p class="numbers-left" aria-hidden="true">
      {(left.at(-1) ?? 0) > 0 && <b>{t(more ? "think.some" : "think.could_be")}</b>}
      {numbers.map(({ number, gone }) => (
        <span key={number} data-gone={gone || undefined}>
          {[...number].map((digit) => (
            <Glyph digit={digit} />
          ))}
        </span>
      ))}
      {more && <span>…</span>}
    </p>
  );
}
