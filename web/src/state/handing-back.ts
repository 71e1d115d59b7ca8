/** A number that was sent but not played goes back to the player, with the reason. */
import type { Action, Played } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";

export interface HandedBack {
  number: string;
  /** The engine refused it; a move in another tab came first; or its tab closed while it waited. */
  reason: "refused" | "overtaken" | "tab_closed";
}

/** `abandoned` are the moves that closed tabs have left waiting. */
export function handedBackBy(
  action: Action | null,
  { view, refusal, overtaken }: Played,
  abandoned: Action[],
): HandedBack[] {
  const refused = numbersIn(refusal && action ? [action] : [], view);
  const alsoOvertaken = overtaken.filter((number) => !refused.includes(number));
  const unplayed = numbersIn(abandoned, view).filter((number) => !view.sent.includes(number));
  return [
    ...refused.map((number): HandedBack => ({ number, reason: "refused" })),
    ...alsoOvertaken.map((number): HandedBack => ({ number, reason: "overtaken" })),
    ...unplayed.map((number): HandedBack => ({ number, reason: "tab_closed" })),
  ];
}

/**
 * The guesses among these moves. A secret counts only while it can still be one, and never where
 * the other player may have the device by now.
 */
export function numbersIn(actions: Action[], view: BoardView): string[] {
  const takesSecret = view.due === "secret" && !view.duel;
  return actions.flatMap(({ command, due }) => {
    if (command.type !== "enter" || view.lesson) return [];
    return due === "guess" || (due === "secret" && takesSecret) ? command.number : [];
  });
}
