/** Keeps the saves with the page that embeds the game, once it has offered to. */
import type { Message } from "../platform/host.ts";
import type { Entries, Keeper } from "./store.ts";

const CONFIRM_WITHIN_MS = 5000;
const RESTORE_WITHIN_MS = 30_000;

type Post = (message: object, origin?: string) => void;

export class HostKeeper implements Keeper {
  readonly #post: Post;
  /** What the host is known to hold. */
  readonly #kept = new Map<string, string>();
  readonly #unconfirmed = new Map<number, (kept: boolean) => void>();
  #host: { origin: string; takesChanges: boolean } | null = null;
  #sent = 0;
  #onRestored = (): void => {};

  constructor(post: Post) {
    this.#post = post;
    post({ type: "load" });
  }

  get hasHost(): boolean {
    return this.#host !== null;
  }

  /** Settles when the host has sent the saves, or has had long enough to. */
  untilRestored(): Promise<void> {
    return new Promise((resolve) => {
      this.#onRestored = resolve;
      setTimeout(resolve, this.#host ? 0 : RESTORE_WITHIN_MS);
    });
  }

  keys(): Iterable<string> {
    return this.#kept.keys();
  }

  get(key: string): string | null {
    return this.#kept.get(key) ?? null;
  }

  commit(add: Entries, drop: string[]): boolean | Promise<boolean> {
    const host = this.#host;
    if (!host) return false;
    if (!host.takesChanges) {
      // Such a host wants the complete set each time, and confirms nothing.
      this.#apply(add, drop);
      this.#post({ type: "save", entries: Object.fromEntries(this.#kept) }, host.origin);
      return true;
    }
    const id = ++this.#sent;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, CONFIRM_WITHIN_MS, false);
      this.#unconfirmed.set(id, (kept) => {
        clearTimeout(timer);
        if (kept) this.#apply(add, drop);
        resolve(kept);
      });
      this.#post({ type: "change", id, add, drop }, host.origin);
    });
  }

  /** Takes in a message from the host, and returns the keys that it changed, if any. */
  hear(message: Message, origin: string): string[] | null {
    const { type, entries, add, drop, id } = message;
    if (type === "restore" && isEntries(entries) && !this.#host) {
      // A host that is itself a file or a sandbox has no origin that could be named.
      const named = /^https?:/.test(origin) ? origin : "*";
      this.#host = { origin: named, takesChanges: message.changes === true };
      this.#onRestored();
      return this.#apply(entries, []);
    }
    if (type === "update" && this.#host && isEntries(add) && isKeys(drop))
      return this.#apply(add, drop);
    if (type === "changed" && typeof id === "number") {
      this.#unconfirmed.get(id)?.(message.kept === true);
      this.#unconfirmed.delete(id);
    }
    return null;
  }

  #apply(add: Entries, drop: string[]): string[] {
    for (const [key, text] of Object.entries(add)) this.#kept.set(key, text);
    for (const key of drop) this.#kept.delete(key);
    return [...Object.keys(add), ...drop];
  }
}

function isKeys(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((key) => typeof key === "string");
}

function isEntries(value: unknown): value is Entries {
  const isRecord = Object.prototype.toString.call(value) === "[object Object]";
  return isRecord && isKeys(Object.values(value as object));
}
