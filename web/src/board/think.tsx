/** The way into Think of a number, and its one choice: whether the computer hides a number too. */
import type { VNode } from "preact";
import { slotFor } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { showMode } from "../state/navigation.ts";
import { cachedView } from "../storage/views.ts";
import { t } from "../text/i18n.ts";
import { Button, Checkbox } from "../widgets/controls.tsx";

const KINDS = ["think", "think-race"] as const;
type Kind = (typeof KINDS)[number];

function showKind(app: App, kind: Kind): void {
  showMode(app, kind, {}, { wishes: ["fresh"] });
}

/** Offered where a race asks for a secret. It is also the way back to a game that is begun. */
export function ThinkInstead({ app }: { app: App }): VNode {
  const isBegun = (kind: Kind): boolean => {
    const parked = cachedView(app.services.store, slotFor(kind, app.house))?.view;
    return Boolean(parked && !parked.untouched && !parked.ending);
  };
  const kinds = KINDS.filter((kind) => kind === "think" || isBegun(kind));
  return (
    <div class="other-ways" role="group" aria-labelledby="other-ways">
      <p id="other-ways">{t("think.offer")}</p>
      {kinds.map((kind) => (
        <Button class="button small" data-way={kind} onClick={() => showKind(app, kind)}>
          {isBegun(kind) ? t("think.resume", { name: t(`mode.${kind}`) }) : t(`mode.${kind}`)}
        </Button>
      ))}
    </div>
  );
}

export function RaceChoice({ app }: { app: App }): VNode {
  return (
    <div class="race-choice">
      <Checkbox
        label={t("think.as_race")}
        checked={app.view.opponent !== null}
        set={(on) => showKind(app, on ? "think-race" : "think")}
      />
    </div>
  );
}
