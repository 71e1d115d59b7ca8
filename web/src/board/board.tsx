/** The board: the header, the desk with its sheet, and the keys or the final screen. */
import type { VNode } from "preact";
import { dueIn } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import { CoachPanel } from "./coach-panel.tsx";
import { DuelEnding } from "./duel.tsx";
import { FinalScreen } from "./ending.tsx";
import { Header } from "./header.tsx";
import { Keys } from "./keys.tsx";
import { LessonFoot } from "./lesson.tsx";
import { Notices } from "./notices.tsx";
import { PlaceNotes } from "./place-notes.tsx";
import { Position } from "./position.tsx";
import { ClueKeys, Mending } from "./scoring.tsx";
import { Sheet } from "./sheet.tsx";

export function Board({ app }: { app: App }): VNode {
  const { view, session, settings, coachIsOpen, position } = app;
  if (position) return <Position app={app} position={position} />;
  const wantsGrid = view.lesson
    ? view.lesson.asks === "place"
    : settings.placeNotes || (view.id && session.draft.gridIn === view.id);
  const citesGrid = app.proof?.steps.some((step) => step.uses_places);
  const showsGrid = wantsGrid && view.unknown !== "length" && view.allowed.includes("mark");
  return (
    <div
      class="board"
      inert={app.paused}
      data-reviewing={app.dialogs[0]?.name === "review" || undefined}
      data-reading={dueIn(view) === "next" || undefined}
      data-under={coachIsOpen ? "coach" : showsGrid ? "grid" : undefined}
      style={{ "--digits": view.rules.digits, "--symbols": view.rules.symbols.length }}
    >
      <Header app={app} />
      <main>
        <div class="desk">
          <Notices app={app} />
          <div class="spread" data-seats={view.opponent ? 2 : 1}>
            <Sheet app={app} />
            <div class="aside" data-cites-grid={citesGrid || undefined}>
              <CoachPanel app={app} />
              {showsGrid && <PlaceNotes app={app} />}
            </div>
          </div>
        </div>
        {view.ending && view.duel ? (
          <DuelEnding app={app} duel={view.duel} end={view.ending} />
        ) : view.ending ? (
          <FinalScreen key={view.id} app={app} end={view.ending} />
        ) : view.scoring?.corrections[0] ? (
          <Mending app={app} first={view.scoring.corrections[0]} />
        ) : dueIn(view) === "next" ? (
          <LessonFoot app={app} />
        ) : dueIn(view) === "answer" ? (
          <ClueKeys app={app} />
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
