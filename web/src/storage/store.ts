/**
 * The saves. A key is a name, `@` and a tag that no other key has, and is never written twice. To
 * change a name, a tab adds a copy and then drops the copies that it had read. So no tab can
 * overwrite what it has not seen; a name just has several copies until someone merges them.
 */

import type { Changes } from "../engine/contract.ts";
import { randomHex } from "../platform/random.ts";

export type Entries = Record<string, string>;

/** Where entries last: localStorage, or a host. */
export interface Keeper {
  keys(): Iterable<string>;
  get(key: string): string | null;
  /** Adds in order, then drops, and stops at the first failure. True once all of it is kept. */
  commit(add: Entries, drop: string[]): boolean | Promise<boolean>;
}

export const nameOf = (key: string): string => key.split("@", 1)[0] ?? key;

export function joined(...parts: Changes[]): Changes {
  return { add: parts.flatMap(({ add }) => add), drop: parts.flatMap(({ drop }) => drop) };
}

const STAMP_LENGTH = 9;

/** What the keeper will not take stays in memory, and is offered again with the next write. */
export class Store {
  /** False from a write that was not kept until one that is. */
  saving = true;
  onSavingChange = (): void => {};
  readonly #keeper: Keeper;
  readonly #unsaved = new Map<string, string>();
  readonly #undropped = new Set<string>();
  #commits = 0;
  #stamp = 0;

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
  }

  /** The copies of some names, oldest first. A name that ends in a colon stands for its kind. */
  keys(...names: string[]): string[] {
    const wanted = (key: string): boolean =>
      names.some((name) => (name.endsWith(":") ? key.startsWith(name) : nameOf(key) === name));
    const keys = new Set([...this.#keeper.keys(), ...this.#unsaved.keys()].filter(wanted));
    return [...keys].filter((key) => !this.#undropped.has(key)).sort();
  }

  entries(...names: string[]): Entries {
    const entries: Entries = {};
    for (const key of this.keys(...names)) {
      const text = this.#unsaved.get(key) ?? this.#keeper.get(key);
      if (text !== null) entries[key] = text;
    }
    return entries;
  }

  /** Returns the keys of the copies added. */
  write(changes: Changes): string[] {
    const keys = this.#stage(changes);
    if (keys.length + changes.drop.length > 0) void this.flush();
    return keys;
  }

  /** Changes nothing, not even in memory, unless all that it adds is kept. */
  async writeIfKept({ add, drop }: Changes): Promise<boolean> {
    const keys = this.#stage({ add, drop: [] });
    const kept = await this.#commit();
    this.#stage({ add: [], drop: kept ? drop : keys });
    await this.flush();
    return kept;
  }

  /** Offers the keeper whatever it does not have yet. */
  async flush(): Promise<void> {
    const commit = this.#commit();
    const turn = this.#commits;
    const kept = typeof commit === "boolean" ? commit : await commit;
    if (turn !== this.#commits || kept === this.saving) return;
    this.saving = kept;
    this.onSavingChange();
  }

  #stage({ add, drop }: Changes): string[] {
    const keys = add.map(({ name, text }) => {
      const key = `${name}@${this.#nextStamp(name)}${randomHex(4)}`;
      this.#unsaved.set(key, text);
      return key;
    });
    for (const key of drop) {
      this.#unsaved.delete(key);
      this.#undropped.add(key);
    }
    return keys;
  }

  /** Later than every copy of `name`, whatever the clock has done. */
  #nextStamp(name: string): string {
    for (const key of this.#keeper.keys()) {
      const stamp = key.startsWith(`${name}@`) && key.slice(name.length + 1).slice(0, STAMP_LENGTH);
      this.#stamp = Math.max(this.#stamp, (stamp && Number.parseInt(stamp, 36)) || 0);
    }
    this.#stamp = Math.max(this.#stamp + 1, Date.now());
    return this.#stamp.toString(36).padStart(STAMP_LENGTH, "0");
  }

  /** Always sends all that is unconfirmed, since a drop is safe only after every earlier add. */
  #commit(): boolean | Promise<boolean> {
    const [add, drop] = [Object.fromEntries(this.#unsaved), [...this.#undropped]];
    const turn = ++this.#commits;
    const settle = (kept: boolean): boolean => {
      if (kept) for (const key of Object.keys(add)) this.#unsaved.delete(key);
      for (const key of drop) {
        const neverKept = turn === this.#commits && this.#keeper.get(key) === null;
        if (kept || neverKept) this.#undropped.delete(key);
      }
      return kept;
    };
    const outcome = this.#keeper.commit(add, drop);
    return typeof outcome === "boolean" ? settle(outcome) : outcome.then(settle);
  }
}
