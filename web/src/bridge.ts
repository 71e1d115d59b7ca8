/** Requests to the Python engine. The date and fresh randomness go along with each. */
import { today } from "./dates.ts";
import type { Refusal } from "./entry.ts";
import { hasMessage, t } from "./i18n.ts";

export type Answer<T> = (T & { error?: undefined }) | { error: Refusal };
export type Ask = <T>(op: string, fields?: object) => Promise<Answer<T>>;

export function bridgeTo(call: (request: string) => Promise<string>): Ask {
  return async (op, fields = {}) => {
    const request = { op, entropy: entropy(), today: today(), now: Date.now(), ...fields };
    return JSON.parse(await call(JSON.stringify(request)));
  };
}

function entropy(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function refusalText({ code, values }: Refusal): string {
  return t(hasMessage(`error.${code}`) ? `error.${code}` : "error.internal", values);
}
