/** Two people on one device: their headings, their names, and passing it on. */
import type { VNode } from "preact";
import type { DuelView } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { rename } from "../state/commands.ts";
import { handOf } from "../state/hands.ts";
import { getReady } from "../state/passing.ts";
import { playerName } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { Button } from "../widgets/controls.tsx";
import { focusBoard } from "../widgets/focus.ts";
import { NameField } from "../widgets/names.tsx";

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
