/**
 * One slot as this tab plays it: the latest view, and this tab's draft with the moves that wait.
 * A move is stored before it is sent, and dropped in the write that stores what came of it.
 */
import type { Ask } from "../engine/bridge.ts";
import type {
  Action,
  Command,
  CommandName,
  Marking,
  Open,
  Played,
  Refusal,
} from "../engine/contract.ts";
import { type BoardView, standIn } from "../engine/early.ts";
import { isShared, type Selection, slotOf } from "../engine/slots.ts";
import { today } from "../platform/dates.ts";
import type { Tab } from "../platform/tab.ts";
import {
  type Coaching,
  type Draft,
  Drafts,
  type Position,
  type Waiting,
} from "../storage/drafts.ts";
import { joined, type Store } from "../storage/store.ts";
import { cachedView, cachingView } from "../storage/views.ts";
import { handOf, inHand, readingAfter, turnOf, withWaitingMove } from "./hands.ts";
import {
  coachingAfter,
  coachingKey,
  handedBack,
  inPencil,
  isTurn,
  needsHistory,
  nextInLine,
  notesAfter,
  positionOf,
  replacesGame,
} from "./moves.ts";
import { MAIL, type Requests } from "./requests.ts";

export interface Answer {
  session: Session;
  played: Played;
  before: BoardView;
  /** Null if the slot was only opened. */
  action: Action | null;
  /** Numbers that were sent but not played: from this tab, and from tabs that have closed. */
  returned: string[];
  leftBehind: string[];
}

export interface Surroundings {
  requests: Requests;
  store: Store;
  tab: Pick<Tab, "id" | "openIds">;
  preferences(): Pick<Open, "grade" | "level" | "count" | "aids_since" | "clock">;
  answered(answer: Answer): void;
  /**
   * The slot cannot be opened, or the engine has a fault. The promise resolves once another game
   * is on the board, or the player has been told.
   */
  failed(session: Session, refusal: Refusal): Promise<void>;
}

export class Session {
  readonly slot: string;
  readonly selection: Selection;
  readonly drafts: Drafts;
  /** With the waiting moves shown. */
  view: BoardView;
  /** The save behind the engine's last view. Its numbers are handed back if another tab's win. */
  shownSave: string | null = null;
  readonly #around: Surroundings;
  #answered: BoardView;
  /** A refresh follows another tab, and writes nothing unless a move of this one has lost. */
  #due: "open" | "refresh" | null = null;
  /** The search for another game, if this slot would not open. */
  #recovery: Promise<void> | undefined;

  constructor(selection: Selection, around: Surroundings) {
    this.slot = slotOf(selection);
    this.selection = selection;
    this.drafts = new Drafts(around.store, this.slot, around.tab);
    this.#around = around;
    this.view = this.#answered = standIn(selection, false);
  }

  /** Shows what is stored, without the engine. `inherits` allows another tab's entry. */
  load(inherits: boolean): void {
    this.drafts.load(inherits);
    this.#readCachedView();
    this.#showWaiting();
  }

  get draft(): Draft {
    return this.drafts.draft;
  }

  /** Whether a secret was being typed here when another tab began the game. */
  get lostSecret(): boolean {
    const { entry, typedIn } = this.draft;
    return (
      entry !== "" &&
      typedIn?.phase === "setup" &&
      !this.view.unknown &&
      this.view.phase !== "setup"
    );
  }

  get entry(): string {
    return this.lostSecret ? "" : this.draft.entry;
  }

  get place(): number | undefined {
    return this.draft.place;
  }

  get coaching(): Partial<Coaching> {
    const { coaching } = this.draft;
    return coaching?.position === coachingKey(this.view) ? coaching : {};
  }

  /** Whether the keys are about to change hands, and only the engine knows whose they will be. */
  get awaitsTurn(): boolean {
    return isShared(this.view.mode) && this.draft.waiting.some(isTurn);
  }

  awaits(type: CommandName): boolean {
    return this.draft.waiting.some(({ command }) => command.type === type);
  }

  /** Typing hands the device over, and withdraws whatever was asked about the entry as it was. */
  enter(entry: string, place?: number): void {
    const waiting = this.#waitingLess(entry === this.entry ? ["random"] : ["random", "check"]);
    this.drafts.write({ entry, place, typedIn: this.#position(), waiting, reading: undefined });
    if (this.view.reader !== undefined) this.#showWaiting();
  }

  /** In a duel, the player in turn has the device now. */
  takeDevice(): void {
    this.drafts.write({ ready: turnOf(this.view) });
    this.#showWaiting();
  }

  /** Changes what the coach shows in this position. */
  coach(change: Partial<Coaching>): void {
    const coaching = { ...this.coaching, ...change, position: coachingKey(this.view) };
    this.drafts.write({ coaching });
  }

  /** Without `changes`, the pencil is put down. */
  pencil(changes: Marking[][] | undefined): void {
    this.drafts.write({ pencil: changes && { game: this.view.id, changes } });
    this.#showWaiting();
  }

  /** `seen` is the position that the player meant it for. The engine refuses it in any other. */
  send(command: Command, seen = positionOf(this.view)): void {
    const { phase, ...position } = seen;
    if (command.type === "mark") position.seat = handOf(this.view);
    const action = { command, ...position, at: Date.now(), day: today() };
    const follows = isTurn(action) && this.awaitsTurn;
    const usesEntry = isTurn(action) || command.type === "random";
    this.drafts.write({
      ...(usesEntry && { entry: "", place: undefined, typedIn: undefined }),
      ...(command.type === "new" && { undo: undefined, pencil: undefined }),
      // A warning about a number that is already sent would never be seen, and yet count as help.
      waiting: [...this.#waitingLess(usesEntry ? ["check"] : []), { ...action, follows }],
    });
    this.#work();
  }

  /** Reads the slot again: to play in it or, as a refresh, because another tab has changed it. */
  open(why: "open" | "refresh" = "open"): void {
    if (this.#due !== "open") this.#due = why;
    this.#readCachedView();
    this.#work();
  }

  /** Waits until the slot has opened or, if it will not, until its place on the board is settled. */
  async untilOpened(): Promise<void> {
    // Requests are answered in order, so an empty job ends after the opening.
    await this.#around.requests.inTurn(async () => {});
    await this.#recovery;
  }

  /** Gives `other` what was typed here, when this turns out not to be the slot that was meant. */
  moveTo(other: Session | null): void {
    const { entry, waiting } = this.draft;
    this.drafts.replace({ entry: "", waiting: [] });
    this.#showWaiting();
    for (const { command } of waiting)
      other?.send(command, { ...positionOf(other.view), game: null });
    if (entry) other?.enter(entry);
  }

  #waitingLess(withdrawn: CommandName[]): Waiting[] {
    return this.draft.waiting.filter(({ command }) => !withdrawn.includes(command.type));
  }

  #position(): Position | undefined {
    return this.view.unknown || this.awaitsTurn ? undefined : positionOf(this.view);
  }

  #saves(): Record<string, string> {
    return this.#around.store.entries(`game:${this.slot}`);
  }

  #readCachedView(): void {
    const cached = cachedView(this.#around.store, this.selection);
    if (cached) this.#answered = cached.view;
    else if (!this.#answered.id)
      this.#answered = standIn(this.selection, Object.keys(this.#saves()).length > 0);
    this.shownSave ??= cached?.save ?? null;
  }

  #showWaiting(): void {
    const known = this.draft.waiting.filter(({ follows }) => !follows);
    const view = inHand(known.reduce(withWaitingMove, this.#answered), this.draft);
    this.view = inPencil(view, this.draft.pencil);
  }

  #work(): void {
    this.#showWaiting();
    void this.#around.requests.inTurn(async (ask) => {
      while ((this.#due || this.draft.waiting[0]) && (await this.#step(ask)));
    });
  }

  /** Opens the slot if that is due, else sends the first waiting move. False if it will not open. */
  async #step(ask: Ask): Promise<boolean> {
    const { store, preferences, failed } = this.#around;
    const due = this.#due;
    const action = (!due && this.draft.waiting[0]) || null;
    this.#due = null;
    const saves = this.#saves();
    const keys = Object.keys(saves);
    // A round sends no history, however long it is, unless there are copies to settle.
    const isRound = action && !needsHistory(action) && keys.length === 1;
    const entries = isRound ? saves : { ...saves, ...store.entries(...MAIL) };
    const request = { slot: this.slot, entries, shown: this.shownSave, ...preferences() };
    const answer = await (action ? ask("act", { ...request, action }) : ask("open_game", request));
    const closed = due === "refresh" ? [] : await this.#closedTabs(due === "open");

    if (action && action !== this.draft.waiting[0]) return true; // It was withdrawn.
    if (`${store.keys(`game:${this.slot}`)}` !== `${keys}`) {
      // Another tab got there first: start again from what it left.
      if (this.#due !== "open") this.#due = due ?? this.#due;
    } else if (!answer.error) {
      this.#accept(action, answer, due !== "refresh" || keys.length === 0, closed);
    } else {
      const entry = this.entry || (handedBack(action ? [action] : [], this.view)[0] ?? "");
      if (action) this.drafts.write({ entry, waiting: this.draft.waiting.slice(1) });
      // No move is sent to a slot that has not opened.
      this.#due ??= due;
      this.#showWaiting();
      this.#recovery = failed(this, answer.error);
    }
    return !answer.error || action !== null;
  }

  /** Those that left moves waiting. If the browser does not tell, all are, as the slot is opened. */
  async #closedTabs(opening: boolean): Promise<string[]> {
    const tabs = this.drafts.others().flatMap(({ tab, draft }) => (draft.waiting[0] ? tab : []));
    const open = tabs.length > 0 && (await this.#around.tab.openIds());
    return tabs.filter((tab) => (open ? !open.includes(tab) : opening));
  }

  #accept(action: Action | null, played: Played, writes: boolean, closed: string[]): void {
    const { store, answered } = this.#around;
    const { view, save, reply, refusal, own_undone: ownUndone } = played;
    const stores = writes || ownUndone.length > 0;
    const refused = handedBack(refusal && action ? [action] : [], view);
    const returned = [...new Set([...refused, ...ownUndone, ...(stores ? played.undone : [])])];

    const others = stores ? this.drafts.others() : [];
    const left = others.flatMap(({ tab, draft }) => (closed.includes(tab) ? draft.waiting : []));
    const leftBehind = handedBack(left, view).filter((number) => !view.sent.includes(number));
    // Notes cost no turn, so handing them back is putting them on the board.
    const notes = left.filter(({ command }) => command.type === "mark");
    // An entry means nothing once its game has ended.
    const spent = others.filter(
      ({ tab, draft }) => closed.includes(tab) || (view.ending && !draft.waiting[0]),
    );

    const before = this.view;
    const own = action ? nextInLine(this.draft.waiting.slice(1), played) : this.draft.waiting;
    const waiting = [...own, ...notes];
    // A number that comes back to the entry is for the game as it now stands.
    const offered = reply.number ?? returned[0] ?? leftBehind[0];
    // What was typed or marked after New game is for the game that is yet to come.
    const isOnItsWayOut = waiting.some(replacesGame);
    const typed = view.ending && !isOnItsWayOut ? "" : this.entry || (offered ?? this.draft.entry);
    const entry = typed.slice(0, view.rules.digits);
    const isTold = entry !== this.draft.entry || (refusal !== null && !this.lostSecret);
    const typedIn = isTold ? undefined : this.draft.typedIn;
    const changes = joined(
      ...(stores ? [played.changes, cachingView(store, this.selection, view, save)] : []),
      { add: [], drop: spent.map(({ key }) => key) },
    );
    const coaching = coachingAfter(this.draft.coaching, played, action);
    this.#answered = view;
    this.shownSave = save;
    const place = entry === this.draft.entry ? this.place : undefined;
    const notesKept = isOnItsWayOut ? {} : notesAfter(this.draft, view);
    const reading =
      readingAfter(action, played, entry !== "" || waiting.some(isTurn)) ?? this.draft.reading;
    this.drafts.write({ entry, place, typedIn, coaching, ...notesKept, waiting, reading }, changes);
    this.#showWaiting();
    if (entry && !typedIn) this.drafts.write({ typedIn: this.#position() });
    answered({ session: this, played, before, action, returned, leftBehind });
  }
}
