/** A hint in words: where to look, each page of its argument, or a guess to try. */
import type { Nudge, Proof, StepView, Suggestion } from "../engine/contract.ts";
import { factWords } from "./facts.ts";
import { t } from "./i18n.ts";
import { linesOf, numbers, type Said, say, tiles } from "./said.ts";
import { stepLines } from "./steps.ts";

/** The technique and where to look, without the conclusion. */
export function pointerLines({ kind, technique, steps }: Proof): Said[] {
  const guesses = new Set(steps.flatMap(({ cited }) => cited.map(({ guess }) => guess)));
  const values = { technique: t(`technique.${technique}`), rows: numbers([...guesses]) };
  return linesOf(
    kind === "wrong_note" && t("coach.a_wrong_note"),
    say(guesses.size ? "coach.look" : "coach.look_known", values),
  );
}

/** One step. The last of a wrong note's goes on to name the note. */
export function pageLines({ steps, length, wrong_notes, fact }: Proof, at: number): Said[] {
  const step = steps[at];
  const names = wrong_notes.length > 0 && at === steps.length - 1;
  const notes = factWords(wrong_notes);
  return linesOf(
    ...(step ? stepLines(step, length) : []),
    names && say(fact ? "coach.wrong_note" : "coach.clashing_notes", { notes }),
  );
}

/** What a step found, which later ones build on. A dead end is two things that clash. */
export function findingLines(step: StepView, length: number): Said[] {
  return stepLines(step, length).slice(step.dead_end ? -2 : -1);
}

export function nudgeLines({ code }: Nudge): Said[] {
  return code === "try" ? [] : [t(`nudge.${code}`), t(`nudge.${code}.why`)];
}

/** What the guess will tell. Where only a hit will do, that is of no use. */
export function suggestionLines(suggestion: Suggestion, mustHit?: boolean): Said[] {
  const { fits, possible, worst, tests, untried } = suggestion;
  if (possible === 1) return [t("suggest.only")];
  if (mustHit) return [t("suggest.chance", { possible })];
  return linesOf(
    tests && say(untried ? "suggest.untried" : "suggest.tests", { digits: tiles(tests) }),
    t(fits ? "suggest.fits" : "suggest.probe"),
    t(worst > 1 ? "suggest.leaves" : "suggest.settles", { possible, worst }),
  );
}
