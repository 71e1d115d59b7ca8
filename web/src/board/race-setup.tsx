/** The sheet before a race: what a race is, whom to race, and the number to hide. */
import type { VNode } from "preact";
import { LEVELS } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { chooseLevel, chosenLevel } from "../state/levels.ts";
import { t } from "../text/i18n.ts";
import { Face } from "../widgets/face.tsx";
import { invitationOf } from "./caption.tsx";
import { SecretEntry } from "./entry.tsx";
import { HouseRules } from "./heads.tsx";
import { Sheet } from "./layout.tsx";
import { Record } from "./rival.tsx";
import { ThinkInstead } from "./think.tsx";

export function RaceSetup({ app }: { app: App }): VNode {
  // A stop on the path has fixed its rival, and how it is played too.
  const isOwnRace = !app.view.stop;
  return (
    <Sheet
      kind={isOwnRace ? "race-setup picking" : "race-setup"}
      data-digits={app.view.rules.digits}
      data-phase="setup"
      above={<HouseRules app={app} />}
      below={isOwnRace && <ThinkInstead app={app} />}
    >
      <p class="invitation">{invitationOf(app)}</p>
      {isOwnRace && <Faces app={app} />}
      <SecretEntry app={app} />
    </Sheet>
  );
}

function Faces({ app }: { app: App }): VNode {
  const chosen = chosenLevel(app);
  return (
    <div class="faces" role="group" aria-label={t("level")}>
      {LEVELS.map((level) => (
        <div key={level}>
          <button
            type="button"
            aria-pressed={level === chosen}
            aria-label={t(`level.${level}`)}
            aria-describedby={`record-${level}`}
            onClick={() => chooseLevel(app, level)}
          >
            <Face level={level} />
            <b>{t(`level.${level}`)}</b>
          </button>
          <Record app={app} level={level} />
        </div>
      ))}
    </div>
  );
}
