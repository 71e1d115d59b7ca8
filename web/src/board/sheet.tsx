/** The squared page with the guesses and their clues. */
import type { VNode } from "preact";
import type { Opponent, Spot } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { t } from "../text/i18n.ts";
import { gameName } from "../text/words.ts";
import { Written } from "../widgets/marks.tsx";
import { Awaited } from "./awaited.tsx";
import { MarginNote } from "./margin-note.tsx";
import { Attempts, OwnRow, Row } from "./rows.tsx";

export function Sheet({ app }: { app: App }): VNode {
  const { view, settings, suspense } = app;
  const { opponent, rows, puzzle } = view;
  const title = t(puzzle ? "sheet.given" : "sheet.yours");
  const waiting = view.sent.slice(puzzle ? view.attempts.length : rows.length);
  const [pointed, broken] = [pointedAt(app), brokenRow(app)];
  const about = opponent
    ? opponent.level && t("sheet.against", { level: t(`level.${opponent.level}`) })
    : view.mode !== "solo" && gameName(view);
  return (
    <section class={opponent ? "sheet race" : "sheet"} data-digits={view.rules.digits}>
      <div class="heads">
        <div>
          <h2>{title}</h2>
          <p>{about}</p>
          <p>{settings.countAid && view.left !== null && t("sheet.left", { count: view.left })}</p>
        </div>
        {opponent && <OpponentHead {...opponent} />}
      </div>
      <div class="page" tabIndex={0} role="group" aria-label={t("sheet.page")}>
        <div class="sides">
          <div class="side">
            <ol aria-label={title}>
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
              <p
                key={number}
                class="row waiting"
                data-round={puzzle || view.unknown ? "?" : rows.length + i + 1}
              >
                <Written number={number} />
                <Awaited engine={app.engine} />
              </p>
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
        </div>
        <MarginNote app={app} />
      </div>
    </section>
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
            {t("sheet.secret")} <b data-own-secret={target}>{target}</b>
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
