/** What a slot has beside its save: actions that await the engine, and each tab's draft. */
import {
  type Action,
  type Changes,
  CONTRACT,
  type Command,
  type Reply,
} from "../engine/contract.ts";
import { today } from "../platform/dates.ts";
import { seal, unseal } from "./sealed.ts";
import type { Store } from "./store.ts";

/** What the coach is showing. It belongs to one position of one game. */
export interface Coaching extends Omit<Reply, "number"> {
  position: string;
  /** The step of the hint that is shown. Until there is one, it only says where to look. */
  step?: number;
  /** Whether the facts learned are listed instead. */
  listing?: boolean;
}

export interface Draft {
  entry: string;
  place?: number;
  /** What is typed as the names of a duel's players. */
  names?: string[];
  coaching?: Coaching;
  /** The game in which a hint has brought out the place notes, whatever the settings say. */
  gridIn?: string | null;
}

export interface Waiting {
  key: string;
  action: Action;
}

type Version1 = { entry: string; pending: (Command & Pick<Action, "game" | "round">)[] };
type Version2 = { version: 2; action?: Action; tab?: string; contract?: string; draft?: Draft };

export class Drafts {
  /** This tab's, or at first the latest that any tab left. */
  draft: Draft = { entry: "" };
  readonly #store: Store;
  readonly #name: string;
  readonly #tab: string;
  #keys: string[] = [];

  constructor(store: Store, slot: string, tab: string) {
    this.#store = store;
    this.#name = `draft:${slot}`;
    this.#tab = tab;
    this.adopt();
  }

  /** Takes up a stored draft, unless something is typed already. */
  adopt(): void {
    this.#upgrade();
    const copies = this.#copies().filter(([, copy]) => copy.draft);
    const own = copies.filter(([, copy]) => copy.tab === this.#tab);
    const [key, copy] = own.at(-1) ?? copies.at(-1) ?? [];
    if (!key || !copy?.draft || this.draft.entry) return;
    this.#keys = [key, ...own.map(([other]) => other)];
    this.draft = copy.contract === CONTRACT ? copy.draft : { entry: copy.draft.entry };
  }

  /** Every tab's, in the order in which they were made. */
  waiting(): Waiting[] {
    return this.#copies().flatMap(([key, { action }]) => (action ? [{ key, action }] : []));
  }

  /** `also` lands in the same write, so a reload finds a number in one place or the other. */
  write(change: Partial<Draft>, also: Changes = { add: [], drop: [] }): string[] {
    // A picked box belongs to one entry.
    const kept = (change.entry ?? this.draft.entry) === this.draft.entry;
    const draft = { ...this.draft, place: kept ? this.draft.place : undefined, ...change };
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return this.#store.write(also);
    this.draft = draft;
    const isEmpty = !(draft.entry || draft.place || draft.names || draft.coaching || draft.gridIn);
    const own = isEmpty ? [] : [this.#copy({ tab: this.#tab, contract: CONTRACT, draft })];
    const keys = this.#store.write({
      add: [...also.add, ...own],
      drop: [...also.drop, ...this.#keys],
    });
    this.#keys = keys.splice(also.add.length);
    return keys;
  }

  /** Returns the action's key. */
  enqueue(action: Action, entry: string): string {
    return this.write({ entry }, { add: [this.#copy({ action })], drop: [] })[0] ?? "";
  }

  /** Other tabs' drafts, which mean nothing once their game has ended. */
  others(): string[] {
    const others = this.#copies().filter(([, { draft, tab }]) => draft && tab !== this.#tab);
    return others.map(([key]) => key);
  }

  #copy(content: Omit<Version2, "version">): Changes["add"][number] {
    return { name: this.#name, text: seal({ version: 2, ...content }) };
  }

  #copies(): [string, Version2][] {
    return Object.entries(this.#store.entries(this.#name)).flatMap(([key, text]) => {
      const copy = unseal<Version2>(text);
      return copy?.version === 2 ? [[key, copy] as [string, Version2]] : [];
    });
  }

  /** Version 1 held the entry and all actions in one key, without their times. */
  #upgrade(): void {
    const old = unseal<Version1>(this.#store.entries(this.#name)[this.#name] ?? null);
    if (!old) return;
    const actions = old.pending.map(({ game, round, ...command }) => {
      if (command.type === "mark") for (const mark of command.marks) mark.place ??= null;
      if (command.type === "start") command.names = [];
      return this.#copy({
        action: { command, game, seat: 0, round, at: Date.now(), day: today() },
      });
    });
    const draft = this.#copy({ tab: this.#tab, draft: { entry: old.entry } });
    this.#store.write({ add: [...actions, draft], drop: [this.#name] });
  }
}
