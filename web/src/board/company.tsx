/**
 * Who keeps the player company between the sheet and the keys. A rival in play is always there.
 * The rest only fills the room that a large screen keeps for hints.
 */
import type { VNode } from "preact";
import type { Level } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { chosenLevel } from "../state/levels.ts";
import { t } from "../text/i18n.ts";
import { Doodle } from "../widgets/face.tsx";
import { DrawnLegend } from "../widgets/legend.tsx";
import { Bubble, RivalSeat } from "./rival.tsx";

export function Company({ app }: { app: App }): VNode | null {
  const { rival, ending, lesson, due, stop } = app.view;
  if (ending || lesson) return null;
  if (!rival) return <ClueLegend />;
  if (due === "secret" && !stop) {
    const level = chosenLevel(app);
    return <div class="company spare">{level && <Introduction level={level} />}</div>;
  }
  return (
    <div class="company">
      <RivalSeat app={app} rival={rival} />
    </div>
  );
}

function ClueLegend(): VNode {
  return (
    <div class="company spare">
      <DrawnLegend />
    </div>
  );
}

function Introduction({ level }: { level: Level }): VNode {
  return (
    <div class="rival" key={level}>
      <div class="rival-words">
        <Bubble level={level} line="greeting" />
        <p class="rival-name">{t(`help.level.${level}`)}</p>
      </div>
      <Doodle level={level} />
    </div>
  );
}
