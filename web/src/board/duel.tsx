/** Two people on one device: their two columns, their names, and how their game ended. */
import type { VNode } from "preact";
import { type DuelView, type Ending, LONGEST_NAME } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { newGame, rematch } from "../state/commands.ts";
import { playerName, scoreWords, winnerWords } from "../text/duel.ts";
import { punctuated, t } from "../text/i18n.ts";
import { spelled } from "../text/symbols.ts";
import { Button, TextField } from "../widgets/controls.tsx";
import { focusBoard } from "../widgets/focus.ts";
import { Written } from "../widgets/marks.tsx";
import { PenMark } from "./pen.tsx";
import { OwnRow, Row, WaitingRow } from "./rows.tsx";

interface Props {
  app: App;
  duel: DuelView;
}

const SEATS = [0, 1];

export function DuelHeads({ app: { view }, duel }: Props): VNode[] {
  return SEATS.map((seat) => (
    <div data-turn={(seat === duel.turn && !view.ending && !view.unknown) || undefined}>
      <h2>{playerName(duel, seat)}</h2>
      <p>{duel.score.some(Boolean) && t("duel.won", { count: duel.score[seat] ?? 0 })}</p>
    </div>
  ));
}

/** Only the player in turn has their notes on their rows. */
export function DuelSides({ app, duel }: Props): VNode[] {
  const { view } = app;
  return SEATS.map((seat) => {
    const rows = (seat ? view.opponent?.rows : view.rows) ?? [];
    const inTurn = seat === duel.turn;
    const Line = inTurn && !view.ending ? OwnRow : Row;
    return (
      <div class="side">
        <ol aria-label={t("duel.guesses", { name: playerName(duel, seat) })}>
          {rows.map((row, i) => (
            <Line key={row.guess} app={app} row={row} round={i + 1} />
          ))}
        </ol>
        {(inTurn ? view : duel.resting).sent.slice(rows.length).map((number, i) => (
          <WaitingRow app={app} key={number} number={number} round={rows.length + i + 1} />
        ))}
      </div>
    );
  });
}

/** Asked for before the first secret of a match. */
export function Names({ app, duel }: Props): VNode {
  const rename = (seat: number, name: string): void => {
    app.session.redraft({ names: duel.names.with(seat, name) });
    app.draw();
  };
  return (
    <div class="names">
      {SEATS.map((seat) => (
        <TextField
          aria-label={t("duel.name_of", { count: seat + 1 })}
          placeholder={t("duel.name")}
          autocapitalize="words"
          maxLength={LONGEST_NAME}
          value={duel.names[seat]}
          onInput={(event) => rename(seat, event.currentTarget.value)}
          onEnter={focusBoard}
        />
      ))}
      <p class="names-about">{t("duel.about")}</p>
    </div>
  );
}

export function DuelEnding({ app, duel, end }: Props & { end: Ending }): VNode {
  const { outcome, record } = end;
  const [first, second] = [playerName(duel, 0), playerName(duel, 1)];
  const secret = (name: string, number: string): VNode => (
    <p class="secret">
      <span>{t("duel.hid", { name })}</span>
      <span role="img" aria-label={spelled(number)}>
        <Written number={number} />
      </span>
    </p>
  );
  return (
    <section
      class="console ending duel"
      data-outcome={outcome}
      data-secret={end.secret}
      aria-label={t("end.result")}
      tabIndex={-1}
    >
      <div class="result">
        <h2>{winnerWords(duel, outcome)}</h2>
        <div>
          {secret(first, app.view.opponent?.target ?? "")}
          {secret(second, end.secret)}
        </div>
        <PenMark outcome={outcome === "lost" ? "won" : outcome} rated={false} />
      </div>
      <p class="detail" role="status" data-score={duel.score.join("-")}>
        {app.remark?.() ??
          punctuated(
            `${scoreWords(first, second, duel.score)}. ${t("duel.next", { name: duel.starter ? first : second })}`,
          )}
      </p>
      <div class="actions">
        <Button class="button primary" data-new onClick={() => rematch(app)}>
          {t("duel.rematch")}
        </Button>
        {record && (
          <Button opensDialog onClick={() => app.open({ name: "review", record })}>
            {t("review")}
          </Button>
        )}
        <Button onClick={() => newGame(app)}>{t("new_game")}</Button>
      </div>
    </section>
  );
}
