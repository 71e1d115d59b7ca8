/** The dialogs that can be open, as data. `dialogs/` draws them. */
import type { Lesson } from "../engine/contract.ts";

/** Words that are made when they are drawn, so that they follow the language. */
export type Words = () => string;

export type Dialog =
  | {
      name:
        | "menu"
        | "help"
        | "lessons"
        | "licences"
        | "settings"
        | "rules"
        | "daily"
        | "challenge"
        | "statistics"
        | "paper"
        | "print"
        | "transfer";
    }
  | { name: "lesson"; lesson: Lesson }
  | { name: "review"; record: string; hunter?: string }
  | { name: "comparison"; code: string }
  | { name: "share"; title: string; text: string; code?: string; atOnce?: boolean }
  | { name: "confirm"; title: Words; text: Words; yes: Words; agreed(): void };

export type Named<Name extends Dialog["name"]> = Dialog & { name: Name };
