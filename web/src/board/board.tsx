/** The board: the header, the desk with its sheet, and the keys or the final screen. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import { CoachPanel } from "./coach-panel.tsx";
import { DuelEnding } from "./duel.tsx";
import { FinalScreen } from "./ending.tsx";
import { Header } from "./header.tsx";
import { Keys } from "./keys.tsx";
import { Notices } from "./notices.tsx";
import { PlaceNotes } from "./place-notes.tsx";
import { Sheet } from "./sheet.tsx";

export function Board({ app }: { app: App }): VNode {
  const { view, session, settings, coaches } = app;
  const { hint } = session.coaching;
  const wantsGrid = (settings.placeNotes || session.showsGrid) && view.unknown !== "length";
  const citesGrid = hint?.kind !== "nudge" && hint?.steps.some((step) => step.uses_places);
  const showsGrid = wantsGrid && view.phase === "play" && (!coaches || citesGrid);
  return (
    <div
      class="board"
      inert={app.paused}
      data-under={coaches ? "coach" : showsGrid ? "grid" : undefined}
      style={{ "--digits": view.rules.digits, "--symbols": view.rules.symbols.length }}
    >
      <Header app={app} />
      <main>
        <div class="desk">
          <Notices app={app} />
          <Sheet app={app} />
          <div class="coach-slot" aria-live="polite">
            <CoachPanel app={app} />
          </div>
          {showsGrid && <PlaceNotes app={app} />}
        </div>
        {view.ending && view.duel ? (
          <DuelEnding app={app} duel={view.duel} end={view.ending} />
        ) : view.ending ? (
          <FinalScreen key={view.id} app={app} end={view.ending} />
        ) : (
          <Keys app={app} />
        )}
        <p class="unseen" role="status" data-announcer>
          {app.announcement}
        </p>
      </main>
    </div>
  );
}
