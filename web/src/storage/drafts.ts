/** What each tab keeps beside a slot's save: its entry, its hint, and its moves that wait. */
import {
  type Action,
  type Changes,
  CONTRACT,
  type Marking,
  type Phase,
  type Reply,
  type RowView,
} from "../engine/contract.ts";
import { readChecked, withChecksum } from "./checksummed.ts";
import { readOldDraft } from "./old-drafts.ts";
import { joined, type Store } from "./store.ts";

/** What the coach is showing. It belongs to one position of one game. */
export interface Coaching extends Omit<Reply, "number"> {
  position: string;
  /** The step of the hint that is shown. Until there is one, it only says where to look. */
  step?: number;
  /** Whether the facts learned, or a lesson's idea, are shown instead. */
  listing?: boolean;
}

/** How the game stood on the board. */
export interface Position extends Pick<Action, "game" | "seat" | "round"> {
  phase: Phase;
}

/** `follows` marks a number that is meant for whatever the move before it leads to. */
export type Waiting = Action & { follows?: boolean };

/** The marks that take back one change to a seat's notes. */
export interface Undo extends Pick<Action, "game" | "seat"> {
  marks: Marking[];
}

export interface Draft {
  entry: string;
  place?: number;
  /** What the entry was typed for, which another tab may have changed since. */
  typedIn?: Position;
  /** What is typed as the names of a duel's players. */
  names?: string[];
  /** The clue that is being put together, and the guess that it is for. */
  clue?: Partial<RowView>;
  /** Where the player made the guess whose clue they are reading, until they hand the device over. */
  reading?: Omit<Position, "phase">;
  /** The turn for which its player has taken the device, by the number of guesses before it. */
  ready?: { game: string | null; guesses: number };
  coaching?: Coaching;
  /** The game in which a hint has brought out the place notes, whatever the settings say. */
  gridIn?: string | null;
  undo?: Undo[];
  /** Changes to the notes that are only supposed. The game has none of them until they are kept. */
  pencil?: { game: string | null; changes: Marking[][] };
  waiting: Waiting[];
}

interface Stored {
  version: 3;
  tab: string;
  contract: string;
  draft: Draft;
}

export type StoredDraft = Stored & { key: string };

const NOTHING: Changes = { add: [], drop: [] };
/** A closed tab cannot always be told from an open one, so this many others' drafts are kept. */
const OTHERS_KEPT = 8;

export class Drafts {
  /** This tab's. */
  draft: Draft = { entry: "", waiting: [] };
  readonly #store: Store;
  readonly #name: string;
  readonly #tab: { id: string };
  #keys: string[] = [];

  constructor(store: Store, slot: string, tab: { id: string }) {
    this.#store = store;
    this.#name = `draft:${slot}`;
    this.#tab = tab;
  }

  /** Takes up this tab's stored draft or, if it has none and `inherits`, the latest entry of any. */
  load(inherits: boolean): void {
    const copies = this.#copies();
    const own = copies.filter(({ tab }) => tab === this.#tab.id);
    const old = Object.entries(this.#store.entries(this.#name)).flatMap(([key, text]) => {
      const draft = readOldDraft(text);
      return draft ? [{ key, ...draft }] : [];
    });
    const typed = old.filter((draft) => draft.typed);
    const oldEntry = (typed.findLast(({ tab }) => tab === this.#tab.id) ?? typed.at(-1))?.typed;
    const [mine, latest] = [own.at(-1)?.draft, inherits ? copies.at(-1)?.draft : undefined];
    const waiting = [mine, ...old, this.draft].flatMap((draft) => draft?.waiting ?? []);
    // A host's saves come late, and what was typed meanwhile stays.
    const shown = this.draft.entry ? this.draft : (mine ?? oldEntry ?? latest);
    this.#keys.push(...[...own, ...old].map(({ key }) => key));
    this.write({ ...shown, waiting });
  }

  /** `also` lands in the same write, so a reload finds a number in one place or the other. */
  write(change: Partial<Draft>, also = NOTHING): void {
    const draft = { ...this.draft, ...change };
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) this.#store.write(also);
    else this.replace(draft, also);
  }

  replace(draft: Draft, also = NOTHING): void {
    this.draft = draft;
    const others = this.others().filter(({ key }) => !also.drop.includes(key));
    const idle = others.filter((other) => other.draft.waiting.length === 0);
    const { typedIn, undo, waiting, ...held } = draft;
    // An empty one is stored only so that the next tab does not take up an older entry.
    const matters = Object.values(held).some(Boolean) || undo?.[0] || waiting[0] || others[0];
    const stored: Stored = { version: 3, tab: this.#tab.id, contract: CONTRACT, draft };
    const add = matters ? [{ name: this.#name, text: withChecksum(stored) }] : [];
    const drop = [...this.#keys, ...idle.slice(0, -OTHERS_KEPT).map(({ key }) => key)];
    this.#keys = this.#store.write(joined(also, { add, drop })).slice(also.add.length);
  }

  /** Other tabs', the oldest first. */
  others(): StoredDraft[] {
    return this.#copies().filter(({ tab }) => tab !== this.#tab.id);
  }

  /** Whether another page writes under this tab's id, as a duplicated tab does. */
  hasTwin(): boolean {
    return this.#copies().some(({ tab }) => tab === this.#tab.id);
  }

  /** All that this page has not written itself. A hint in another release's shape is left out. */
  #copies(): StoredDraft[] {
    return Object.entries(this.#store.entries(this.#name)).flatMap(([key, text]) => {
      const copy = this.#keys.includes(key) ? null : readChecked<Stored>(text);
      if (copy?.version !== 3) return [];
      if (copy.contract !== CONTRACT) delete copy.draft.coaching;
      return { ...copy, key };
    });
  }
}
