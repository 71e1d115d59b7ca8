/** The dialogs that can be open, as data. `dialogs/` draws them. */
import type { ReviewedFrom, ReviewRow, Unasked, View, Worked } from "../engine/contract.ts";
import type { Key } from "../text/language.ts";

/** Words that are made when they are drawn, so that they follow the language. */
export type Words = () => string;

export type Dialog =
  | {
      name:
        | "menu"
        | "help"
        | "lessons"
        | "settings"
        | "daily"
        | "friends"
        | "path"
        | "progress"
        | "paper"
        | "print"
        | "transfer";
    }
  /** `text` is null while it is fetched, and empty if it could not be. */
  | { name: "licences"; text: string | null }
  | { name: "review"; record: string; guesser?: string }
  /** `at.start` counts the rows before it or, in a puzzle, the facts. `board/` draws this one. */
  | { name: "position"; view: View; rows: ReviewRow[]; solution: Worked[]; at: ReviewedFrom }
  /** Without an id or a word, it is the page that begins one. */
  | { name: "match"; id: string | null }
  /** `lostCard` says that a damaged card was pasted among the whole ones that led here. */
  | { name: "room"; word: string | null; lostCard?: boolean }
  | ({ name: "unasked" } & Unasked)
  | {
      name: "share";
      title: string;
      text: string;
      code?: string;
      link: string | null;
      atOnce: boolean;
    }
  | { name: "confirm"; title: Key; text: Words; yes: Key; agreed(): void };

export type Named<Name extends Dialog["name"]> = Dialog & { name: Name };
