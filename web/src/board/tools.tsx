/** The row of small buttons above the notes. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import { askCoach, listFacts } from "../state/coaching.ts";
import { beginWhatIf, endWhatIf, lastUndo, undo } from "../state/noting.ts";
import { handOver } from "../state/passing.ts";
import { peek } from "../state/typing.ts";
import { t } from "../text/i18n.ts";
import { Button, Icon } from "../widgets/controls.tsx";
import { TakeBack } from "./scoring.tsx";

export function Tools({ app }: { app: App }): VNode {
  const { view } = app;
  const { due, buttons, lesson, whatIf } = view;
  if (due === "tell") {
    return (
      <div class="tools">
        <TakeBack app={app} />
      </div>
    );
  }
  const { listing } = app.session.coaching;
  const canUndo = lastUndo(app) >= 0;
  const offersHint = buttons.includes("hint") && !whatIf;
  const hintCosts = offersHint && view.hint_costs_a_star;
  return (
    <div class="tools" data-crowded={hintCosts || whatIf ? "" : undefined}>
      <span class="notes-name" aria-hidden="true">
        {due !== "secret" && !whatIf && t("notes")}
      </span>
      {(buttons.includes("undo") || canUndo) && (
        <Button
          class="button small tool"
          title={t("undo.about")}
          aria-label={t("undo")}
          aria-disabled={!canUndo}
          data-repeats
          onClick={() => undo(app)}
        >
          <Icon picture="undo" />
          <span>{t("undo")}</span>
        </Button>
      )}
      {buttons.includes("what_if") && !whatIf && (
        <Button class="button small" title={t("what_if.about")} onClick={() => beginWhatIf(app)}>
          {t("what_if")}
        </Button>
      )}
      {/* On the left, or a second tap would find Hint under it. */}
      {whatIf && <Button onClick={() => endWhatIf(app, true)}>{t("what_if.keep")}</Button>}
      {whatIf && <Button onClick={() => endWhatIf(app, false)}>{t("what_if.wipe")}</Button>}
      <span class="cost" id="hint-cost">
        {hintCosts && t("coach.costs")}
      </span>
      {lesson && (
        <Button
          class="button small idea"
          aria-expanded={Boolean(listing)}
          onClick={() => listFacts(app, !listing)}
        >
          {t("lesson.idea")}
        </Button>
      )}
      {app.hiding && (
        <Button class="button hint" aria-pressed={app.peeking} onClick={() => peek(app)}>
          {t("duel.peek")}
        </Button>
      )}
      {view.reader !== undefined && (
        <Button class="button primary hand-over" onClick={() => handOver(app)}>
          {t("duel.hand_over")}
        </Button>
      )}
      {offersHint && (
        <Button
          class="button hint"
          aria-describedby="hint-cost"
          onClick={() => askCoach(app, "hint")}
        >
          <Icon picture="bulb" />
          {t("coach.hint")}
        </Button>
      )}
    </div>
  );
}
