/** The page's one state. Only the commands in this folder change it, and they then call `draw`. */
import type {
  Career,
  DailyStanding,
  DuelView,
  Proof,
  Redirected,
  RulesView,
} from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { type HouseRules, rulesOf } from "../engine/house-rules.ts";
import { houseIn } from "../engine/slots.ts";
import type { Feedback } from "../platform/feedback.ts";
import type { Tab } from "../platform/tab.ts";
import type { EngineStatus } from "../runtime/engine.ts";
import type { Settings, Values } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Dialog, Named, Words } from "./dialogs.ts";
import type { Failure } from "./failures.ts";
import type { Cause } from "./hosting.ts";
import type { LanguageLoader } from "./language.ts";
import type { Requests } from "./requests.ts";
import type { Session } from "./session.ts";

export type Notice =
  | "unsaved"
  | "at_risk"
  | "damaged"
  | "newer"
  | "bad_code"
  | "newer_code"
  | "future_day"
  | "internal"
  | "returned";

const OPEN_AFTER_RELOAD: Dialog["name"][] = ["match", "room", "unasked", "path"];

export interface Services {
  requests: Requests;
  tab: Tab;
  store: Store;
  settings: Settings;
  language: LanguageLoader;
  /** Whether anything at all outlasts the page: storage of its own, or a host. */
  hasKeeper(): boolean;
  askToPersist(): Promise<boolean>;
  tellHost(event: object): void;
  retryEngine(): void;
  /** `opening.ts` has it. It is handed in, since that file and `navigation.ts` need each other. */
  followRedirect(from: Session, answer: Redirected): void;
  reducesMotion(): boolean;
  feedback: Feedback;
  draw(): void;
}

export class App {
  readonly services: Services;
  engine: EngineStatus = { state: "loading", progress: 0 };
  settings: Values;
  /** The slot on the board, which `navigation.ts` chooses before anything is drawn. */
  session!: Session;
  readonly sessions = new Map<string, Session>();
  /** The date on which the slot on the board was chosen. */
  chosenOn = "";
  /** The slot that was on the board when the player went to a lesson. */
  beforeLesson: string | null = null;
  /** A passing remark, such as why a key was refused. */
  remark: Words | null = null;
  /** The latest round in words, for screen readers. */
  announcement = "";
  readonly notices = new Map<Notice, Words>();
  readonly failures = new Map<unknown, Failure>();
  /** By the host, which may be showing an ad. */
  paused = false;
  /** By the host, whatever the player has chosen. */
  muted = false;
  /** Whether the player has been told since saving last stopped. */
  warnedUnsaved = false;
  readonly hosting = {
    toldReady: false,
    /** The games that this tab has seen end, and those of them that it has yet to break after. */
    ended: new Set<string>(),
    owed: [] as string[],
    /** Null if another tab has brought the game on the board. */
    cause: "navigation" as Cause | null,
    /** The game on the board, and since when. */
    game: null as string | null,
    since: 0,
    /** Whether the host has asked for the page's status, and what it last heard. */
    watched: false,
    status: "",
    /** Whether the player has pressed anything. */
    touched: false,
  };
  /** The reading and tidying of the history: what was last asked, and what is put off. */
  readonly upkeep = { about: "", record: null as string | null, timer: 0, untidy: false };
  /** The last is on top. */
  dialogs: Dialog[] = [];
  /** The game in which digit keys mark notes instead of typing. */
  notingIn: string | null | undefined;
  /** The box of the entry that waits for another to be swapped with. */
  heldBox: number | null = null;
  /** The game that has just ended here, until its ending has been sounded. */
  justEnded: string | null = null;
  /** The game whose ending has been sounded. Coming back to it is no occasion. */
  cheered: string | null = null;
  /** Whether a secret that is being typed in a duel is shown. */
  peeking = false;
  /** What the history says, and the record that it was asked about. */
  career: (Career & { record: string | null }) | null = null;
  /** The board as it is shown while the computer's reply is a beat away. */
  heldReply: { session: Session; view: BoardView; lastTry: boolean } | null = null;

  constructor(services: Services) {
    this.services = services;
    this.settings = services.settings.read();
  }

  get view(): BoardView {
    return this.heldReply?.session === this.session ? this.heldReply.view : this.session.view;
  }

  /** The streak of the daily on the board, once the history has been read. */
  get daily(): DailyStanding | undefined {
    return this.career?.dailies[`${this.view.mode}-${this.view.rules.digits}`];
  }

  get coachIsOpen(): boolean {
    const { hint, suggestion, listing } = this.session.coaching;
    return Boolean(hint || suggestion || listing || this.view.lesson);
  }

  /** The argument that is drawn on the rows. */
  get proof(): Proof | null {
    const { hint, listing, step } = this.session.coaching;
    const { lesson } = this.view;
    if (lesson) return lesson.is_example && step === undefined ? null : lesson.proof;
    return hint && hint.kind !== "nudge" && !listing ? hint : null;
  }

  /** Which of its steps. A lesson's verdict and its idea are shown with the last. */
  get step(): number | undefined {
    const { step } = this.session.coaching;
    const last = (this.proof?.steps.length ?? 0) - 1;
    return this.view.lesson && last >= 0 ? Math.min(step ?? last, last) : step;
  }

  /** The grid stays as the player last left it, but begins open where a stop needs it. */
  get placesAreOpen(): boolean {
    const { id, needs_places } = this.view;
    const { placeNotesIn, placesShutIn } = this.session.draft;
    if (id && id === placesShutIn) return false;
    return needs_places || this.settings.placeNotes || (id !== null && id === placeNotesIn);
  }

  /** The rules that this tab has chosen, whatever other tabs have done to the settings since. */
  get house(): HouseRules {
    return { ...this.settings, ...houseIn(this.session.slot) };
  }

  /** What the player plays by, which a game with rules of its own does not change. */
  get rules(): RulesView {
    return this.view.has_own_rules ? rulesOf(this.house) : this.view.rules;
  }

  /** A lesson is left like a dialog: by its own button, or by the browser's Back. */
  get isInLesson(): boolean {
    return this.view.choices.includes("back");
  }

  /** A position of a finished game takes the board's place, and hides the dialogs that led to it. */
  get position(): Named<"position"> | undefined {
    return this.dialogs.find((dialog) => dialog.name === "position");
  }

  /** With the names as they are being typed, until the first secret of a match settles them. */
  get duel(): (DuelView & { naming: boolean }) | null {
    const { duel, untouched } = this.view;
    const isFirst = !duel?.score.some(Boolean);
    const firstSecretWaits = this.session.draft.waiting.some(({ turn }) => turn === 0);
    const unsettled = isFirst && (untouched || firstSecretWaits);
    const names = (unsettled && this.session.draft.names) || duel?.names || [];
    return duel && { ...duel, naming: isFirst && untouched, names };
  }

  /** Whether the entry is, or may be, a secret that someone else here must not see. */
  get hiding(): boolean {
    const { duel, phase, unknown } = this.view;
    return duel !== null && (phase === "setup" || unknown !== undefined);
  }

  get noting(): boolean {
    const { view } = this;
    return this.notingIn === view.id && view.allowed.includes("mark") && view.due === "guess";
  }

  draw(): void {
    this.services.draw();
  }

  /** Redraws, with a new remark or none. */
  say(remark: Words | null = null): void {
    this.remark = remark;
    this.draw();
  }

  open(dialog: Dialog): void {
    if (!this.dialogs.some(({ name }) => name === dialog.name))
      this.#show([...this.dialogs, dialog]);
  }

  isOpen(dialog: Dialog): boolean {
    return this.dialogs.includes(dialog);
  }

  close(...closing: Dialog[]): void {
    this.#show(this.dialogs.filter((dialog) => !closing.includes(dialog)));
  }

  dismiss(notice: Notice): void {
    this.notices.delete(notice);
    this.draw();
  }

  #show(dialogs: Dialog[]): void {
    this.dialogs = dialogs;
    const page = dialogs.findLast(({ name }) => OPEN_AFTER_RELOAD.includes(name));
    this.services.tab.remember({ page });
    this.services.tab.catchBack(dialogs.length + Number(this.isInLesson));
    this.draw();
  }
}
