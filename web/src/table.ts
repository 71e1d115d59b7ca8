/**
 * One parked game: its latest view, the half-typed entry, and the actions that await the engine.
 * Actions go one at a time, and each is stored together with everything that follows from it.
 */
import type { Ask } from "./bridge.ts";
import type { Hint, Suggestion } from "./coach/types.ts";
import type { Refusal } from "./entry.ts";
import type { History } from "./storage/history.ts";
import { seal, unseal } from "./storage/sealed.ts";
import type { Selection, Settings } from "./storage/settings.ts";
import type { Changes, Store } from "./storage/store.ts";
import { type Action, blankView, foreseen, type Move, type View } from "./view.ts";

export interface Misfit {
  number: string;
  row: number;
  plus: number;
  minus: number;
}

export type GameEvent = { mode: string; digits: number; level: string | null } & (
  | { type: "started" }
  | { type: "finished"; guesses: number; outcome: string }
);

export interface Played {
  save: string;
  view: View;
  record: string | null;
  events: GameEvent[];
  reply: { number?: string; hint?: Hint; suggestion?: Suggestion; misfit?: Misfit | null };
}

export interface Services {
  ask: Ask;
  store: Store;
  history: History;
  settings: Settings;
}

export interface TableListener {
  /** `action` is null when the game was only opened. */
  answered(table: Table, action: Action | null, played: Played): void;
  refused(table: Table, action: Action | null, refusal: Refusal): void;
}

interface Draft {
  entry: string;
  pending: Action[];
}

/** Raise this when `View` changes shape, so that older cached views are passed over. */
const VIEW_SHAPE = "1";
const QUESTIONS = ["hint", "suggest", "check"];

export function slotOf({ mode, digits, day, challenge }: Selection): string {
  if (mode === "challenge") return `challenge-${challenge}`;
  return mode === "daily" ? `daily-${digits}-${day}` : `${mode}-${digits}`;
}

export class Table {
  readonly slot: string;
  readonly selection: Selection;
  readonly #services: Services;
  readonly #listener: TableListener;
  #answered: View;
  #draft: Draft;
  #mustOpen = false;
  #working = false;

  constructor(selection: Selection, services: Services, listener: TableListener) {
    this.slot = slotOf(selection);
    this.selection = selection;
    this.#services = services;
    this.#listener = listener;
    const { mode, digits, day } = selection;
    this.#answered = this.#cachedView() ?? blankView(mode, digits, mode === "daily" ? day : null);
    this.#draft = unseal(services.store.get(`draft:${this.slot}`)) ?? { entry: "", pending: [] };
  }

  get view(): View {
    return this.#draft.pending.reduce(foreseen, this.#answered);
  }

  get entry(): string {
    return this.#draft.entry;
  }

  awaits(type: Move["type"]): boolean {
    return this.#draft.pending.some((action) => action.type === type);
  }

  enter(entry: string): void {
    this.#services.store.write(this.#redraft({ entry }));
  }

  /** `entry` is stored in the same write, so a reload finds a number in one place or the other. */
  send(move: Move, entry = this.entry, seen = this.view): void {
    const action = { ...move, game: seen.id, round: seen.sent.length };
    const pending = [...this.#draft.pending, action];
    this.#services.store.write(this.#redraft({ entry, pending }));
    void this.#work();
  }

  /** Reads the save again, as it or the settings may have changed. */
  open(): void {
    this.#answered = this.#cachedView() ?? this.#answered;
    this.#mustOpen = true;
    void this.#work();
  }

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    try {
      while (this.#mustOpen || this.#draft.pending.length > 0) await this.#step();
    } finally {
      this.#working = false;
    }
  }

  async #step(): Promise<void> {
    const { ask, store, history, settings } = this.#services;
    const key = `game:${this.slot}`;
    const save = store.get(key);
    const action = this.#mustOpen || save === null ? null : (this.#draft.pending[0] ?? null);
    this.#mustOpen = false;
    const { grade, countAid: count } = settings.read();
    // A daily or a challenge without a save may have been played, and tidied away.
    const once = save === null && ["daily", "challenge"].includes(this.selection.mode);
    const request = { slot: this.slot, save, action, grade, count };
    const answer = await ask<Played>(action ? "act" : "open", {
      ...request,
      history: once ? history.chunks() : [],
    });
    if (store.get(key) !== save) {
      this.#mustOpen = true; // Another tab wrote meanwhile: start again from what it left.
    } else if (answer.error) {
      this.#refuse(action, answer.error, save);
    } else {
      this.#accept(action, answer);
    }
  }

  #accept(action: Action | null, played: Played): void {
    const { store, history } = this.#services;
    const { save, view, record, reply } = played;
    this.#answered = view;
    const entry = view.ending ? "" : (reply.number ?? this.entry).slice(0, view.digits);
    store.write({
      ...history.filing(record ? [record] : []),
      [`game:${this.slot}`]: save,
      [this.#viewKey]: seal(view, VIEW_SHAPE + save),
      ...this.#redraft({ entry, pending: this.#draft.pending.filter((a) => a !== action) }),
    });
    this.#listener.answered(this, action, played);
  }

  #refuse(action: Action | null, refusal: Refusal, save: string | null): void {
    const { store } = this.#services;
    if (save !== null && (refusal.code === "damaged" || refusal.code === "newer")) {
      if (refusal.code === "newer") store.hold(`game:${this.slot}`);
      else store.setAside(`game:${this.slot}`);
      this.#mustOpen = true;
    } else {
      const unsent = action?.type === "guess" || action?.type === "start" ? action.number : "";
      const pending = action ? this.#draft.pending.filter((a) => a !== action) : [];
      store.write(this.#redraft({ entry: this.entry || unsent, pending }));
      this.#mustOpen = action !== null;
    }
    this.#listener.refused(this, action, refusal);
  }

  #redraft(change: Partial<Draft>): Changes {
    this.#draft = { ...this.#draft, ...change };
    const { entry } = this.#draft;
    // A question whose answer nobody saw should not count as help after a reload.
    const pending = this.#draft.pending.filter(({ type }) => !QUESTIONS.includes(type));
    return { [`draft:${this.slot}`]: entry || pending.length ? seal({ entry, pending }) : null };
  }

  get #viewKey(): string {
    const { mode, digits } = this.selection;
    return mode === "challenge" ? "view:challenge" : `view:${mode}-${digits}`;
  }

  #cachedView(): View | null {
    const { store } = this.#services;
    return unseal(store.get(this.#viewKey), VIEW_SHAPE + store.get(`game:${this.slot}`));
  }
}
