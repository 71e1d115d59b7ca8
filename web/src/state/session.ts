/**
 * One slot as this tab plays it: its latest view, its draft, and the actions that await the engine.
 * An action is stored before it is sent, and dropped in the write that stores what came of it.
 */
import type { Ask } from "../engine/bridge.ts";
import type {
  Action,
  Clock,
  Command,
  CommandName,
  Grade,
  Played,
  Refusal,
} from "../engine/contract.ts";
import { type BoardView, type Selection, slotOf, standIn, withWaiting } from "../engine/early.ts";
import { today } from "../platform/dates.ts";
import { type Coaching, type Draft, Drafts, type Waiting } from "../storage/drafts.ts";
import { joined, type Store } from "../storage/store.ts";
import { cachedView, cachingView } from "../storage/views.ts";

export interface Answer {
  session: Session;
  played: Played;
  before: BoardView;
  /** Null if the slot was only opened. */
  action: Action | null;
  /** Numbers that were sent but not played. */
  returned: string[];
}

export interface Surroundings {
  ask: Ask;
  store: Store;
  /** Names this tab, across reloads too. */
  tab: string;
  preferences(): { grade: Grade; count: boolean; clock?: Clock };
  answered(answer: Answer): void;
  /** The slot cannot be opened, or the engine has a fault. */
  failed(session: Session, refusal: Refusal): void;
}

/** A change that another tab made this shortly before a key was pressed was not seen yet. */
const REACTION_MS = 500;

export class Session {
  readonly slot: string;
  readonly selection: Selection;
  /** With the waiting actions shown. */
  view: BoardView;
  readonly #around: Surroundings;
  readonly #drafts: Drafts;
  #answered: BoardView;
  #waiting: Waiting[] = [];
  #shownSave: string | null = null;
  #beforeChange: { view: BoardView; until: number } | null = null;
  /** A refresh follows another tab, and writes nothing unless a move of ours has lost. */
  #due: "open" | "refresh" | null = null;
  /** Later actions than this key are left to the tabs that made them. */
  #lastOurs = "";
  /** Actions that were ours to begin with, and another tab's that we have left to it after all. */
  readonly #ours = new Set<string>();
  readonly #left = new Set<string>();
  #working = false;

  constructor(selection: Selection, around: Surroundings) {
    this.slot = slotOf(selection);
    this.selection = selection;
    this.#around = around;
    this.#drafts = new Drafts(around.store, this.slot, around.tab);
    this.view = this.#answered = standIn(selection, false);
    this.#reread();
  }

  get entry(): string {
    return this.#drafts.draft.entry;
  }

  get place(): number | undefined {
    return this.#drafts.draft.place;
  }

  get names(): string[] {
    return this.#drafts.draft.names ?? this.view.duel?.names ?? [];
  }

  get coaching(): Partial<Coaching> {
    const { coaching } = this.#drafts.draft;
    return coaching?.position === positionOf(this.view) ? coaching : {};
  }

  get showsGrid(): boolean {
    return this.view.id !== null && this.#drafts.draft.gridIn === this.view.id;
  }

  get waiting(): Action[] {
    return this.#waiting.map(({ action }) => action);
  }

  awaits(type: CommandName): boolean {
    return this.#waiting.some(({ action }) => action.command.type === type);
  }

  /** Typing withdraws a request for a random number, which would overwrite it. */
  enter(entry: string, place?: number): void {
    const random = this.#waiting.filter(({ action }) => action.command.type === "random");
    this.#beforeChange = null;
    this.#drafts.write({ entry, place }, { add: [], drop: random.map(({ key }) => key) });
    if (random.length > 0) this.#predict();
  }

  /** Changes what the coach shows in this position. */
  coach(change: Partial<Coaching>): void {
    this.#drafts.write({
      coaching: { ...this.coaching, ...change, position: positionOf(this.view) },
    });
  }

  redraft(change: Partial<Draft>): void {
    this.#drafts.write(change);
  }

  send(command: Command, entry = this.entry, seen = this.#seen()): void {
    const action = {
      command,
      game: seen.id,
      seat: seen.duel?.turn ?? 0,
      round: seen.sent.length,
      at: Date.now(),
      day: today(),
    };
    this.#lastOurs = this.#drafts.enqueue(action, entry);
    this.#ours.add(this.#lastOurs);
    this.#beforeChange = null;
    this.#predict();
    void this.#work();
  }

  /** Takes up a draft among the saves that a host has just handed back. */
  adoptDraft(): void {
    this.#drafts.adopt();
  }

  /** Reads the slot again, and carries out whatever any tab has left waiting in it. */
  open(): void {
    this.#reread();
    this.#lastOurs = this.#waiting.at(-1)?.key ?? "";
    this.#left.clear();
    this.#due = "open";
    void this.#work();
  }

  /** Another tab has changed the slot's save or, if not `saved`, only what waits beside it. */
  refresh(saved: boolean): void {
    const view = this.#seen();
    this.#reread();
    if (this.view.sent.length !== view.sent.length || this.view.duel?.turn !== view.duel?.turn) {
      this.#beforeChange = { view, until: Date.now() + REACTION_MS };
    }
    if (!saved) return;
    this.#due ??= "refresh";
    void this.#work();
  }

  /** Gives `other` what was typed here, when this turns out not to be the slot that was meant. */
  handOver(other: Session): void {
    for (const { action } of this.#waiting)
      other.send(action.command, other.entry, { ...other.view, id: null });
    if (this.entry) other.enter(this.entry);
    this.abandon();
  }

  /** The player has chosen to replace what was shown, so none of it is handed back. */
  forgetShown(): void {
    this.#shownSave = null;
  }

  abandon(): void {
    this.#drafts.write({ entry: "" }, { add: [], drop: this.#waiting.map(({ key }) => key) });
    this.#predict();
  }

  #seen(): BoardView {
    const before = this.#beforeChange;
    return before && Date.now() < before.until ? before.view : this.view;
  }

  #copies(): Record<string, string> {
    return this.#around.store.entries(`game:${this.slot}`);
  }

  #reread(): void {
    const cached = cachedView(this.#around.store, this.selection);
    if (cached) this.#answered = cached.view;
    else if (!this.#answered.id)
      this.#answered = standIn(this.selection, Object.keys(this.#copies()).length > 0);
    this.#shownSave ??= cached?.save ?? null;
    this.#predict();
  }

  #predict(): void {
    this.#waiting = this.#drafts.waiting();
    this.view = this.waiting.reduce(withWaiting, this.#answered);
  }

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    try {
      for (;;) {
        const next = this.#drafts
          .waiting()
          .find(({ key }) => key <= this.#lastOurs && !this.#left.has(key));
        if (!(this.#due || next)) break;
        await this.#step(this.#due ? null : (next ?? null));
      }
    } finally {
      this.#working = false;
    }
  }

  async #step(next: Waiting | null): Promise<void> {
    const { ask, store, preferences } = this.#around;
    const [due, copies] = [this.#due, this.#copies()];
    const keys = Object.keys(copies);
    this.#due = null;
    // A round sends no history, however long it is, unless there are copies to settle.
    const entries =
      next && keys.length === 1 ? copies : { ...copies, ...store.entries("history:", "letter") };
    const request = { slot: this.slot, entries, shown: this.#shownSave, ...preferences() };
    const answer = await (next
      ? ask("act", { ...request, action: next.action })
      : ask("open_game", request));

    const withdrawn = next && !this.#drafts.waiting().some(({ key }) => key === next.key);
    if (withdrawn || JSON.stringify(this.#copies()) !== JSON.stringify(copies)) {
      // Another tab got there first: start again from what it left.
      this.#due = due === "open" ? due : (this.#due ?? "refresh");
    } else if (answer.error) {
      this.#fail(next, answer.error);
    } else if (next && answer.refusal && this.#isAnothers(next)) {
      this.#left.add(next.key);
    } else {
      this.#accept(next, answer, due !== "refresh" || keys.length === 0);
    }
  }

  /** A refused number belongs in the entry of the tab that sent it, if that may still be there. */
  #isAnothers({ key, action }: Waiting): boolean {
    return !this.#ours.has(key) && key !== this.#lastOurs && Date.now() - action.at < REACTION_MS;
  }

  #accept(done: Waiting | null, played: Played, writes: boolean): void {
    const { store, answered } = this.#around;
    const { view, save, reply, own_undone: ownUndone } = played;
    const command = done?.action.command;
    const saves = writes || ownUndone.length > 0;
    // A person's secret is never handed back, since the other may have the device by now.
    const returns = command?.type === "guess" || (command?.type === "start" && !view.duel);
    const returned = [
      ...new Set([
        ...(played.refusal && returns ? [command.number] : []),
        ...ownUndone,
        ...(saves ? played.undone : []),
      ]),
    ];
    const parts = saves ? [played.changes, cachingView(store, this.selection, view, save)] : [];
    const drop = [
      ...(done ? [done.key] : []),
      ...(saves && view.ending ? this.#drafts.others() : []),
    ];
    const entry = view.ending ? "" : this.entry || reply.number || returned[0] || "";
    const draft = {
      entry: entry.slice(0, view.rules.digits),
      coaching: this.#coachingAfter(played),
    };
    if (done) this.#ours.delete(done.key);
    const before = this.view;
    this.#answered = view;
    this.#shownSave = save;
    this.#drafts.write(draft, joined(...parts, { add: [], drop }));
    this.#predict();
    answered({ session: this, played, before, action: done?.action ?? null, returned });
  }

  #coachingAfter({ view, reply: { hint, suggestion, misfit } }: Played): Coaching | undefined {
    const [position, old] = [positionOf(view), this.#drafts.draft.coaching];
    const kept = old?.position === position ? old : undefined;
    if (hint || suggestion) return { position, misfit: kept?.misfit, hint, suggestion };
    return misfit === undefined ? kept : { ...kept, position, misfit };
  }

  #fail(done: Waiting | null, refusal: Refusal): void {
    const command = done?.action.command;
    const entry = this.entry || (command && "number" in command ? command.number : "");
    if (done) this.#drafts.write({ entry }, { add: [], drop: [done.key] });
    else this.#lastOurs = "";
    this.#predict();
    this.#around.failed(this, refusal);
  }
}

function positionOf({ id, rows, phase }: BoardView): string {
  return `${id} ${rows.length} ${phase}`;
}
