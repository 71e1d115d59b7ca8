/** Taking the step that a final screen offers. `bullscows/progress/next_steps.py` chooses it. */
import type { Ending, Mode, NextStep } from "../engine/contract.ts";
import { gameAndLength } from "../engine/house-rules.ts";
import type { App } from "./app.ts";
import { goOnInRoom } from "./friends.ts";
import { openStop } from "./lessons.ts";
import { choose, showMode } from "./navigation.ts";
import { shareResult } from "./sharing.ts";

export function takeStep(app: App, { kind, stop, level, grade }: NextStep, ending: Ending): void {
  const goOnTo = (mode: Mode): void =>
    showMode(app, mode, gameAndLength(app.rules), { cause: "next" });
  switch (kind) {
    case "next_secret":
    case "room_card":
      void goOnInRoom(app, app.view.room?.word ?? "");
      break;
    case "send":
      shareResult(app, ending);
      break;
    case "send_back":
      app.open({ name: "match", id: app.session.slot });
      break;
    case "next_stop":
    case "try_path":
    case "go_on_path":
      openStop(app, stop ?? 1, "next");
      break;
    case "level":
    case "level_below":
      choose(app, { level });
      goOnTo("race");
      break;
    case "grade":
      choose(app, { grade });
      goOnTo("puzzle");
      break;
    default:
      goOnTo(kind);
  }
}
