/** What the engine needs to read or write a friend's letter. */
import type { AnswerOf } from "../engine/bridge.ts";
import type { Entries, Store } from "../storage/store.ts";
import type { App } from "./app.ts";

/** The history comes along, since it says which secrets the player has hunted. */
export function mailbox(store: Store): Entries {
  return store.entries("history:", "letter");
}

export function readLetter({ services }: App, text: string): Promise<AnswerOf<"read_challenge">> {
  return services.ask("read_challenge", { text, entries: mailbox(services.store) });
}
