/**
 * Our keys in localStorage. A write lands whole or not at all; what storage will not take is kept
 * in memory, so play goes on, and is offered to storage again with the next write.
 */

/** Null removes a key. */
export type Changes = Record<string, string | null>;

export interface StoreListener {
  /** Another tab changed this key, or cleared everything. */
  changed(key: string | null): void;
  written(stored: boolean): void;
}

export class Store {
  listener: StoreListener | null = null;
  readonly #prefix: string;
  readonly #storage = reachStorage();
  readonly #unstored = new Map<string, string | null>();
  readonly #held = new Map<string, string | null>();

  constructor(namespace: string) {
    this.#prefix = namespace ? `bullscows:${namespace}:` : "bullscows:";
    addEventListener("storage", ({ key, storageArea }) => {
      if (storageArea !== this.#storage || (key && !key.startsWith(this.#prefix))) return;
      const ours = key?.slice(this.#prefix.length) ?? null;
      // Writing our older text later would undo the other tab's work.
      if (ours) this.#unstored.delete(ours);
      this.listener?.changed(ours);
    });
  }

  get hasStorage(): boolean {
    return this.#storage !== null;
  }

  get(key: string): string | null {
    const inMemory = [this.#held, this.#unstored].find((layer) => layer.has(key));
    return (inMemory ? inMemory.get(key) : this.#storage?.getItem(this.#prefix + key)) ?? null;
  }

  /** The entries whose keys begin with one of `starts`. */
  entries(...starts: string[]): Record<string, string> {
    const stored = Object.keys(this.#storage ?? {})
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    const pairs = [...new Set([...stored, ...this.#unstored.keys()])]
      .filter((key) => starts.some((start) => key.startsWith(start)))
      .sort()
      .map((key) => [key, this.get(key)]);
    return Object.fromEntries(pairs.filter(([, text]) => text !== null));
  }

  /** All that exists only in this page, for a host to keep. */
  unstored(): Record<string, string> {
    const pairs = [...this.#unstored].filter((pair): pair is [string, string] => pair[1] !== null);
    return Object.fromEntries(pairs);
  }

  write(changes: Changes): void {
    const changed = Object.entries(changes).filter(([key, text]) => this.get(key) !== text);
    if (changed.length === 0) return;
    for (const [key, text] of changed) {
      (this.#held.has(key) ? this.#held : this.#unstored).set(key, text);
    }
    const stored = this.#put(this.#unstored);
    if (stored) this.#unstored.clear();
    this.listener?.written(stored);
  }

  /** Changes nothing, not even in memory, if storage is there but has no room. */
  writeIfRoom(changes: Changes): boolean {
    if (this.#storage && !this.#put(Object.entries(changes))) return false;
    if (!this.#storage) this.write(changes);
    else for (const key of Object.keys(changes)) this.#unstored.delete(key);
    return true;
  }

  /** Leaves what is stored under `key` alone: from now on it is read and written in memory. */
  hold(key: string): void {
    this.#held.set(key, null);
  }

  /** Moves text that cannot be read out of the way, without erasing it. */
  setAside(key: string): void {
    this.write({ [key]: null, [`aside:${key}:${Date.now()}`]: this.get(key) });
  }

  #put(changes: Iterable<[string, string | null]>): boolean {
    const storage = this.#storage;
    if (!storage) return false;
    const set = (key: string, text: string | null): void =>
      text === null ? storage.removeItem(key) : storage.setItem(key, text);
    const undo: [string, string | null][] = [];
    try {
      for (const [name, text] of changes) {
        const key = this.#prefix + name;
        const before = storage.getItem(key);
        set(key, text);
        undo.unshift([key, before]);
      }
      return true;
    } catch {
      // In reverse, so every step returns to a state that has fitted before.
      for (const [key, text] of undo) {
        try {
          set(key, text);
        } catch {
          // Storage now refuses everything. Each key still holds a whole value.
        }
      }
      return false;
    }
  }
}

/** In a sandbox, or with cookies blocked, even naming localStorage throws. */
function reachStorage(): Storage | null {
  try {
    localStorage.getItem("bullscows:settings");
    return localStorage;
  } catch {
    return null;
  }
}
