/** The drafts of one slot in storage: this tab's, and those of other tabs. */
import { type Changes, CONTRACT } from "../engine/contract.ts";
import { readChecked, withChecksum } from "./checksummed.ts";
import type { Draft } from "./draft.ts";
import { readOldDraft, readVersion3 } from "./old-drafts.ts";
import { joined, type Store } from "./store.ts";

interface Stored {
  version: 4;
  tab: string;
  contract: string;
  draft: Draft;
}

export interface StoredDraft {
  key: string;
  tab: string;
  draft: Draft;
}

const NOTHING: Changes = { add: [], drop: [] };
/** A closed tab cannot always be told from an open one, so this many others' drafts are kept. */
const OTHERS_KEPT = 8;

export class Drafts {
  /** This tab's. */
  draft: Draft = { entry: "", waiting: [] };
  readonly #store: Store;
  readonly #slot: string;
  readonly #name: string;
  readonly #tab: { id: string };
  #keys: string[] = [];

  constructor(store: Store, slot: string, tab: { id: string }) {
    this.#store = store;
    this.#slot = slot;
    this.#name = `draft:${slot}`;
    this.#tab = tab;
  }

  /** Takes up this tab's stored draft or, if it has none and `inherits`, the latest entry of any. */
  load(inherits: boolean): void {
    const copies = this.#copies();
    const own = copies.filter(({ tab }) => tab === this.#tab.id);
    const old = Object.entries(this.#store.entries(this.#name)).flatMap(([key, text]) => {
      const draft = readOldDraft(text, this.#slot);
      return draft ? [{ key, ...draft }] : [];
    });
    const typed = old.filter((draft) => draft.typed);
    const oldEntry = (typed.findLast(({ tab }) => tab === this.#tab.id) ?? typed.at(-1))?.typed;
    const [mine, latest] = [own.at(-1)?.draft, inherits ? copies.at(-1)?.draft : undefined];
    const waiting = [mine, ...old, this.draft].flatMap((draft) => draft?.waiting ?? []);
    // A host's saves come late, and what was typed meanwhile stays.
    const shown = this.draft.entry ? this.draft : (mine ?? oldEntry ?? latest);
    this.#keys.push(...[...own, ...old].map(({ key }) => key));
    // Unlike an entry, this is never taken from another tab.
    const wantsFresh = this.draft.wantsFresh ?? mine?.wantsFresh;
    this.write({ ...shown, wantsFresh, waiting });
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
    const stored: Stored = { version: 4, tab: this.#tab.id, contract: CONTRACT, draft };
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

  /** All that this page has not written itself. */
  #copies(): StoredDraft[] {
    return Object.entries(this.#store.entries(this.#name)).flatMap(([key, text]) => {
      if (this.#keys.includes(key)) return [];
      const copy = readDraft(text) ?? readVersion3(text, this.#slot);
      return copy ? { key, tab: copy.tab, draft: copy.draft } : [];
    });
  }
}

/** A hint in another release's shape is left out. */
function readDraft(text: string): Stored | null {
  const stored = readChecked<Stored>(text);
  if (stored?.version !== 4) return null;
  if (stored.contract !== CONTRACT) delete stored.draft.coaching;
  return stored;
}
