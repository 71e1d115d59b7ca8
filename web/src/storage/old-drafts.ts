/** The frozen readers of drafts in versions 1 and 2, whose waiting moves belonged to no tab. */
import type { Action, Command } from "../engine/contract.ts";
import { today } from "../platform/dates.ts";
import { readChecked } from "./checksummed.ts";

interface Typed {
  entry: string;
  place?: number;
  names?: string[];
  gridIn?: string | null;
}

export interface OldDraft {
  tab?: string;
  typed?: Typed;
  waiting: Action[];
}

type Version1 = {
  version?: never;
  entry: string;
  pending: (Command & Pick<Action, "game" | "round">)[];
};
type Version2 = { version: number; action?: Action; tab?: string; draft?: Typed };

export function readOldDraft(text: string): OldDraft | null {
  const old = readChecked<Version1 | Version2>(text);
  if (old?.version === 2) {
    const { entry = "", place, names, gridIn } = old.draft ?? {};
    const typed = old.draft && { entry, place, names, gridIn };
    return { tab: old.tab, typed, waiting: old.action ? [old.action] : [] };
  }
  if (!old || old.version !== undefined) return null;
  const waiting = old.pending.map(({ game, round, ...command }): Action => {
    if (command.type === "mark") for (const mark of command.marks) mark.place ??= null;
    if (command.type === "start") command.names = [];
    return { command, game, seat: 0, round, at: Date.now(), day: today() };
  });
  return { typed: { entry: old.entry }, waiting };
}
