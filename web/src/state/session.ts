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
  Redirected,
  Refusal,
  Wish,
} from "../engine/contract.ts";
import { type BoardView, blankView, withMarks } from "../engine/early.ts";
import { today } from "../platform/dates.ts";
import type { Tab } from "../platform/tab.ts";
import type { Coaching, Draft, Seen } from "../storage/draft.ts";
import { Drafts, type StoredDraft } from "../storage/drafts.ts";
import { joined, type Store } from "../storage/store.ts";
import { cachedView, cachingView } from "../storage/views.ts";
import { handedBackBy, numbersIn } from "./handing-back.ts";
import { handOf, inHand, withWaitingMove } from "./hands.ts";
import { coachingKey, isTurn, momentOf, needsHistory, seenIn } from "./moves.ts";
import { type Answered, isLostSecret, nextDraft } from "./next-draft.ts";
import { FRIENDS, MAIL, type Requests } from "./requests.ts";

export interface Answer extends Answered {
  session: Session;
  /** The board as it was until this answer. */
  before: BoardView;
}

export interface Surroundings {
  requests: Requests;
  store: Store;
  tab: Pick<Tab, "id" | "openIds">;
  preferences(): Pick<Open, "grade" | "level" | "count" | "aids_since" | "clock" | "offered">;
  answered(answer: Answer): void;
  /** The slot holds no game to play. */
  redirected(session: Session, answer: Redirected): void;
  /** The engine has failed at a move or, without one, at opening the slot. */
  failed(refusal: Refusal, action: Action | null): void;
}

/** A refresh follows another tab, and writes nothing unless a move of this one has lost. */
type Opening = Required<Pick<Open, "wishes" | "is_refresh">>;

export class Session {
  readonly slot: string;
  readonly drafts: Drafts;
  /** With the waiting moves shown. */
  view: BoardView;
  /** The save behind the engine's last view. Its numbers are handed back if another tab's win. */
  shownSave: string | null = null;
  readonly #around: Surroundings;
  #lastView: BoardView;
  /** Until the slot has been opened so, no move is sent. */
  #opening: Opening | null = null;

  constructor(slot: string, around: Surroundings) {
    this.slot = slot;
    this.drafts = new Drafts(around.store, slot, around.tab);
    this.#around = around;
    this.view = this.#lastView = blankView(slot, false);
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

  get lostSecret(): boolean {
    return !this.view.unknown && isLostSecret(this.draft, this.view);
  }

  get entry(): string {
    return this.lostSecret ? "" : this.draft.entry;
  }

  get place(): number | undefined {
    return this.draft.place;
  }

  get coaching(): Partial<Coaching> {
    const { coaching } = this.draft;
    return coaching?.about === coachingKey(this.view) ? coaching : {};
  }

  awaits(type: CommandName): boolean {
    return this.draft.waiting.some(({ command }) => command.type === type);
  }

  /** Typing hands the device over, and withdraws whatever was asked about the entry as it was. */
  enter(entry: string, place?: number): void {
    const waiting = this.#waitingLess(entry === this.entry ? ["random"] : ["random", "check"]);
    this.drafts.write({ entry, place, typedIn: this.#seen(), waiting, reading: undefined });
    if (this.view.reader !== undefined) this.#showWaiting();
  }

  /** With two players, the one in turn has the device now. */
  takeDevice(): void {
    this.drafts.write({ ready: momentOf(this.#lastView) });
    this.#showWaiting();
  }

  /** Changes what the coach shows with these rows. */
  coach(change: Partial<Coaching>): void {
    this.drafts.write({ coaching: { ...this.coaching, ...change, about: coachingKey(this.view) } });
  }

  /** Without `changes`, "What if?" is over. */
  tryMarks(changes: Marking[][] | undefined): void {
    this.drafts.write({ whatIf: changes && { game: this.view.id, changes } });
    this.#showWaiting();
  }

  /** `seen` is the turn that the player meant it for. The engine refuses it in any other. */
  send(command: Command, seen = seenIn(this.view)): void {
    const action = { command, ...seen, seat: handOf(this.view), at: Date.now(), day: today() };
    const usesEntry = isTurn(action) || command.type === "random";
    this.drafts.write({
      ...(usesEntry && { entry: "", place: undefined, typedIn: undefined }),
      ...(command.type === "new" && { undo: undefined, whatIf: undefined }),
      // A warning about a number that is already sent would never be seen, and yet count as help.
      waiting: [...this.#waitingLess(usesEntry ? ["check"] : []), action],
    });
    this.#work();
  }

  /** Reads the slot again, to play in it. */
  open(wishes: Wish[] = []): void {
    if (wishes.includes("fresh")) this.drafts.write({ wantsFresh: true });
    this.#opening = { wishes: [...(this.#opening?.wishes ?? []), ...wishes], is_refresh: false };
    this.#readCachedView();
    this.#work();
  }

  /** Reads the slot again, because another tab has changed it. */
  refresh(): void {
    this.#opening = { wishes: [], is_refresh: true, ...this.#opening };
    this.#readCachedView();
    this.#work();
  }

  /** Gives `other` what was typed here, when this turns out not to be the slot that was meant. */
  moveTo(other: Session | null): void {
    const { entry, waiting } = this.draft;
    this.drafts.replace({ entry: "", waiting: [] });
    this.#showWaiting();
    for (const { command } of waiting) other?.send(command, { ...seenIn(other.view), game: null });
    if (entry) other?.enter(entry);
  }

  #waitingLess(withdrawn: CommandName[]): Action[] {
    return this.draft.waiting.filter(({ command }) => !withdrawn.includes(command.type));
  }

  /** Nothing, while the board cannot be sure whose turn it is. */
  #seen(): Seen | undefined {
    return this.view.unknown || this.view.changesHands ? undefined : seenIn(this.view);
  }

  #saves(): Record<string, string> {
    return this.#around.store.entries(`game:${this.slot}`);
  }

  #readCachedView(): void {
    const cached = cachedView(this.#around.store, this.slot);
    const isSaved = Object.keys(this.#saves()).length > 0;
    if (cached) this.#lastView = cached.view;
    else if (!this.#lastView.id) this.#lastView = blankView(this.slot, isSaved);
    this.shownSave ??= cached?.save ?? null;
  }

  #showWaiting(): void {
    const { ending, allowed } = this.#lastView;
    const givesWay = ending && allowed.includes("new") && this.draft.wantsFresh;
    const start = givesWay ? blankView(this.slot, false) : this.#lastView;
    const withMoves = this.draft.waiting.reduce(
      (view, action) => withWaitingMove(view, action, this.slot),
      start,
    );
    const inOneHand = inHand(withMoves, this.draft, momentOf(start));
    this.view = withWhatIf(inOneHand, this.draft);
  }

  #work(): void {
    this.#showWaiting();
    void this.#around.requests.inTurn(async (ask) => {
      for (;;) {
        const [action] = this.draft.waiting;
        if (this.#opening) {
          if (!(await this.#open(ask, this.#opening))) return;
        } else if (action) await this.#act(ask, action);
        else return;
      }
    });
  }

  /** False if the slot will not open. */
  async #open(ask: Ask, opening: Opening): Promise<boolean> {
    const { store, redirected, failed } = this.#around;
    const saves = this.#saves();
    // Another level or grade must not take away a game in which the player has begun to type.
    const hasBegun = this.entry !== "" || this.draft.waiting.length > 0;
    const wishes = hasBegun ? [] : [...opening.wishes];
    if (this.draft.wantsFresh) wishes.push("fresh");
    const request = { ...this.#request(store.entries(...FRIENDS)), ...opening, wishes };
    const answer = await ask("open_game", request);
    const closedTabs = opening.is_refresh ? [] : await this.#closedTabs(true);
    if (this.#isOutdated(saves)) return true;
    if (answer.error) failed(answer.error, null);
    else if ("redirect" in answer) redirected(this, answer);
    else {
      // If it was asked for again meanwhile, it is opened again.
      if (this.#opening === opening) this.#opening = null;
      if (wishes.includes("fresh")) this.drafts.write({ wantsFresh: undefined });
      this.#accept(null, answer, closedTabs);
      return true;
    }
    return false;
  }

  async #act(ask: Ask, action: Action): Promise<void> {
    const { store, failed } = this.#around;
    const saves = this.#saves();
    // A round sends no history, however long it is, unless there are copies to settle.
    const isRound = !needsHistory(action) && Object.keys(saves).length === 1;
    const entries = isRound ? saves : { ...saves, ...store.entries(...MAIL) };
    const answer = await ask("act", { ...this.#request(entries), action });
    const closedTabs = await this.#closedTabs(false);
    const isWithdrawn = action !== this.draft.waiting[0];
    if (isWithdrawn || this.#isOutdated(saves)) return;
    if (!answer.error) return this.#accept(action, answer, closedTabs);
    const entry = this.entry || (numbersIn([action], this.view)[0] ?? "");
    this.drafts.write({ entry, waiting: this.draft.waiting.slice(1) });
    this.#showWaiting();
    failed(answer.error, action);
  }

  #request(entries: Record<string, string>): Open {
    return { slot: this.slot, entries, shown: this.shownSave, ...this.#around.preferences() };
  }

  /** Whether another tab has saved since these were read. The request is then asked again. */
  #isOutdated(saves: Record<string, string>): boolean {
    return `${Object.keys(this.#saves())}` !== `${Object.keys(saves)}`;
  }

  /** Those that left moves waiting. If the browser does not tell, all are, as the slot is opened. */
  async #closedTabs(isOpening: boolean): Promise<string[]> {
    const tabs = this.drafts.others().flatMap(({ tab, draft }) => (draft.waiting[0] ? tab : []));
    const open = tabs.length > 0 && (await this.#around.tab.openIds());
    return tabs.filter((tab) => (open ? !open.includes(tab) : isOpening));
  }

  /** One write stores the game, its view and this tab's draft, so a reload finds all or none. */
  #accept(action: Action | null, played: Played, closedTabs: string[]): void {
    const { store, answered } = this.#around;
    const { view, save, changes } = played;
    const others = changes ? this.drafts.others() : [];
    const closed = others.filter(({ tab }) => closedTabs.includes(tab));
    const abandoned = closed.flatMap(({ draft }) => draft.waiting);
    const handedBack = handedBackBy(action, played, abandoned);
    // Notes cost no turn, so a closed tab's are simply played here.
    const waiting = [
      ...this.draft.waiting.slice(action ? 1 : 0),
      ...abandoned.filter(({ command }) => command.type === "mark"),
    ];
    const spent = view.ending ? [...closed, ...others.filter(isIdle)] : closed;
    const before = this.view;
    this.#lastView = view;
    this.shownSave = save;
    this.drafts.write(
      nextDraft({ ...this.draft, waiting }, { action, played, handedBack }),
      joined(...(changes ? [changes, cachingView(store, this.slot, view, save)] : []), {
        add: [],
        drop: spent.map(({ key }) => key),
      }),
    );
    this.#showWaiting();
    if (this.draft.entry && !this.draft.typedIn) this.drafts.write({ typedIn: this.#seen() });
    answered({ session: this, before, action, played, handedBack });
  }
}

/** It holds an entry at most, which means nothing once its game has ended. */
function isIdle({ draft }: StoredDraft): boolean {
  return draft.waiting.length === 0;
}

function withWhatIf(view: BoardView, { whatIf }: Draft): BoardView {
  if (!whatIf || view.ending || ![null, view.id].includes(whatIf.game)) return view;
  const marks = whatIf.changes.flat();
  return { ...withMarks(view, marks), whatIf: marks };
}
