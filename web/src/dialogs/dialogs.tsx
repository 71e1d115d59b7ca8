/** Draws the dialogs that are open. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import type { Dialog } from "../state/dialogs.ts";
import { Challenges } from "./challenge.tsx";
import { Compared } from "./comparison.tsx";
import { Daily } from "./daily.tsx";
import { Confirm, type Props } from "./dialog.tsx";
import { Help, Licences } from "./help.tsx";
import { LessonPage, Lessons } from "./lessons.tsx";
import { Menu } from "./menu.tsx";
import { PaperHelper } from "./paper.tsx";
import { Print } from "./print.tsx";
import { Review } from "./review.tsx";
import { Rules } from "./rules.tsx";
import { Settings } from "./settings.tsx";
import { Share } from "./share.tsx";
import { Statistics } from "./statistics.tsx";
import { Transfer } from "./transfer.tsx";

const PAGES: { [Name in Dialog["name"]]: (props: Props<Name>) => VNode } = {
  challenge: Challenges,
  comparison: Compared,
  confirm: Confirm,
  daily: Daily,
  help: Help,
  lesson: LessonPage,
  lessons: Lessons,
  licences: Licences,
  menu: Menu,
  paper: PaperHelper,
  print: Print,
  review: Review,
  rules: Rules,
  settings: Settings,
  share: Share,
  statistics: Statistics,
  transfer: Transfer,
};

export function Dialogs({ app }: { app: App }): VNode {
  const pages = app.dialogs.map((dialog) => {
    const Page = PAGES[dialog.name] as (props: Props) => VNode;
    return <Page key={dialog} app={app} dialog={dialog} />;
  });
  return <>{pages}</>;
}
