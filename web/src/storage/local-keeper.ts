/** Keeps the saves in localStorage, under a prefix. */
import type { Entries, Keeper } from "./store.ts";

export class LocalKeeper implements Keeper {
  readonly #storage: Storage;
  readonly #prefix: string;
  #listed: Set<string> | null = null;

  constructor(storage: Storage, namespace: string) {
    this.#storage = storage;
    this.#prefix = namespace ? `bullscows:${namespace}:` : "bullscows:";
  }

  /** Listing is slow, and other tabs' changes arrive only between tasks, so it is done once. */
  keys(): Set<string> {
    if (this.#listed) return this.#listed;
    queueMicrotask(() => {
      this.#listed = null;
    });
    this.#listed = new Set(Object.keys(this.#storage).flatMap((key) => this.ours(key) ?? []));
    return this.#listed;
  }

  get(key: string): string | null {
    return this.#storage.getItem(this.#prefix + key);
  }

  commit(add: Entries, drop: string[]): boolean {
    try {
      for (const [key, text] of Object.entries(add)) {
        this.#storage.setItem(this.#prefix + key, text);
        this.#listed?.add(key);
      }
      for (const key of drop) {
        this.#storage.removeItem(this.#prefix + key);
        this.#listed?.delete(key);
      }
      return true;
    } catch {
      return false;
    }
  }

  /** A key of localStorage without our prefix, or null if it is somebody else's. */
  ours(key: string): string | null {
    return key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : null;
  }
}

/** In a sandbox, or with cookies blocked, even naming localStorage throws. */
export function reachStorage(): Storage | null {
  try {
    localStorage.getItem("bullscows:settings");
    return localStorage;
  } catch {
    return null;
  }
}
