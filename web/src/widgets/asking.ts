/** The one way in which a component asks the engine. It changes nothing in storage. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { AnswerOf, Operation } from "../engine/bridge.ts";
import { today } from "../platform/dates.ts";
import type { App } from "../state/app.ts";
import { isFault, setFailure } from "../state/failures.ts";
import type { Question } from "../state/requests.ts";

/** An `outdated` answer stays until the next has come, so that nothing flickers. */
export type Asked<Op extends Operation> = (AnswerOf<Op> & { outdated: boolean }) | undefined;

/** A page gets this for a fault, which `FailureNotice` tells of in one place for all. */
export const ALREADY_REPORTED = "already_reported";

/**
 * The answer so far. One that comes in steps is asked for until it has no `resume`, so that a guess
 * never waits behind more than one step. Null asks nothing.
 *
 * It is asked again when the question changes, or the saves that it reads, or the date, or `round`;
 * and at Retry.
 */
export function useAnswer<Op extends Operation>(
  app: App,
  op: Op,
  question: Question<Op> | null,
  round = 0,
): Asked<Op> {
  const { requests } = app.services;
  const [got, setGot] = useState<{ about: string; answer: AnswerOf<Op> }>();
  const [retries, setRetries] = useState(0);
  const about = question && JSON.stringify([question, round, today(), requests.keysRead(op)]);
  useLayoutEffect(() => {
    if (!question || !about) return;
    let isWanted = true;
    const asker = Symbol(op);
    const askOn = async (soFar: object, resume?: unknown): Promise<void> => {
      const step = await requests.ask(op, { ...question, resume }, { wanted: () => isWanted });
      if (!isWanted) return;
      if (step.error && isFault(step.error)) {
        setFailure(app, asker, { refusal: step.error, retry: () => setRetries(retries + 1) });
        setGot({ about, answer: { error: { code: ALREADY_REPORTED, values: {} } } });
        return;
      }
      const answer = withStep(soFar, step);
      setGot({ about, answer: answer as AnswerOf<Op> });
      if (answer.resume !== undefined) await askOn(answer, answer.resume);
    };
    void askOn({});
    return () => {
      isWanted = false;
      setFailure(app, asker, null);
    };
  }, [about, retries]);
  if (!question || !got) return undefined;
  return Object.assign({ outdated: got.about !== about }, got.answer);
}

/** A list that comes again is appended. Only the latest step says where to resume. */
function withStep(soFar: object, step: object): Record<string, unknown> {
  const answer: Record<string, unknown> = { ...soFar, resume: undefined };
  for (const [name, value] of Object.entries(step)) {
    const earlier = answer[name];
    answer[name] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  return answer;
}
