/** What a step builds on, in words. */
import type { Drawn, FactView, StepView } from "../engine/contract.ts";
import { factWords } from "./facts.ts";
import { type Said, say } from "./said.ts";

/** What is sure, and then what is only in pencil. */
export function premiseLines({ code, given, drawn, depth }: StepView): Said[] {
  // The step before these has just listed the digits that are not out.
  const isListed = code === "last_digit" || code === "no_digit";
  const premises = given.filter(({ kind }) => !isListed || kind !== "out");
  return [false, true].flatMap((pencil) => {
    const some = premises.flatMap((fact) => partOf(fact, drawn, pencil, depth > 0));
    const key = pencil ? "coach.pretended" : "why.known";
    return some.length > 0 ? [say(key, { known: factWords(some) })] : [];
  });
}

/** As much of a fact as is in ink, or in pencil. One that no mark holds goes with its step. */
function partOf(fact: FactView, drawn: Drawn[], pencil: boolean, supposing: boolean): FactView[] {
  const { kind, digits, places } = fact;
  if (!["in", "out", "at", "not_at"].includes(kind)) return pencil === supposing ? [fact] : [];
  const isKept = (_: unknown, i: number): boolean =>
    drawn.some(
      (m) => m.digit === digits[i] && m.place === (places[i] ?? null) && m.pencil === pencil,
    );
  const part = {
    ...fact,
    digits: [...digits].filter(isKept).join(""),
    places: places.filter(isKept),
  };
  return part.digits ? [part] : [];
}
