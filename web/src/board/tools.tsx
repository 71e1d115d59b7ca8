/** The row of small buttons above the notes. */
import type { VNode } from "preact";
import { dueIn } from "../engine/early.ts";
import { declared } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { askCoach, listFacts } from "../state/coaching.ts";
import { lastUndo, putPencilDown, takePencil, undo } from "../state/noting.ts";
import { handOver } from "../state/passing.ts";
import { peek } from "../state/typing.ts";
import { t } from "../text/i18n.ts";
import { Button, Icon } from "../widgets/controls.tsx";
import { TakeBack } from "./scoring.tsx";

export function Tools({ app }: { app: App }): VNode {
  const { view } = app;
  const { phase, allowed, learned, duel, lesson, pencil } = view;
  const { listing } = app.session.coaching;
  const { rated, counts } = declared(view.mode);
  const hints = allowed.includes("hint") && !pencil;
  const costs = hints && rated && counts && !view.assisted && view.rows.length > 0;
  if (dueIn(view) === "tell") {
    return (
      <div class="tools">
        <TakeBack app={app} />
      </div>
    );
  }
  const list = (words: string): VNode => (
    <Button
      class="button quiet learned"
      aria-expanded={Boolean(listing)}
      onClick={() => listFacts(app, !listing)}
    >
      {words}
    </Button>
  );
  return (
    <div
      class="tools"
      data-crowded={learned.length > 0 ? "very" : costs || pencil ? "" : undefined}
    >
      {phase !== "setup" && (
        <>
          <span class="notes-name" aria-hidden="true">
            {!pencil && t("notes")}
          </span>
          <Tool picture="undo" usable={lastUndo(app) >= 0} press={() => undo(app)} />
          {!duel && !lesson && !pencil && (
            <Tool picture="pencil" usable press={() => takePencil(app)} />
          )}
        </>
      )}
      {/* On the left, or a second tap would find Hint under it. */}
      {pencil && <Button onClick={() => putPencilDown(app, true)}>{t("pencil.keep")}</Button>}
      {pencil && <Button onClick={() => putPencilDown(app, false)}>{t("pencil.rub_out")}</Button>}
      <span class="cost" id="hint-cost">
        {costs && t("coach.costs")}
      </span>
      {learned.length > 0 && !pencil && list(t("coach.facts", { count: learned.length }))}
      {lesson && list(t("lesson.idea"))}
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
      {hints && (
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

function Tool({
  picture,
  usable,
  press,
}: {
  picture: "undo" | "pencil";
  usable: boolean;
  press(): void;
}): VNode {
  return (
    <Button
      class="button quiet tool"
      title={t(`${picture}.about`)}
      aria-label={t(picture)}
      aria-disabled={!usable}
      data-repeats={picture === "undo" || undefined}
      onClick={press}
    >
      <Icon picture={picture} />
      <span>{t(picture)}</span>
    </Button>
  );
}
