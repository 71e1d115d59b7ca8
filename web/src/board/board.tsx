/** The board: the header, the desk with its sheet, and the keys or the final screen. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import { CoachPanel } from "./coach-panel.tsx";
import { Company } from "./company.tsx";
import { FinalScreen } from "./ending.tsx";
import { Header } from "./header.tsx";
import { Keys } from "./keys.tsx";
import { Layout } from "./layout.tsx";
import { LessonFoot } from "./lesson.tsx";
import { Notices } from "./notices.tsx";
import { PlaceNotes } from "./place-notes.tsx";
import { Position } from "./position.tsx";
import { RaceSetup } from "./race-setup.tsx";
import { ClueKeys, Mending } from "./scoring.tsx";
import { GameSheet } from "./sheet.tsx";

export function Board({ app }: { app: App }): VNode {
  const { view, session, settings, coachIsOpen, position } = app;
  if (position) return <Position app={app} position={position} />;
  const wantsGrid = view.lesson
    ? view.lesson.asks === "place"
    : settings.placeNotes || (view.id && session.draft.placeNotesIn === view.id);
  const citesGrid = app.proof?.steps.some((step) => step.uses_places);
  const showsGrid = wantsGrid && view.unknown !== "length" && view.allowed.includes("mark");
  return (
    <Layout
      app={app}
      rules={view.rules}
      seats={view.opponent ? 2 : 1}
      data-company={view.rival ? "rival" : "legend"}
      data-reading={view.due === "next" || undefined}
      data-under={coachIsOpen ? "coach" : showsGrid ? "grid" : undefined}
      header={<Header app={app} />}
      notices={<Notices app={app} />}
      sheet={
        view.rival && view.due === "secret" ? <RaceSetup app={app} /> : <GameSheet app={app} />
      }
      aside={
        <div
          class="aside"
          data-has-grid={showsGrid || undefined}
          data-cites-grid={citesGrid || undefined}
        >
          <Company app={app} />
          <CoachPanel app={app} />
          {showsGrid && <PlaceNotes app={app} />}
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

function consoleOf(app: App): VNode {
  const { id, ending, due, scoring } = app.view;
  const [correction] = scoring?.corrections ?? [];
  if (ending) return <FinalScreen key={id} app={app} end={ending} />;
  if (correction) return <Mending app={app} first={correction} />;
  if (due === "next") return <LessonFoot app={app} />;
  return due === "answer" ? <ClueKeys app={app} /> : <Keys app={app} />;
}
