/** Two people on one device: their headings, their names, and how their game ended. */
import type { VNode } from "preact";
import type { DuelView, Ending } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { newGame, rematch, rename } from "../state/commands.ts";
import { handOf } from "../state/hands.ts";
import { getReady } from "../state/passing.ts";
import { playerName, scoreWords, winnerWords } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { spelled } from "../text/symbols.ts";
import { Button } from "../widgets/controls.tsx";
import { focusBoard } from "../widgets/focus.ts";
import { Written } from "../widgets/marks.tsx";
import { NameField } from "../widgets/names.tsx";
import { PenMark } from "./pen.tsx";

interface Props {
  app: App;
  duel: DuelView;
}

const SEATS = [0, 1];

export function DuelHeads({ app: { view }, duel }: Props): VNode[] {
  return SEATS.map((seat) => (
    <div data-turn={(seat === handOf(view) && !view.ending && !view.unknown) || undefined}>
      <h2>{playerName(duel, seat)}</h2>
      <p>{duel.score.some(Boolean) && t("duel.won", { count: duel.score[seat] ?? 0 })}</p>
    </div>
  ));
}

/** Asked for before the first secret of a match. */
export function Names({ app, duel }: Props): VNode {
  return (
    <div class="names">
      {SEATS.map((seat) => (
        <NameField
          name={t("duel.name_of", { count: seat + 1 })}
          placeholder={t("duel.name")}
          value={duel.names[seat]}
          onInput={(event) => rename(app, seat, event.currentTarget.value)}
          onEnter={focusBoard}
        />
      ))}
      <p class="names-about">{t("duel.about")}</p>
    </div>
  );
}

/** It lies over the keys while the device changes hands. */
export function Passing({ app, duel }: Props): VNode {
  return (
    <div class="passing">
      <p>{t("duel.pass", { name: playerName(duel, duel.turn) })}</p>
      <Button class="button primary" onClick={() => getReady(app)}>
        {t("duel.ready")}
      </Button>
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
          t("duel.next", {
            score: scoreWords(first, second, duel.score),
            name: duel.starter ? first : second,
          })}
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
