/** Requests that the engine has failed at. The player is told, and can have them asked again. */
import type { Refusal } from "../engine/contract.ts";
import type { App } from "./app.ts";

export interface Failure {
  refusal: Refusal;
  retry(): void;
  /** False once the player has gone on to something else. */
  matters?(): boolean;
}

/** Unlike a refusal, it says nothing about the question, and may not happen again. */
export function isFault(refusal: Refusal | undefined): boolean {
  return refusal?.code === "internal" || refusal?.code === "too_slow";
}

/** `asker` stands for whatever asked. It has one failure at most, and null takes that back. */
export function setFailure(app: App, asker: unknown, failure: Failure | null): void {
  if (failure) app.failures.set(asker, failure);
  else if (!app.failures.delete(asker)) return;
  // Afterwards, since a page may leave in the middle of a drawing.
  queueMicrotask(() => app.draw());
}

export function failuresOf(app: App): Failure[] {
  return [...app.failures.values()].filter(({ matters }) => matters?.() ?? true);
}

export function retryFailures(app: App): void {
  const failures = failuresOf(app);
  app.failures.clear();
  for (const { retry } of failures) retry();
  app.draw();
}

/** For a command: whether the same game and the same page are still in front. */
export function whileHere(app: App): () => boolean {
  const { session, dialogs } = app;
  return () => app.session === session && app.dialogs.at(-1) === dialogs.at(-1);
}

/** For a command that has no line of its own on which to say what became of it. */
export function reportFault(app: App, refusal: Refusal | undefined, retry: () => void): void {
  const failure = refusal && isFault(refusal) ? { refusal, retry, matters: whileHere(app) } : null;
  setFailure(app, "command", failure);
}
