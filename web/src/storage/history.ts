/** Files finished games. A record's id picks its chunk, so filing it twice is easy to see. */
import type { Changes, Store } from "./store.ts";

export class History {
  readonly #store: Store;
  readonly #filedHere = new Set<string>();

  constructor(store: Store) {
    this.#store = store;
  }

  chunks(): string[] {
    return Object.values(this.#store.entries("history:"));
  }

  /** The changes that add those of `records` which are not there yet. */
  filing(records: Iterable<string>): Changes {
    const changes: Changes = {};
    for (const record of records) {
      const key = `history:${record[0]}`;
      const chunk = changes[key] ?? this.#store.get(key);
      const id = record.slice(0, record.indexOf(",") + 1);
      if (chunk?.startsWith(id) || chunk?.includes(`\n${id}`)) continue;
      changes[key] = chunk ? `${chunk}\n${record}` : record;
      this.#filedHere.add(record);
    }
    return changes;
  }

  /** Storage has no locks: another tab may have written a chunk without seeing our record in it. */
  mend(key: string): void {
    if (this.#store.get(key) === null) return;
    const ours = [...this.#filedHere].filter((record) => key === `history:${record[0]}`);
    this.#store.write(this.filing(ours));
  }
}
