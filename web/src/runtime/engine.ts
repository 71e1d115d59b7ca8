/** Keeps a Python running, and passes it one call at a time. */

import { networkSource } from "./network.ts";
import type { Cause } from "./parts.ts";
import { payloadSource } from "./payload.ts";
import { launch, type Python } from "./python.ts";
import { createSupply } from "./supply.ts";

/** Tested here by name, so that esbuild leaves the other delivery's code out. */
declare const BUILD_DELIVERY: "site" | "file";

export type EngineStatus =
  { state: "loading"; progress: number } | { state: "ready" } | { state: "failed"; cause: Cause };

export interface Call {
  request: string;
  /** Whether play depends on it. Then it outlasts any worker; other calls fail with theirs. */
  essential: boolean;
  /** Hears the share done, from 0 to 1. */
  onProgress?(share: number): void;
}

export interface Engine {
  /**
   * A worker cannot be started while the page is busy. On a later visit that takes only a moment,
   * and this settles after it, so that Python starts while the board is first drawn.
   */
  headStart: Promise<void>;
  /** One at a time. It waits for Python to start, through any failure, and is never rejected. */
  call(call: Call): Promise<string>;
  /** Stores the game for later visits, and frees what starting needed. */
  finishStarting(): void;
  /** Starts again after a failure. At any other time it does nothing. */
  retry(): void;
}

/** Workers that may die in a row, with no call answered between them, before the player is told. */
const SILENT_RESTARTS = 2;

/** Each step redraws the board, which takes time from start-up. */
const PROGRESS_STEPS = 20;

/** The longest head start, and how long after `new Worker` the browser still needs the page. */
const HEAD_START_MS = 250;
const SPAWNING_MS = 15;

function canRunPython(): boolean {
  try {
    // An empty module: some browsers have WebAssembly but are set to refuse it.
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    return typeof DecompressionStream === "function" && typeof Worker === "function";
  } catch {
    return false;
  }
}

/**
 * `onStatus` hears every change, and is never called before this function has returned.
 * A first visit fetches nothing until `after` has settled.
 */
export function startEngine(
  onStatus: (status: EngineStatus) => void,
  after: Promise<void>,
): Engine {
  const source = BUILD_DELIVERY === "site" ? networkSource() : payloadSource();
  const supply = createSupply(source, showProgress);
  let current: (Call & { resolve(response: string): void }) | undefined;
  let status: EngineStatus = { state: "loading", progress: 0 };
  let running: Python | undefined;
  let deaths = 0;
  let kept: Promise<boolean> | undefined;
  let endHeadStart = (): void => {};
  const headStart = new Promise<void>((resolve) => {
    endHeadStart = resolve;
    if (source.isAtHand) setTimeout(resolve, HEAD_START_MS);
    else resolve();
  });

  function show(next: EngineStatus): void {
    status = next;
    queueMicrotask(() => onStatus(next));
  }

  function showProgress(share: number): void {
    const progress = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
    if (status.state === "loading" && progress > status.progress) show({ ...status, progress });
  }

  function answer(response: string): void {
    deaths = 0;
    current?.resolve(response);
    current = undefined;
  }

  function start(): void {
    if (!canRunPython()) {
      show({ state: "failed", cause: "no_wasm" });
      return;
    }
    // Each worker gets longer than the last, in case the device is slow and nothing had hung.
    const python = launch(supply, 2 ** deaths, {
      onSpawn: () => setTimeout(endHeadStart, SPAWNING_MS),
      onReady() {
        running = python;
        if (current) python.ask(current.request);
        void kept?.then(python.release);
        if (status.state !== "ready") show({ state: "ready" });
      },
      onProgress: (share) => current?.onProgress?.(share),
      onAnswer: answer,
      onDeath(cause, fault) {
        running = undefined;
        if (fault && !current?.essential)
          answer(JSON.stringify({ error: { code: fault, values: {} } }));
        if (cause === "crash" && ++deaths <= SILENT_RESTARTS) start();
        else show({ state: "failed", cause });
      },
    });
  }

  async function retry(): Promise<void> {
    if (status.state !== "failed") return;
    deaths = 0;
    show({ state: "loading", progress: 0 });
    if (await source.needsReload()) location.reload();
    else start();
  }

  show(status);
  if (after && !source.isAtHand) void after.then(start);
  else start();
  return {
    headStart,
    call: (call) =>
      new Promise((resolve) => {
        current = { ...call, resolve };
        running?.ask(call.request);
      }),
    finishStarting() {
      kept ??= source.keep?.();
      void kept?.then((keep) => running?.release(keep));
    },
    retry: () => void retry(),
  };
}
