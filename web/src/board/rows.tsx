/** The lines of the sheet: guesses with their clues, and answers to a puzzle. */
import type { ComponentChildren, VNode } from "preact";
import type { RowView } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import { cycleNote, mark } from "../state/noting.ts";
import { copyGuess } from "../state/typing.ts";
import { t } from "../text/i18n.ts";
import { spelled, written } from "../text/symbols.ts";
import { attemptWords, clueSentence, rowWords } from "../text/words.ts";
import { Button, Icon } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";
import { Awaited } from "./awaited.tsx";
import type { RowDrawing } from "./drawing.ts";

interface Props {
  app: App;
  row: RowView;
  round: number;
  /** Whether a hint points at it, and whether a number or a supposition does not fit it. */
  lit?: boolean;
  broken?: boolean;
}

export function Row({
  app,
  row,
  round,
  lit,
  broken,
  number,
  before,
  children,
}: Props & { number?: VNode; before?: ComponentChildren; children?: ComponentChildren }): VNode {
  const hit = row.plus === row.guess.length;
  return (
    <li
      class={["row", lit && "lit", broken && "broken", hit && "hit", before && "copies"]
        .filter(Boolean)
        .join(" ")}
      data-round={round}
      data-guess={row.guess}
      data-plus={row.plus}
      data-minus={row.minus}
      aria-label={lit || broken ? t("sheet.lit", { row: rowWords(row) }) : rowWords(row)}
    >
      {before}
      {number ?? <Written number={row.guess} />}
      <Clue {...row} tight={Boolean(children)} onTap={() => app.say(() => clueSentence(row))} />
      {children}
    </li>
  );
}

/** The player's own: it shows their notes, takes new ones, and can be copied into the entry. */
export function OwnRow(props: Props & RowDrawing & { isLast: boolean }): VNode {
  const { app, row } = props;
  const { notes, allowed } = app.view;
  const digits = [...new Set(row.guess)];
  const marks = allowed.includes("mark");
  const open = digits.some((digit) => notes[Number(digit)] !== "out");
  const crossOut = (): void =>
    mark(
      app,
      digits.map((digit) => ({ digit, mark: "out", place: null })),
    );
  const number = (
    <Written
      number={row.guess}
      spots={props.spots}
      marks={row.plus === row.guess.length ? [] : props.marks}
      onTap={marks ? (digit) => cycleNote(app, digit) : undefined}
    />
  );
  // The arrows reach the others, so a long game adds no tab stops.
  const copy = marks && app.view.reader === undefined && app.view.due === "guess" && (
    <Button
      class="copy"
      tabIndex={props.isLast ? 0 : -1}
      title={t("sheet.copy", { guess: written(row.guess) })}
      aria-label={t("sheet.copy", { guess: spelled(row.guess) })}
      onClick={() => copyGuess(app, row.guess)}
    >
      <span data-round={props.round} />
    </Button>
  );
  return (
    <Row {...props} number={number} before={copy}>
      {row.plus + row.minus === 0 && marks && open && (
        <Button
          class="button strike"
          title={t("sheet.cross_out")}
          aria-label={t("sheet.cross_out_row", { guess: spelled(row.guess) })}
          onClick={crossOut}
        >
          <Icon picture="pencil" />
          <span>{t("sheet.cross_out")}</span>
        </Button>
      )}
    </Row>
  );
}

/** A guess that is sent, and has no clue yet. */
export function WaitingRow({
  app,
  number,
  round,
}: {
  app: App;
  number: string;
  round: number | "?";
}): VNode {
  return (
    <p class="row waiting" data-round={round}>
      <Written number={number} />
      <Awaited engine={app.engine} />
    </p>
  );
}

export function Attempts({ view }: { view: BoardView }): VNode {
  return (
    <ul class="answers" aria-label={t("sheet.answers")}>
      {view.attempts.map((attempt) => {
        const { answer, misfit } = attempt;
        return (
          <li
            key={answer}
            class={misfit ? "row" : "row hit"}
            data-round="?"
            data-answer={answer}
            aria-label={attemptWords(view, attempt)}
          >
            <Written number={answer} />
            <span class="verdict">
              {misfit ? `✕ ${t("sheet.breaks", { row: misfit.row + 1 })}` : "✓"}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
