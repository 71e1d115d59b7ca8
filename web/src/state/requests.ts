/** The one queue of requests to the engine. Each reads storage when its turn comes. */
import type { AnswerOf, Ask, Operation, RequestOf } from "../engine/bridge.ts";
import type { Changes, Operations, Stored } from "../engine/contract.ts";
import type { Store } from "../storage/store.ts";

type Where<Part extends "request" | "answer", Shape> = {
  [Op in Operation]: Operations[Op][Part] extends Shape ? Op : never;
}[Operation];

/** A request, less the stored texts that go with it. */
export type Question<Op extends Operation> = Omit<RequestOf<Op>, "entries">;

interface Waiting {
  /** Once it is false, the engine is not asked, and nothing is stored. */
  wanted?(): boolean;
  onProgress?(share: number): void;
}

const HISTORY = ["history:"];
const GAMES = ["game:", ...HISTORY];
export const MAIL = ["letter", ...HISTORY];
export const FRIENDS = ["game:", ...MAIL];
const PAPERS = ["paper", "color_paper"];
const EVERYTHING = ["settings", "game:", "aside:", ...MAIL, ...PAPERS];

/** A session reads for itself what its moves need. */
const READS: Record<Exclude<Where<"request", Stored>, "open_game" | "act">, string[]> = {
  tidy: GAMES,
  calendar: GAMES,
  play_on: ["game:"],
  appraise: HISTORY,
  progress: HISTORY,
  list_friends: FRIENDS,
  show_match: FRIENDS,
  open_message: FRIENDS,
  deal_round: FRIENDS,
  name_friend: FRIENDS,
  write_letter: FRIENDS,
  show_room: FRIENDS,
  note_shared: ["letter"],
  advise_paper: PAPERS,
  edit_paper: PAPERS,
  read_pasted: PAPERS,
  export_all: EVERYTHING,
  import_backup: EVERYTHING,
};

const UNWANTED = { error: { code: "unwanted", values: {} } };

export class Requests {
  readonly #ask: Ask;
  readonly #store: Store;
  #last: Promise<unknown> = Promise.resolve();

  constructor(ask: Ask, store: Store) {
    this.#ask = ask;
    this.#store = store;
  }

  /** Runs `job` once all earlier ones are done, and no other until it is. */
  inTurn<T>(job: (ask: Ask) => Promise<T>): Promise<T> {
    const done = this.#last.then(() => job(this.#ask));
    this.#last = done.catch(() => {});
    return done;
  }

  /** Changes nothing in storage. */
  ask<Op extends Operation>(
    op: Op,
    question: Question<Op>,
    waiting?: Waiting,
  ): Promise<AnswerOf<Op>> {
    return this.inTurn(() => this.#answer(op, question, waiting));
  }

  /** Stores the changes that the engine answers with, before the next request reads storage. */
  change<Op extends Where<"answer", { changes: Changes }>>(
    op: Op,
    question: Question<Op>,
    waiting?: Waiting,
  ): Promise<AnswerOf<Op>> {
    return this.inTurn(async () => {
      const answer = await this.#answer(op, question, waiting);
      if (!answer.error) this.#store.write(answer.changes);
      return answer;
    });
  }

  /** A key is written once, so an answer holds for as long as these stay the same. */
  keysRead(op: Operation): string[] {
    const names = namesRead(op);
    return names ? this.#store.keys(...names) : [];
  }

  async #answer<Op extends Operation>(
    op: Op,
    question: Question<Op>,
    { wanted = () => true, onProgress }: Waiting = {},
  ): Promise<AnswerOf<Op>> {
    if (!wanted()) return UNWANTED;
    // The later steps of a page work from `resume` alone.
    const names = isResumed(question) ? [] : namesRead(op);
    const request = { ...question, entries: names && this.#store.entries(...names) };
    const answer = await this.#ask(op, request as RequestOf<Op>, onProgress);
    return wanted() ? answer : UNWANTED;
  }
}

function isResumed(question: object): boolean {
  return "resume" in question && question.resume !== undefined;
}

function namesRead(op: Operation): string[] | undefined {
  return (READS as Partial<Record<Operation, string[]>>)[op];
}
