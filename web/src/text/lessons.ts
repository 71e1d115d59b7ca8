/** A lesson in words: its idea, its question, and what is said to an answer. */
import type { Judgement, LessonView, Topic } from "../engine/contract.ts";
import { factSentence, factWords } from "./facts.ts";
import { t } from "./i18n.ts";
import { linesOf, numbers, type Said, say, tiles } from "./said.ts";

/** Those about choosing a guess, which no technique of the coach names. */
const GUESSING = ["fit", "cover", "win", "test"] as const;
const isGuessing = (topic: Topic): topic is (typeof GUESSING)[number] =>
  GUESSING.some((each) => each === topic);

export function lessonName(topic: Topic): string {
  return t(isGuessing(topic) ? `lesson.${topic}.title` : `technique.${topic}`);
}

export function ideaWords({ topic }: LessonView): Said {
  const clues = { plus: { plus: 1, minus: 0 }, minus: { plus: 0, minus: 1 } };
  return say(`lesson.${topic}`, { ...clues, both: { plus: 1, minus: 1 }, zero: tiles("0") });
}

export function questionWords({ topic, asks, about, left }: LessonView): Said {
  if (isGuessing(topic))
    return say(`lesson.${topic}.ask`, { numbers: numbers(left, "disjunction") });
  return say(
    asks === "place" ? "lesson.ask_place" : about[1] ? "lesson.ask_digit" : "lesson.ask_one",
    { digits: tiles(about) },
  );
}

/** An example's number is tested like the player's own. */
export function judgementLines(
  { topic, is_example, proof }: LessonView,
  judgement: Judgement,
): Said[] {
  const { right, mark, stale, tried } = judgement;
  const number = { number: judgement.number };
  const verdict = is_example
    ? say("coach.try", { guess: number })
    : t(`lesson.${right ? "right" : "wrong"}`);
  if (!isGuessing(topic))
    return linesOf(
      verdict,
      mark
        ? say("lesson.unsure", { mark: factWords([mark]), number })
        : proof?.fact && factSentence(proof.fact),
    );
  const tests = tried.map(({ secret, guess, ...clue }) =>
    say("lesson.tried", { secret: { number: secret }, guess: { number: guess }, clue }),
  );
  const key = `lesson.${topic === "win" ? "fit" : topic}.${right ? "yes" : "no"}` as const;
  const answer = !right && say("lesson.answer", { number: { number: judgement.answer } });
  return linesOf(verdict, ...tests, say(key, { number, digits: tiles(stale) }), answer);
}
