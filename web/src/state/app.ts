/** The page's one state. Whatever changes it calls `draw`. */
import type { Ask } from "../engine/bridge.ts";
import type { DuelView, Standing } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import type { EngineStatus } from "../runtime/engine.ts";
import type { Chosen, Settings, Values } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Dialog, Words } from "./dialogs.ts";
import type { Session } from "./session.ts";

export type Notice =
  "unsaved" | "at_risk" | "damaged" | "newer" | "bad_code" | "newer_code" | "internal" | "returned";

export interface Services {
  ask: Ask;
  store: Store;
  settings: Settings;
  /** Whether anything at all outlasts the page: storage of its own, or a host. */
  hasKeeper(): boolean;
  askToPersist(): Promise<boolean>;
  tellHost(event: object): void;
  retryEngine(): void;
  draw(): void;
}

export class App {
  readonly services: Services;
  engine: EngineStatus = { state: "loading", progress: 0 };
  settings: Values;
  /** The slot on the board, which `navigation.ts` chooses before anything is drawn. */
  session!: Session;
  /** What this tab has chosen, whatever other tabs have done to the settings since. */
  chosen!: Chosen;
  readonly sessions = new Map<string, Session>();
  /** The date on which that slot was chosen. */
  chosenOn = "";
  /** A passing remark, such as why a key was refused. */
  remark: Words | null = null;
  /** The latest round in words, for screen readers. */
  announcement = "";
  readonly notices = new Map<Notice, Words>();
  /** By the host, which may be showing an ad. */
  paused = false;
  /** From the end of a game, a discarded one too, until the host is told of the break. */
  justFinished = false;
  /** The last is on top. */
  dialogs: Dialog[] = [];
  /** The game in which digit keys mark notes instead of typing. */
  notingIn: string | null | undefined;
  /** Whether a secret that is being typed in a duel is shown. */
  peeking = false;
  /** What the history says, and the record that it was asked about. */
  standing: (Standing & { record: string | null }) | null = null;
  /** The board as it is shown while the computer's reply is a beat away. */
  suspense: { session: Session; view: BoardView; lastTry: boolean } | null = null;

  constructor(services: Services) {
    this.services = services;
    this.settings = services.settings.read();
  }

  get view(): BoardView {
    return this.suspense?.session === this.session ? this.suspense.view : this.session.view;
  }

  /** Whether the coach's panel is open. */
  get coaches(): boolean {
    const { hint, suggestion, listing } = this.session.coaching;
    return Boolean(hint || suggestion || listing);
  }

  /** With the names as they are being typed, until the first secret of a match settles them. */
  get duel(): (DuelView & { naming: boolean }) | null {
    const { duel, untouched } = this.view;
    const naming = untouched && !duel?.score.some(Boolean);
    return duel && { ...duel, naming, names: naming ? this.session.names : duel.names };
  }

  /** Whether the entry is, or may be, a secret that someone else here must not see. */
  get hiding(): boolean {
    const { duel, phase, unknown } = this.view;
    return duel !== null && (phase === "setup" || unknown !== undefined);
  }

  get noting(): boolean {
    return this.notingIn === this.view.id && this.view.allowed.includes("mark");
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
      this.dialogs = [...this.dialogs, dialog];
    this.draw();
  }

  close(dialog: Dialog): void {
    this.dialogs = this.dialogs.filter((other) => other !== dialog);
    this.draw();
  }
}
