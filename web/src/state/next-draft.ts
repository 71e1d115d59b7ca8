/** What becomes of this tab's draft when the engine has answered. */
import type { Action, Played, View } from "../engine/contract.ts";
import type { Coaching, Draft } from "../storage/draft.ts";
import type { HandedBack } from "./handing-back.ts";
import { coachingKey, isTurn, momentOf, replacesGame } from "./moves.ts";

export interface Answered {
  /** Null if the slot was only opened. */
  action: Action | null;
  played: Played;
  handedBack: HandedBack[];
}

/** `draft` has only the moves that still wait. */
export function nextDraft(draft: Draft, answered: Answered): Draft {
  const { action, played } = answered;
  // What was typed or marked after New game is for the game that is yet to come.
  const isForNextGame = draft.waiting.some(replacesGame);
  const entry = played.view.ending && !isForNextGame ? "" : entryAfter(draft, answered);
  const isSameEntry = entry === draft.entry;
  // After a refusal the player has been told how the game stands, so the entry is for that.
  const keepsItsTurn = isSameEntry && (!played.refusal || isLostSecret(draft, played.view));
  const hasTypedOn = entry !== "" || draft.waiting.some(isTurn);
  return {
    ...draft,
    ...(!isForNextGame && notesAfter(draft, played.view)),
    entry,
    place: isSameEntry ? draft.place : undefined,
    typedIn: keepsItsTurn ? draft.typedIn : undefined,
    coaching: coachingAfter(draft.coaching, played, action),
    reading: beginsReading(answered) && !hasTypedOn ? momentOf(played.view) : draft.reading,
  };
}

/** Whether a secret was being typed here when another tab began the game. */
export function isLostSecret({ entry, typedIn }: Draft, { phase }: Pick<View, "phase">): boolean {
  return entry !== "" && typedIn?.due === "secret" && phase !== "setup";
}

/** What is typed stays. Else the entry takes a random secret, or a number that is handed back. */
function entryAfter(draft: Draft, { played, handedBack }: Answered): string {
  const { view, reply } = played;
  const typed = isLostSecret(draft, view) ? "" : draft.entry;
  const entry = typed || reply.number || handedBack[0]?.number || draft.entry;
  return entry.slice(0, view.rules.digits);
}

/** With two players, whoever has guessed reads the clue before the device changes hands. */
function beginsReading({ action, played: { view, refusal } }: Answered): boolean {
  const hasGuessed = action?.command.type === "enter" && action.due === "guess" && !refusal;
  return hasGuessed && view.duel !== null;
}

function coachingAfter(
  old: Coaching | undefined,
  played: Played,
  action: Action | null,
): Coaching | undefined {
  const { hint, suggestion, must_hit, misfit } = played.reply;
  const about = coachingKey(played.view);
  const kept = old?.about === about ? old : undefined;
  const step = action?.command.type === "explain" ? 0 : undefined;
  if (hint || suggestion) return { about, misfit: kept?.misfit, hint, suggestion, must_hit, step };
  return misfit === undefined ? kept : { ...kept, about, misfit };
}

/** Notes that were made before the game was known turn out to be this one's. */
function notesAfter({ undo, whatIf }: Draft, view: View): Pick<Draft, "undo" | "whatIf"> {
  if (view.ending) return { undo: undefined, whatIf: undefined };
  return {
    undo: undo?.map((step) => ({ ...step, game: step.game ?? view.id })),
    // Once a lesson's question is answered, what was only pretended makes room for the argument.
    whatIf: whatIf && view.due !== "next" ? { ...whatIf, game: whatIf.game ?? view.id } : undefined,
  };
}
