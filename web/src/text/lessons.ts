/** A lesson in words: its idea, its question, and what is said to an answer. */
import type { Judgement, LessonView, RowView, Topic, Tried } from "../engine/contract.ts";
import { pageLines } from "./coach.ts";
import { factSentence, factWords } from "./facts.ts";
import { t } from "./i18n.ts";
import { linesOf, numbers, type Said, say, tiles } from "./said.ts";
import { countWord, placeWord, shortPlace } from "./symbols.ts";

/** Those about choosing a guess, which no technique of the coach names. */
const GUESSING = ["fit", "cover", "win", "test"] as const;
const isGuessing = (topic: Topic): topic is (typeof GUESSING)[number] =>
  GUESSING.some((each) => each === topic);

/** The clue that one digit earns. */
export const EARNS = { plus: { plus: 1, minus: 0 }, minus: { plus: 0, minus: 1 } };

export function lessonName(topic: Topic): string {
  return t(isGuessing(topic) ? `lesson.${topic}.title` : `technique.${topic}`);
}

export function ideaWords({ topic }: LessonView): Said {
  return say(`lesson.${topic}`, { ...EARNS, zero: tiles("0") });
}

/** What the question states, and then what it asks. */
export function questionLines({ topic, asks, about, place, given, left }: LessonView): Said[] {
  const values = {
    number: { number: about },
    numbers: numbers(left, "disjunction"),
    digits: tiles(about),
    place: placeWord(place),
  };
  return linesOf(
    given.length > 0 && say("lesson.known", { known: factWords(given) }),
    about === "0" &&
      (asks === "place" || asks === "cell") &&
      say("why.zero_first", { zero: tiles("0") }),
    isGuessing(topic) && say(`lesson.${topic}.ask`, values),
    asks !== "fit" && asks !== "number" && say(`lesson.ask.${asks}`, values),
  );
}

/** A clue is offered as its two counts. */
export function choiceWords({ asks }: LessonView, choice: string): Said {
  if (asks === "clue") return { plus: Number(choice[0]), minus: Number(choice[1]) };
  if (asks === "which") return tiles(choice);
  if (asks === "place") return shortPlace(Number(choice));
  return t(choice === "yes" ? "yes" : "no");
}

/** Digit by digit, and then the whole clue. */
export function scoringLines({ guess, found_at, plus, minus }: Tried): Said[] {
  const earning = found_at.map((at, place) => {
    const digit = tiles(guess.charAt(place));
    if (at === place) return say("lesson.earns.plus", { digit, clue: EARNS.plus });
    return at !== null && say("lesson.earns.minus", { digit, clue: EARNS.minus });
  });
  return linesOf(
    ...earning,
    plus + minus === 0 && t("lesson.earns.none"),
    say("lesson.earns.all", { clue: { plus, minus } }),
    plus > 0 && minus > 0 && t("lesson.earns.both", { word: countWord(plus + minus) }),
  );
}

/** An argument of one step is given with the verdict. A longer one waits for "Show me". */
export function hasSteps({ proof }: LessonView): boolean {
  return proof !== null && proof.steps.length > 1;
}

/** An example's number is tested like the player's own. */
export function judgementLines(lesson: LessonView, judgement: Judgement, rows: RowView[]): Said[] {
  const { topic, asks, is_example, proof } = lesson;
  const { fact } = judgement;
  const number = { number: judgement.number };
  const verdict = is_example
    ? asks === "number" && say("coach.try", { guess: number })
    : t(judgement.right ? "lesson.right" : "lesson.wrong");
  if (asks === "clue") return linesOf(verdict, ...judgement.tried.flatMap(scoringLines));
  if (proof && !hasSteps(lesson)) return linesOf(verdict, ...pageLines(proof, 0));
  if (!isGuessing(topic))
    return linesOf(verdict, fact && factSentence(fact), !judgement.right && t("lesson.see_why"));
  const offersAnswer = asks === "number" && !judgement.right;
  return linesOf(
    verdict,
    ...testLines(topic, judgement, rows),
    offersAnswer && say("lesson.answer", { number: { number: judgement.answer } }),
  );
}

function testLines(
  topic: (typeof GUESSING)[number],
  judgement: Judgement,
  rows: RowView[],
): Said[] {
  const { right, stale, tried, broken } = judgement;
  const values = { number: { number: judgement.number }, digits: tiles(stale) };
  if (topic === "cover" || topic === "test")
    return [say(`lesson.${topic}.${right ? "yes" : "no"}`, values)];
  const real = rows[broken ?? -1];
  return [
    say("lesson.pretend", values),
    ...tried.map(({ guess, plus, minus }) =>
      say("lesson.tried", { guess: { number: guess }, clue: { plus, minus } }),
    ),
    real
      ? say("lesson.fit.no", { ...values, clue: { plus: real.plus, minus: real.minus } })
      : say("lesson.fit.yes", values),
  ];
}
