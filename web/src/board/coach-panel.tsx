/** A hint or a suggested guess, under the clues that it points at. */
import type { ComponentChildren, VNode } from "preact";
import type { Marking } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import { askCoach, closeHint, fill, mark } from "../state/commands.ts";
import { hintClaim, hintReason, suggestionReason } from "../text/coach.ts";
import { t } from "../text/i18n.ts";
import { Button, IconButton } from "../widgets/controls.tsx";

export function CoachPanel({ app }: { app: App }): VNode | null {
  const { session, view } = app;
  const { hint, suggestion } = session.coaching;
  const another = (
    <Button key="another" onClick={() => askCoach(app, "hint")}>
      {t("coach.another")}
    </Button>
  );
  if (suggestion) {
    const { guess } = suggestion;
    return (
      <Panel
        app={app}
        kind="guess"
        claim={t("coach.try", { guess })}
        reason={suggestionReason(suggestion)}
      >
        <Button key="use" onClick={() => fill(app, { entry: guess })}>
          {t("coach.use")}
        </Button>
        {another}
      </Panel>
    );
  }
  if (!hint) return null;
  const record = (): void => {
    const placed = hint.marks.some(({ place }) => place !== null);
    // The grid takes the hint's place, and words about a note are stale once it is corrected.
    if (placed) session.redraft({ gridIn: view.id });
    if (placed || hint.kind === "wrong_note") closeHint(app);
    mark(app, hint.marks);
    app.say(() => t(placed ? "coach.added_place" : "coach.added"));
  };
  return (
    <Panel app={app} kind={hint.kind} claim={hintClaim(hint)} reason={hintReason(hint)}>
      {hint.marks.some((marking) => isNew(view, marking)) && (
        <Button key="add" onClick={record}>
          {t(hint.kind === "wrong_note" ? "coach.mend" : "coach.add")}
        </Button>
      )}
      {another}
      {view.allowed.includes("suggest") && (
        <Button key="suggest" onClick={() => askCoach(app, "suggest")}>
          {t("coach.suggest")}
        </Button>
      )}
    </Panel>
  );
}

function isNew({ notes, places }: BoardView, { digit, mark: wanted, place }: Marking): boolean {
  return (place === null ? notes : places[place])?.[Number(digit)] !== wanted;
}

function Panel({
  app,
  kind,
  claim,
  reason,
  children,
}: {
  app: App;
  kind: string;
  claim: string;
  reason: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="coach" aria-label={t("coach.hint")} data-hint={kind}>
      <p class="coach-words" tabIndex={0}>
        <strong>{claim}</strong> {reason}
      </p>
      <IconButton picture="close" label={t("coach.close")} onClick={() => closeHint(app)} />
      <div class="actions">{children}</div>
    </section>
  );
}
