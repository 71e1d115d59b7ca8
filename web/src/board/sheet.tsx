/** The squared page with the guesses and their clues. */
import type { ComponentChildren, VNode } from "preact";
import type { RowView } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import { mark } from "../state/commands.ts";
import { t } from "../text/i18n.ts";
import { attemptWords, gameName, rowWords, spelled } from "../text/words.ts";
import { Button, Icon } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";

export function Sheet({ app }: { app: App }): VNode {
  const { view } = app;
  const { opponent } = view;
  const title = t(view.puzzle ? "sheet.given" : "sheet.yours");
  const waiting = view.sent.slice(view.puzzle ? view.attempts.length : view.rows.length);
  const lit = litRows(app);
  const invitation = invitationTo(view);
  return (
    <section class={opponent ? "sheet race" : "sheet"} data-digits={view.rules.digits}>
      <div class="heads">
        <div>
          <h2>{title}</h2>
          <p>{subtitle(app)}</p>
        </div>
        {opponent && (
          <div>
            <h2>{t("sheet.theirs")}</h2>
            <p>
              {opponent.target && (
                <>
                  {t("sheet.secret")} <b data-own-secret={opponent.target}>{opponent.target}</b>
                </>
              )}
            </p>
          </div>
        )}
      </div>
      <div class="page" tabIndex={0} role="group" aria-label={t("sheet.page")}>
        <div class="side">
          <ol aria-label={title}>
            {view.rows.map((row, i) => (
              <OwnRow key={row.guess} app={app} row={row} lit={lit.includes(i)} />
            ))}
          </ol>
          {view.attempts.length > 0 && <Attempts view={view} />}
          {waiting.map((number) => (
            <p key={number} class="row waiting">
              <Written number={number} />
              <span class="clue">…</span>
            </p>
          ))}
        </div>
        {opponent && (
          <div class="side">
            <ol aria-label={t("sheet.theirs")}>
              {opponent.rows.map((row) => (
                <Row key={row.guess} row={row} number={<Written number={row.guess} />} />
              ))}
            </ol>
          </div>
        )}
        {invitation && <p class="invitation">{invitation}</p>}
      </div>
    </section>
  );
}

let scrolledFor = "";

/** Keeps the newest row in view, or else the first row that something points at. */
export function scrollSheet(root: Element): void {
  const page = root.querySelector<HTMLElement>(".page");
  if (!page) return;
  const lit = page.querySelector<HTMLElement>(".lit");
  const state = `${page.textContent?.length} ${page.clientHeight} ${lit?.dataset.guess}`;
  if (scrolledFor === state) return;
  scrolledFor = state;
  page.scrollTop = lit && !page.querySelector("[data-answer]") ? lit.offsetTop : page.scrollHeight;
}

function invitationTo({ mode, phase, sent, puzzle, rules, unknown }: BoardView): string | null {
  if (phase === "over" || sent.length > 0) return null;
  if (unknown) return t(mode === "challenge" ? "sheet.opening_challenge" : "sheet.opening");
  const key = mode === "challenge" ? "sheet.empty_challenge" : "sheet.empty";
  return puzzle ? null : t(phase === "setup" ? "sheet.empty_race" : key, { count: rules.digits });
}

function subtitle({ view, settings }: App): string {
  const level = view.opponent?.level;
  const parts = [
    view.mode !== "solo" && !view.opponent && gameName(view),
    level && t("sheet.against", { level: t(`level.${level}`) }),
  ];
  const left = settings.countAid && view.left !== null && t("sheet.left", { count: view.left });
  return (view.opponent && left ? [left] : [...parts, left]).filter(Boolean).join(" · ");
}

function litRows({ session: { coaching, entry }, view }: App): number[] {
  if (coaching.misfit?.number === entry) return [coaching.misfit.row];
  const broken = view.ending ? null : view.attempts.at(-1)?.misfit;
  return coaching.hint?.rows ?? (broken ? [broken.row] : []);
}

function Row({
  row,
  number,
  lit,
  children,
}: {
  row: RowView;
  number: VNode;
  lit?: boolean;
  children?: ComponentChildren;
}): VNode {
  const hit = row.plus === row.guess.length;
  return (
    <li
      class={["row", lit && "lit", hit && "hit"].filter(Boolean).join(" ")}
      data-guess={row.guess}
      data-plus={row.plus}
      data-minus={row.minus}
      aria-label={lit ? t("sheet.lit", { row: rowWords(row) }) : rowWords(row)}
    >
      {number}
      <Clue {...row} tight={Boolean(children)} />
      {children}
    </li>
  );
}

function OwnRow({ app, row, lit }: { app: App; row: RowView; lit: boolean }): VNode {
  const { notes, phase } = app.view;
  const digits = [...row.guess];
  const open = digits.some((digit) => notes[Number(digit)] !== "out");
  const crossOut = (): void =>
    mark(
      app,
      digits.map((digit) => ({ digit, mark: "out", place: null })),
    );
  const number = <Written number={row.guess} notes={row.plus === digits.length ? [] : notes} />;
  return (
    <Row row={row} number={number} lit={lit}>
      {row.plus + row.minus === 0 && phase === "play" && open && (
        <Button
          class="button strike"
          title={t("sheet.cross_out")}
          aria-label={`${t("sheet.cross_out")} ${spelled(row.guess)}`}
          onClick={crossOut}
        >
          <Icon picture="strike" />
          <span>{t("sheet.cross_out")}</span>
        </Button>
      )}
    </Row>
  );
}

function Attempts({ view }: { view: BoardView }): VNode {
  return (
    <ul class="answers" aria-label={t("sheet.answers")}>
      {view.attempts.map((attempt) => {
        const { answer, misfit } = attempt;
        return (
          <li
            key={answer}
            class={misfit ? "row" : "row hit"}
            data-answer={answer}
            aria-label={attemptWords(view, attempt)}
          >
            <Written number={answer} />
            <span class="verdict">{misfit ? t("sheet.breaks", { row: misfit.row + 1 }) : "✓"}</span>
          </li>
        );
      })}
    </ul>
  );
}
