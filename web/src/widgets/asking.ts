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
 * Asks one question after another, so that a guess never waits behind more than one. Each is asked
 * again when it changes, or the saves that it reads, or the date, or `round`; and at Retry.
 */
export function useAnswers<Op extends Operation>(
  app: App,
  op: Op,
  questions: Question<Op>[],
  round = 0,
): Asked<Op>[] {
  const { requests } = app.services;
  const [got, setGot] = useState<Record<number, { about: string; answer: AnswerOf<Op> }>>({});
  const [retries, setRetries] = useState(0);
  const context = questions[0] && `${round} ${today()} ${requests.keysRead(op)}`;
  const abouts = questions.map((question) => `${context} ${JSON.stringify(question)}`);
  useLayoutEffect(() => {
    let wanted = true;
    const asker = Symbol(op);
    const retry = (): void => setRetries(retries + 1);
    void (async () => {
      for (const [i, question] of questions.entries()) {
        const about = abouts[i] ?? "";
        if (got[i]?.about === about && got[i].answer.error?.code !== ALREADY_REPORTED) continue;
        const reply = await requests.ask(op, question, { wanted: () => wanted });
        if (!wanted) return;
        const refusal = isFault(reply.error) ? reply.error : null;
        if (refusal) setFailure(app, asker, { refusal, retry });
        const answer = refusal ? { error: { code: ALREADY_REPORTED, values: {} } } : reply;
        setGot((old) => ({ ...old, [i]: { about, answer } }));
      }
    })();
    return () => {
      wanted = false;
      setFailure(app, asker, null);
    };
  }, [abouts.join(), retries]);
  return abouts.map((about, i) => got[i] && { ...got[i].answer, outdated: got[i].about !== about });
}

export function useAnswer<Op extends Operation>(
  app: App,
  op: Op,
  question: Question<Op>,
  round?: number,
): Asked<Op> {
  return useAnswers(app, op, [question], round)[0];
}
