/** The game's side of the postMessage protocol that docs/embedding.md describes. */

const ENVELOPE = { protocol: "bullscows", version: 1 } as const;
const THEMES = ["light", "dark", "auto"] as const;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$/i;

type Entries = Record<string, string>;
type Game = { mode: string; digits: number; level: string | null };

export type HostEvent =
  | { type: "ready" }
  | ({ type: "started" } & Game)
  | ({ type: "finished"; guesses: number; outcome: string } & Game);

export interface HostHandlers {
  hasStorage: boolean;
  onLanguage(code: string): void;
  onTheme(theme: (typeof THEMES)[number]): void;
  /** Called once, if the game has no storage and the host keeps saves. */
  onRestore(entries: Entries): void;
}

export interface Host {
  announce(event: HostEvent): void;
  /** Offers the full set of saves. They go only to a host that has restored them before. */
  keep(entries: Entries): void;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function isEntries(value: unknown): value is Entries {
  return isRecord(value) && Object.values(value).every((entry) => typeof entry === "string");
}

function post(message: object, origin = "*"): void {
  if (window.parent !== window) window.parent.postMessage({ ...ENVELOPE, ...message }, origin);
}

export function connectHost(handlers: HostHandlers): Host {
  let keeper: string | undefined;

  function hear(message: Record<string, unknown>, origin: string): void {
    const { type, language, entries } = message;
    const theme = THEMES.find((known) => known === message.theme);
    if (type === "language" && typeof language === "string" && LANGUAGE_TAG.test(language)) {
      handlers.onLanguage(language);
    } else if (type === "theme" && theme) {
      handlers.onTheme(theme);
    } else if (type === "restore" && isEntries(entries) && !handlers.hasStorage && !keeper) {
      // A host that is itself a file or a sandbox has no origin that could be named.
      keeper = /^https?:/.test(origin) ? origin : "*";
      handlers.onRestore(entries);
    }
  }

  addEventListener("message", ({ data, source, origin }: MessageEvent<unknown>) => {
    if (window.parent === window || source !== window.parent || !isRecord(data)) return;
    if (data.protocol === ENVELOPE.protocol && data.version === ENVELOPE.version) {
      hear(data, origin);
    }
  });
  if (!handlers.hasStorage) post({ type: "load" });

  return {
    announce: (event) => post(event),
    keep(entries) {
      if (keeper) post({ type: "save", entries }, keeper);
    },
  };
}
