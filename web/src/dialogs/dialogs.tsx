/** Draws the dialogs that are open. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import type { Dialog } from "../state/dialogs.ts";
import { Daily } from "./daily.tsx";
import { Confirm, type Props } from "./dialog.tsx";
import { Friends } from "./friends.tsx";
import { Help, Licences } from "./help.tsx";
import { Lessons } from "./lessons.tsx";
import { Match } from "./match.tsx";
import { Menu } from "./menu.tsx";
import { PaperHelper } from "./paper.tsx";
import { Path } from "./path.tsx";
import { Print } from "./print.tsx";
import { Progress } from "./progress.tsx";
import { Review } from "./review.tsx";
import { Room } from "./room.tsx";
import { Settings } from "./settings.tsx";
import { Share } from "./share.tsx";
import { Transfer } from "./transfer.tsx";
import { Unasked } from "./unasked.tsx";

const PAGES: { [Name in Exclude<Dialog["name"], "position">]: (props: Props<Name>) => VNode } = {
  confirm: Confirm,
  daily: Daily,
  friends: Friends,
  help: Help,
  lessons: Lessons,
  licences: Licences,
  match: Match,
  menu: Menu,
  paper: PaperHelper,
  path: Path,
  print: Print,
  progress: Progress,
  review: Review,
  room: Room,
  settings: Settings,
  share: Share,
  transfer: Transfer,
  unasked: Unasked,
};

export function Dialogs({ app }: { app: App }): VNode {
  const pages = app.dialogs.map((dialog) => {
    if (dialog.name === "position") return null;
    const Page = PAGES[dialog.name] as (props: Props) => VNode;
    return <Page key={dialog} app={app} dialog={dialog} />;
  });
  return <>{pages}</>;
}
