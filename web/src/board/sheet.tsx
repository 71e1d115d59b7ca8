/** The squared page with the guesses and their clues. */
import type { VNode } from "preact";
import type { Opponent, Spot } from "../engine/contract.ts";
import { areUsual } from "../engine/house-rules.ts";
import type { App } from "../state/app.ts";
import { inColors, t } from "../text/i18n.ts";
import { rulesWords } from "../text/rules.ts";
import { gameName } from "../text/words.ts";
import { Button } from "../widgets/controls.tsx";
import { Written } from "../widgets/marks.tsx";
import { DuelHeads, DuelSides, Names } from "./duel.tsx";
import { MarginNote } from "./margin-note.tsx";
import { Attempts, OwnRow, Row, WaitingRow } from "./rows.tsx";

export function Sheet({ app }: { app: App }): VNode {
  const { view, duel } = app;
  const { opponent, rules } = view;
  return (
    <section
      class={duel ? "sheet race duel" : opponent ? "sheet race" : "sheet"}
      data-digits={rules.digits}
    >
      {view.unknown !== "length" && !areUsual(rules) && (
        <Button class="house" opensDialog onClick={() => app.open({ name: "rules" })}>
          <b>{t("rules.title")}</b> {rulesWords(rules)}
        </Button>
      )}
      <div class="heads">{duel ? <DuelHeads app={app} duel={duel} /> : <Heads app={app} />}</div>
      <div class="page" tabIndex={0} role="group" aria-label={t("sheet.page")}>
        <div class="sides">{duel ? <DuelSides app={app} duel={duel} /> : <Sides app={app} />}</div>
        {duel?.naming && <Names app={app} duel={duel} />}
        <MarginNote app={app} />
      </div>
    </section>
  );
}

function Heads({ app: { view, settings } }: { app: App }): VNode {
  const { opponent } = view;
  const about = opponent
    ? opponent.level && t("sheet.against", { level: t(`level.${opponent.level}`) })
    : view.mode !== "solo" && gameName(view);
  return (
    <>
      <div>
        <h2>{t(view.puzzle ? "sheet.given" : "sheet.yours")}</h2>
        <p>{about}</p>
        <p>{settings.countAid && view.left !== null && t("sheet.left", { count: view.left })}</p>
      </div>
      {opponent && <OpponentHead {...opponent} />}
    </>
  );
}

function Sides({ app }: { app: App }): VNode {
  const { view, suspense } = app;
  const { opponent, rows, puzzle } = view;
  const waiting = view.sent.slice(puzzle ? view.attempts.length : rows.length);
  const [pointed, broken] = [pointedAt(app), brokenRow(app)];
  return (
    <>
      <div class="side">
        <ol aria-label={t(puzzle ? "sheet.given" : "sheet.yours")}>
          {rows.map((row, i) => (
            <OwnRow
              key={row.guess}
              app={app}
              row={row}
              round={i + 1}
              lit={pointed.rows.includes(i)}
              broken={i === broken}
              spots={pointed.spots.filter((spot) => spot.row === i).map(({ place }) => place)}
            />
          ))}
        </ol>
        {view.attempts.length > 0 && <Attempts view={view} />}
        {waiting.map((number, i) => (
          <WaitingRow
            app={app}
            key={number}
            number={number}
            round={puzzle || view.unknown ? "?" : rows.length + i + 1}
          />
        ))}
      </div>
      {opponent && (
        <div class="side">
          <ol aria-label={t("sheet.theirs")}>
            {opponent.rows.map((row, i) => (
              <Row key={row.guess} app={app} row={row} round={i + 1} />
            ))}
          </ol>
          {suspense && (
            <p class="row thinking" data-last-try={suspense.lastTry || undefined}>
              <i />
              <i />
              <i />
            </p>
          )}
        </div>
      )}
    </>
  );
}

function OpponentHead({ target, left, rows }: Opponent): VNode {
  const searching = target && left > 0 && rows.at(-1)?.guess !== target;
  return (
    <div>
      <h2>{t("sheet.theirs")}</h2>
      <p>
        {target && (
          <>
            {t("sheet.secret")}{" "}
            <b data-own-secret={target}>{inColors() ? <Written number={target} /> : target}</b>
          </>
        )}
      </p>
      <p data-its-count={searching ? left : undefined} class={left <= 2 ? "close" : undefined}>
        {searching && t("sheet.its_left", { count: left })}
      </p>
    </div>
  );
}

/** What the open hint points at: all its rows at first, then those of the step that is shown. */
function pointedAt({ session: { coaching }, view }: App): { rows: number[]; spots: Spot[] } {
  const { hint, step, listing } = coaching;
  if (!hint || listing) return { rows: [], spots: [] };
  const shown = hint.kind !== "nudge" && step !== undefined ? hint.steps[step] : undefined;
  const cited = shown?.cited.map(({ guess }) => view.rows.findIndex((row) => row.guess === guess));
  return { rows: cited ?? hint.rows, spots: shown?.spots ?? [] };
}

/** The row that the entry, or the last answer to a puzzle, does not fit. */
function brokenRow({ session: { coaching, entry }, view, settings }: App): number | undefined {
  if (settings.fitAid && coaching.misfit?.number === entry) return coaching.misfit.row;
  return view.ending ? undefined : view.attempts.at(-1)?.misfit?.row;
}
