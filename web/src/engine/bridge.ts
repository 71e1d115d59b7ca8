/** Requests to the Python engine. The date and fresh randomness go along with each. */
import { today } from "../platform/dates.ts";
import type { Envelope, Operations, Refusal } from "./contract.ts";

export type Operation = keyof Operations;
export type RequestOf<Op extends Operation> = Operations[Op]["request"];
export type AnswerOf<Op extends Operation> =
  (Operations[Op]["answer"] & { error?: undefined }) | { error: Refusal };

type OnProgress = (share: number) => void;

export type Ask = <Op extends Operation>(
  op: Op,
  request: RequestOf<Op>,
  onProgress?: OnProgress,
) => Promise<AnswerOf<Op>>;

export function bridgeTo(call: (request: string, onProgress?: OnProgress) => Promise<string>): Ask {
  return async (op, request, onProgress) => {
    const envelope: Envelope = {
      op,
      request,
      entropy: randomHex(24),
      today: today(),
      now: Date.now(),
    };
    return JSON.parse(await call(JSON.stringify(envelope), onProgress));
  };
}

export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
