/** Requests to the Python engine. The date and fresh randomness go along with each. */
import { today } from "../platform/dates.ts";
import { randomHex } from "../platform/random.ts";
import type { Call } from "../runtime/engine.ts";
import type { Envelope, Operations, Refusal } from "./contract.ts";

export type Operation = keyof Operations;
export type RequestOf<Op extends Operation> = Operations[Op]["request"];
export type AnswerOf<Op extends Operation> =
  (Operations[Op]["answer"] & { error?: undefined }) | { error: Refusal };

type OnProgress = Call["onProgress"];

export type Ask = <Op extends Operation>(
  op: Op,
  request: RequestOf<Op>,
  onProgress?: OnProgress,
) => Promise<AnswerOf<Op>>;

const ESSENTIAL: Operation[] = ["open_game", "act"];

export function bridgeTo(call: (call: Call) => Promise<string>): Ask {
  return async (op, request, onProgress) => {
    const context = { entropy: randomHex(24), today: today(), now: Date.now() };
    const envelope: Envelope = { op, request, ...context };
    const essential = ESSENTIAL.includes(op);
    return JSON.parse(await call({ request: JSON.stringify(envelope), essential, onProgress }));
  };
}
