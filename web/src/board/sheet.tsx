/** The squared page with the guesses and their clues. */
import type { VNode } from "preact";
import type { Opponent } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { t } from "../text/i18n.ts";
import { gameName } from "../text/words.ts";
import { Written } from "../widgets/marks.tsx";
import { MarginNote } from "./margin-note.tsx";
import { Attempts, OwnRow, Row } from "./rows.tsx";

export function Sheet({ app }: { app: App }): VNode {
  const { view, settings, suspense } = app;
  const { opponent, rows, puzzle } = view;
  const title = t(puzzle ? "sheet.given" : "sheet.yours");
  const waiting = view.sent.slice(puzzle ? view.attempts.length : rows.length);
  const lit = litRows(app);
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
                <OwnRow key={row.guess} app={app} row={row} round={i + 1} lit={lit.includes(i)} />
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
                <span class="clue">…</span>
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

function litRows({ session: { coaching, entry }, view }: App): number[] {
  if (coaching.misfit?.number === entry) return [coaching.misfit.row];
  const broken = view.ending ? null : view.attempts.at(-1)?.misfit;
  return coaching.hint?.rows ?? (broken ? [broken.row] : []);
}
