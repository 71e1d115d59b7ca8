/** The page's one state: which table is shown, and what is being said about it. */
import { keepAddress, requested, shownBefore, tabHasPlayed } from "./address.ts";
import { refusalText } from "./bridge.ts";
import type { Hint, Suggestion } from "./coach/types.ts";
import { today } from "./dates.ts";
import type { Refusal } from "./entry.ts";
import type { EngineStatus } from "./runtime/engine.ts";
import type { Selection, Values } from "./storage/settings.ts";
import { tidyShelf } from "./storage/shelf.ts";
import {
  type GameEvent,
  type Misfit,
  type Played,
  type Services,
  slotOf,
  Table,
  type TableListener,
} from "./table.ts";
import type { Action, View } from "./view.ts";
import { roundWords } from "./words.ts";

export type Notice = "unsaved" | "damaged" | "newer" | "bad_code" | "newer_code" | "internal";

/** What belongs to one position of one game, and goes when either changes. */
interface Aside {
  hint?: Hint;
  suggestion?: Suggestion;
  misfit?: Misfit | null;
}

export interface Outlets {
  draw(): void;
  report(event: GameEvent): void;
}

export class App implements TableListener {
  readonly services: Services;
  engine: EngineStatus = { state: "loading", progress: 0 };
  settings: Values;
  table: Table;
  /** A passing remark, such as why a key was refused. */
  message = "";
  /** The latest round in words, for screen readers. */
  announcement = "";
  notices = new Set<Notice>();
  /** Whether digit keys mark notes instead of typing. */
  noting = false;
  /** The game in which a hint has brought out the place notes, whatever the settings say. */
  placesShownIn: string | null | undefined;
  readonly #outlets: Outlets;
  readonly #tables = new Map<string, Table>();
  #aside: Aside = {};
  #asideFor = "";

  constructor(services: Services, outlets: Outlets) {
    this.services = services;
    this.#outlets = outlets;
    this.settings = services.settings.read();
    this.table = this.#tableFor(this.#firstSelection());
  }

  get view(): View {
    return this.table.view;
  }

  get aside(): Aside {
    return this.#asideFor === this.#position ? this.#aside : {};
  }

  set aside(aside: Aside) {
    this.#aside = aside;
    this.#asideFor = this.#position;
  }

  /** Redraws, with a new remark or none. */
  say(message = ""): void {
    this.message = message;
    this.draw();
  }

  draw(): void {
    this.#outlets.draw();
  }

  /** Parks the game on the board and shows another. */
  show(change: Partial<Selection>): void {
    const selection = { ...this.table.selection, ...change };
    this.table = this.#tableFor(selection);
    this.noting = false;
    this.message = "";
    this.choose(this.table.selection);
  }

  choose(values: Partial<Values>): void {
    if ("placeNotes" in values) this.placesShownIn = undefined;
    this.services.settings.choose(values);
    this.reread();
    keepAddress(this.table.selection, this.settings);
    this.warm();
  }

  /** Takes in whatever changed in storage or the settings. */
  reread(): void {
    this.settings = this.services.settings.read();
    this.table.open();
    this.draw();
  }

  /** Starts over from storage, once a host has handed back the saves it kept. */
  restart(): void {
    this.#tables.clear();
    this.settings = this.services.settings.read();
    this.table = this.#tableFor(this.#firstSelection());
    this.reread();
  }

  /** Queued behind the opening of the game, so it runs while the player thinks. */
  warm(): void {
    const { mode, digits } = this.view;
    const level = mode === "race" ? (this.view.level ?? this.settings.level) : "medium";
    if (this.engine.state === "ready") void this.services.ask("warm", { digits, level });
  }

  async openChallenge(text: string): Promise<Refusal | null> {
    const answer = await this.services.ask<{ code: string }>("read_code", { text });
    if (!answer.error) this.show({ mode: "challenge", challenge: answer.code });
    return answer.error ?? null;
  }

  answered(table: Table, action: Action | null, { view, events, reply }: Played): void {
    for (const event of events) this.#outlets.report(event);
    if (table !== this.table) return;
    if (action?.type === "guess" || action?.type === "give_up") {
      this.announcement = roundWords(view, action.type === "guess");
    }
    if (reply.hint || reply.suggestion) this.aside = reply;
    else if (reply.misfit !== undefined) this.aside = { ...this.aside, misfit: reply.misfit };
    if (view.ending) this.noting = false;
    if (events.length > 0 && ["daily", "challenge"].includes(view.mode)) {
      void tidyShelf(this.services, table.slot);
    }
    this.draw();
  }

  refused(table: Table, action: Action | null, refusal: Refusal): void {
    if (refusal.code === "damaged" || refusal.code === "newer") this.notices.add(refusal.code);
    else if (table !== this.table) return;
    else if (!action) void this.#leave(table, refusal);
    else if (refusal.code !== "game_over") this.message = refusalText(refusal);
    this.draw();
  }

  /** A slot that will not open: a code that is mistyped or only misspelt, or a day yet to come. */
  async #leave(table: Table, refusal: Refusal): Promise<void> {
    const { mode, challenge, day } = table.selection;
    if (mode === "daily" && day !== today()) return this.show({ day: today() });
    if (mode !== "challenge" || refusal.code === "internal") {
      this.notices.add("internal");
      return;
    }
    const failure = await this.openChallenge(challenge);
    if (!failure) return;
    this.notices.add(failure.code === "newer_code" ? "newer_code" : "bad_code");
    this.show({ mode: "solo", challenge: "" });
  }

  get #position(): string {
    return `${this.table.slot} ${this.view.id} ${this.view.rows.length} ${this.view.phase}`;
  }

  #tableFor({ mode, digits, day, challenge }: Selection): Table {
    const selection = { mode, digits, day: mode === "daily" ? day || today() : "", challenge };
    const table = this.#tables.get(slotOf(selection)) ?? new Table(selection, this.services, this);
    this.#tables.set(table.slot, table);
    return table;
  }

  #firstSelection(): Selection {
    const asked = requested();
    const before = shownBefore();
    const selection = { ...this.settings, ...asked, ...before };
    if (selection.mode !== "daily" || before) return selection;
    // A new visit opens today's daily, unless it merely comes back to one that is half played.
    const { phase, sent } = this.#tableFor(selection).view;
    const comesBack = (!asked.mode || tabHasPlayed()) && phase === "play" && sent.length > 0;
    return comesBack ? selection : { ...selection, day: "" };
  }
}
