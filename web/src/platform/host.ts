/** The game's side of the postMessage protocol that docs/embedding.md describes. */

const ENVELOPE = { protocol: "bullscows", version: 1 } as const;

export type Message = Record<string, unknown>;

export const isFramed = (): boolean => globalThis.parent !== globalThis.window;

export function postToHost(message: object, origin = "*"): void {
  if (isFramed()) window.parent.postMessage({ ...ENVELOPE, ...message }, origin);
}

/** Hears only the parent window, and only messages of this protocol. */
export function listenToHost(hear: (message: Message, origin: string) => void): void {
  addEventListener("message", ({ data, source, origin }: MessageEvent<Message | null>) => {
    if (!isFramed() || source !== window.parent) return;
    if (data?.protocol === ENVELOPE.protocol && data.version === ENVELOPE.version)
      hear(data, origin);
  });
}
