/** The board: the header, the desk with its sheet, and the keys or the final screen. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import { CoachPanel } from "./coach-panel.tsx";
import { Company } from "./company.tsx";
import { notesOn } from "./drawing.ts";
import { FinalScreen } from "./ending.tsx";
import { Header } from "./header.tsx";
import { Keys } from "./keys.tsx";
import { Layout } from "./layout.tsx";
import { LessonFoot } from "./lesson.tsx";
import { Notices } from "./notices.tsx";
import { DrawnPlaces, PlaceNotes } from "./place-notes.tsx";
import { Position } from "./position.tsx";
import { RaceSetup } from "./race-setup.tsx";
import { ClueKeys, Mending } from "./scoring.tsx";
import { GameSheet } from "./sheet.tsx";

export function Board({ app }: { app: App }): VNode {
  const { view, coachIsOpen, position } = app;
  if (position) return <Position app={app} position={position} />;
  const citesGrid = app.proof?.steps.some((step) => step.uses_places);
  const grid = gridOf(app);
  return (
    <Layout
      app={app}
      rules={view.rules}
      seats={view.opponent ? 2 : 1}
      data-company={view.rival ? "rival" : "legend"}
      data-reading={view.lesson || view.due === "next" ? view.due : undefined}
      data-has-grid={grid ? true : undefined}
      data-under={coachIsOpen ? "coach" : grid ? "grid" : undefined}
      header={<Header app={app} />}
      notices={<Notices app={app} />}
      sheet={
        view.rival && view.due === "secret" ? <RaceSetup app={app} /> : <GameSheet app={app} />
      }
      aside={
        <div class="aside" data-cites-grid={citesGrid || undefined}>
          <Company app={app} />
          <CoachPanel app={app} />
          {grid}
        </div>
      }
    >
      {consoleOf(app)}
      <p class="unseen" role="status" data-announcer>
        {app.announcement}
      </p>
    </Layout>
  );
}

/** A lesson about places shows its arguments on the grid too. */
function gridOf(app: App): VNode | null {
  const { view, proof, step } = app;
  if (view.unknown === "length" || view.phase !== "play") return null;
  if (view.allowed.includes("mark")) return app.placesAreOpen ? <PlaceNotes app={app} /> : null;
  const marks = proof?.steps[step ?? 0]?.drawn ?? notesOn(view);
  return view.needs_places ? <DrawnPlaces rules={view.rules} marks={marks} /> : null;
}

function consoleOf(app: App): VNode {
  const { id, ending, due, scoring, lesson, allowed } = app.view;
  const [correction] = scoring?.corrections ?? [];
  if (ending) return <FinalScreen key={id} app={app} end={ending} />;
  if (correction) return <Mending app={app} first={correction} />;
  if (due === "next" || (lesson && !allowed.includes("mark"))) return <LessonFoot app={app} />;
  return due === "answer" ? <ClueKeys app={app} /> : <Keys app={app} />;
}
