/** The life of one worker, from its first byte to its death. */

import { devicePreamble } from "./device.ts";
import { type Bytes, type Cause, type FromWorker, gunzipped, type ToWorker } from "./parts.ts";
import { Stall, type Supply } from "./supply.ts";
import { watchdog } from "./watchdog.ts";

const BOOT_SECONDS = 60;
/** Restoring a snapshot is a small part of a start, and an ordinary one can take its place. */
const RESTORE_SECONDS = 5;
/** A live worker acknowledges a request at once, so one that was killed is noticed early. */
const ACKNOWLEDGE_SECONDS = 3;
/** Counted afresh from each report of progress, so long work is not taken for a hang. */
const ANSWER_SECONDS = 15;

export interface Listener {
  /** The browser has been asked for the worker. */
  onSpawn(): void;
  onReady(): void;
  onProgress(share: number): void;
  onAnswer(response: string): void;
  /** The last thing heard from a worker. `fault` says how it failed at a request, if it did. */
  onDeath(cause: Cause, fault: "too_slow" | "internal" | null): void;
}

export interface Python {
  /** Only after `onReady`, and one request at a time. */
  ask(request: string): void;
  /** Has the worker let go of what it made for later visits, after storing it if `keep` is set. */
  release(keep: boolean): void;
}

/** `patience` multiplies the time allowed for an answer. It is over 1 after a crash. */
export function launch(supply: Supply, patience: number, listener: Listener): Python {
  const life = new AbortController();
  const unsent: ToWorker[] = [];
  let worker: Worker | undefined;
  let address = "";
  let ready = false;
  let working = false;
  let stopWatching = () => {};

  function die(cause: Cause, reason: unknown, silent = false): void {
    if (life.signal.aborted) return;
    console.warn("Python stopped:", reason);
    life.abort();
    stopWatching();
    worker?.terminate();
    URL.revokeObjectURL(address);
    listener.onDeath(cause, working ? (silent ? "too_slow" : "internal") : null);
  }

  function expectNewsWithin(seconds: number): void {
    stopWatching();
    stopWatching = watchdog(seconds, () => die("crash", `silent for ${seconds} s`, true));
  }

  function hear(message: FromWorker): void {
    if (life.signal.aborted) return;
    stopWatching();
    switch (message.type) {
      case "restoring":
        expectNewsWithin(RESTORE_SECONDS);
        break;
      case "ready":
        ready = true;
        listener.onReady();
        break;
      case "working":
        working = true;
        expectNewsWithin(ANSWER_SECONDS * patience);
        break;
      case "progress":
        expectNewsWithin(ANSWER_SECONDS * patience);
        listener.onProgress(message.share);
        break;
      case "answer":
        working = false;
        listener.onAnswer(message.response);
        break;
      case "damaged":
        supply.forget(message.part);
        die(supply.fault, `the ${message.part} part is damaged`);
        break;
      case "failed":
        die(message.cause, message.cause);
    }
  }

  function send(message: ToWorker): void {
    // Megabytes are handed over, not copied.
    const bytes = Object.values(message).filter((value) => value instanceof Uint8Array);
    if (worker)
      worker.postMessage(
        message,
        bytes.map(({ buffer }) => buffer),
      );
    else unsent.push(message);
  }

  // A classic worker from a blob is the one kind that starts from file:// and in a sandbox.
  async function spawn(packed: Bytes): Promise<void> {
    const script = await gunzipped(packed)
      .arrayBuffer()
      .catch(() => null);
    if (!script) return hear({ type: "damaged", part: "worker" });
    if (life.signal.aborted) return;
    address = URL.createObjectURL(
      new Blob([devicePreamble(), script], { type: "text/javascript" }),
    );
    worker = new Worker(address);
    worker.onmessage = (event: MessageEvent<FromWorker>) => hear(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      die("crash", event.message);
    };
    for (const message of unsent.splice(0)) send(message);
    listener.onSpawn();
  }

  supply
    .deliver((piece) => {
      if (piece.part === "worker") spawn(piece.bytes).catch((error) => die("crash", error));
      else send(piece);
    }, life.signal)
    .then(
      () => {
        if (!ready && !life.signal.aborted) expectNewsWithin(BOOT_SECONDS);
      },
      (error) => die(error instanceof Stall ? "download" : supply.fault, error),
    );

  void supply.plan(patience > 1).then(send);

  return {
    ask(request) {
      send({ request });
      expectNewsWithin(ACKNOWLEDGE_SECONDS * patience);
    },
    release: (keep) => send({ keep }),
  };
}
