/** Brings the language that the settings ask for. Until it has come, the one before it stays. */
import { languages } from "../platform/build.ts";
import { readEnglish, readJson } from "../runtime/texts.ts";
import { watchdog } from "../runtime/watchdog.ts";
import { ENGLISH, englishMessages, Language, type Messages } from "../text/language.ts";

/** After this the player is told. A language that comes later is still taken. */
const FETCH_SECONDS = 10;
/** Short, since a frame without storage may have no host that answers. */
const HOST_MS = 1000;

export class LanguageLoader {
  /** Null until the first language has come or failed. Nothing is drawn before that. */
  current: Language | null = null;
  /** The language that is wanted and could not be fetched. */
  failed: string | null = null;
  /** Settles once there is a current language. */
  readonly ready: Promise<void>;
  readonly #draw: () => void;
  readonly #loaded = new Map<string, Language>();
  readonly #english = readEnglish().then((messages) => {
    Object.assign(englishMessages, messages);
    this.#loaded.set("en", ENGLISH);
  });
  #becomeReady = (): void => {};
  #wanted = "";
  #awaitsHost = false;
  #notBefore = Promise.resolve();

  constructor(draw: () => void) {
    this.#draw = draw;
    this.ready = new Promise((resolve) => {
      this.#becomeReady = resolve;
    });
  }

  /** A language that is here already is current at once, and the caller draws. */
  follow(code: string): void {
    if (code === this.#wanted) return;
    this.#wanted = code;
    if (!this.#awaitsHost) this.#load();
  }

  retry(): void {
    this.#load();
    this.#draw();
  }

  dismiss(): void {
    this.failed = null;
    this.#draw();
  }

  /** Holds the first language back, and with it the first drawing. */
  notBefore(moment: Promise<void>): void {
    this.#notBefore = moment;
  }

  /** A host that keeps the saves has the player's choice too, so it gets a moment to send it. */
  awaitHost(): void {
    this.#awaitsHost = true;
    setTimeout(() => this.stopAwaitingHost(), HOST_MS);
  }

  stopAwaitingHost(): void {
    if (!this.#awaitsHost) return;
    this.#awaitsHost = false;
    this.retry();
  }

  #load(): void {
    const code = this.#wanted;
    const loaded = this.#loaded.get(code);
    this.failed = null;
    if (loaded) this.#take(loaded);
    else void this.#fetch(code);
  }

  #take(language: Language): void {
    this.current = language;
    this.#becomeReady();
  }

  async #fetch(code: string): Promise<void> {
    const settle = (): void => {
      if (code !== this.#wanted) return;
      const loaded = this.#loaded.get(code);
      this.failed = loaded ? null : code;
      this.#take(loaded ?? this.current ?? ENGLISH);
      this.#draw();
    };
    const path = languages[code]?.path;
    const reading = path && readJson(path).catch(() => null);
    await this.#english;
    await this.#notBefore;
    const stopWatching = watchdog(FETCH_SECONDS, settle);
    const messages = await reading;
    if (messages) this.#loaded.set(code, new Language(code, messages as Messages));
    stopWatching();
    settle();
  }
}
