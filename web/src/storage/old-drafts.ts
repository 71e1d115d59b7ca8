/**
 * The frozen readers of drafts in versions 1 to 3. They counted a seat's guesses as its `round`,
 * and had a command for each kind of number. Before version 3, a waiting move belonged to no tab.
 */
import type { Action, Command, Due, Level } from "../engine/contract.ts";
import { today } from "../platform/dates.ts";
import { readChecked } from "./checksummed.ts";
import type { Draft } from "./draft.ts";

type OldCommand =
  | { type: "start"; number: string; level: Level; names?: string[] }
  | { type: "guess" | "tell" | "hand_in"; number: string }
  | Exclude<Command, { type: "enter" }>;

interface OldPosition extends Pick<Action, "game" | "seat"> {
  round: number;
}

interface OldAction extends OldPosition, Pick<Action, "at" | "day"> {
  command: OldCommand;
}

interface OldTyping extends Pick<Draft, "entry" | "place" | "names"> {
  gridIn?: string | null;
}

interface Version1 {
  version?: never;
  entry: string;
  pending: (OldCommand & Pick<OldPosition, "game" | "round">)[];
}

interface Version2 {
  version: number;
  action?: OldAction;
  tab?: string;
  draft?: OldTyping;
}

interface Version3 {
  version: number;
  tab: string;
  draft: OldTyping &
    Pick<Draft, "clue" | "undo"> & {
      typedIn?: OldPosition & { phase: string };
      reading?: OldPosition;
      ready?: { game: string | null; guesses: number };
      pencil?: Draft["whatIf"];
      waiting: OldAction[];
    };
}

export interface OldDraft {
  tab?: string;
  typed?: Omit<Draft, "waiting">;
  waiting: Action[];
}

const SECRETS_OF_TWO = 2;

/** Versions 1 and 2. */
export function readOldDraft(text: string, slot: string): OldDraft | null {
  const old = readChecked<Version1 | Version2>(text);
  if (old?.version === 2) {
    const waiting = old.action ? actionsFrom(old.action, slot) : [];
    return { tab: old.tab, typed: old.draft && typingFrom(old.draft), waiting };
  }
  if (!old || old.version !== undefined) return null;
  const waiting = old.pending.flatMap(({ game, round, ...command }) => {
    if (command.type === "mark") for (const mark of command.marks) mark.place ??= null;
    return actionsFrom({ command, game, seat: 0, round, at: Date.now(), day: today() }, slot);
  });
  return { typed: { entry: old.entry }, waiting };
}

export function readVersion3(text: string, slot: string): { tab: string; draft: Draft } | null {
  const old = readChecked<Version3>(text);
  if (old?.version !== 3) return null;
  const { typedIn, reading, ready, clue, undo, pencil, waiting } = old.draft;
  const draft: Draft = {
    ...typingFrom(old.draft),
    // Any other entry is for the game as it next opens.
    typedIn:
      typedIn?.phase === "setup"
        ? { game: typedIn.game, turn: typedIn.seat, due: "secret" }
        : undefined,
    reading: reading && { game: reading.game, turn: turnAt(reading, slot) + 1 },
    ready: ready && { game: ready.game, turn: SECRETS_OF_TWO + ready.guesses },
    clue,
    undo,
    whatIf: pencil,
    waiting: waiting.flatMap((action) => actionsFrom(action, slot)),
  };
  return { tab: old.tab, draft };
}

function typingFrom({ entry = "", place, names, gridIn }: OldTyping): Omit<Draft, "waiting"> {
  return { entry, place, names, placeNotesIn: gridIn };
}

/** None for notes that were being handed in to a lesson. They stay, and its question is open. */
function actionsFrom(old: OldAction, slot: string): Action[] {
  const { command, game, seat, at, day } = old;
  if (command.type === "hand_in" && !command.number) return [];
  const turn = command.type === "start" ? seat : turnAt(old, slot);
  return [{ command: commandFrom(command), game, turn, due: dueFor(command), seat, at, day }];
}

function commandFrom(old: OldCommand): Command {
  if (old.type === "start")
    return { type: "enter", number: old.number, level: old.level, names: old.names ?? [] };
  if (old.type === "check" || !("number" in old)) return old;
  return { type: "enter", number: old.number, level: "medium", names: [] };
}

function dueFor({ type }: OldCommand): Due {
  if (type === "start") return "secret";
  return type === "tell" ? "tell" : "guess";
}

/**
 * These drafts do not say who guessed first in a rematch. Where it was the second player, the
 * engine finds the turn wrong, and the number comes back to the entry.
 */
function turnAt({ seat, round }: OldPosition, slot: string): number {
  if (slot.startsWith("duel-")) return SECRETS_OF_TWO + 2 * round + seat;
  const secrets = /^(path-)?race-/.test(slot) ? 1 : 0;
  return secrets + round;
}
