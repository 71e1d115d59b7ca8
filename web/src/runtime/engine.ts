/** The page's side of the bridge: a queue of calls that outlives any one worker. */

import { networkSource } from "./network.ts";
import type { Cause } from "./parts.ts";
import { payloadSource } from "./payload.ts";
import { launch, type Python } from "./python.ts";
import { createSupply } from "./supply.ts";

/** Tested here by name, so that esbuild leaves the other delivery's code out. */
declare const BUILD_DELIVERY: "site" | "file";

export type EngineStatus =
  { state: "loading"; progress: number } | { state: "ready" } | { state: "failed"; cause: Cause };

export interface Engine {
  /**
   * Answered in order, and never rejected: a call waits through any failure for its answer.
   * `onProgress` hears the share done, from 0 to 1, which starts over if the worker is replaced.
   */
  call(request: string, onProgress?: (share: number) => void): Promise<string>;
  /** Starts again after a failure. At any other time it does nothing. */
  retry(): void;
}

interface Call {
  request: string;
  onProgress?(share: number): void;
  resolve(response: string): void;
}

/** Workers that may die in a row, with no call answered between them, before the player is told. */
const SILENT_RESTARTS = 2;

/** Each step redraws the board, which takes time from start-up. */
const PROGRESS_STEPS = 20;

function canRunPython(): boolean {
  try {
    // An empty module: some browsers have WebAssembly but are set to refuse it.
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    return typeof DecompressionStream === "function" && typeof Worker === "function";
  } catch {
    return false;
  }
}

/** `onStatus` hears every change, and is never called before this function has returned. */
export function startEngine(onStatus: (status: EngineStatus) => void): Engine {
  const source = BUILD_DELIVERY === "site" ? networkSource() : payloadSource();
  const supply = createSupply(source, showProgress);
  const calls: Call[] = [];
  let status: EngineStatus = { state: "loading", progress: 0 };
  let running: Python | undefined;
  let deaths = 0;
  let kept: Promise<boolean> | undefined;

  function show(next: EngineStatus): void {
    status = next;
    queueMicrotask(() => onStatus(next));
  }

  function showProgress(share: number): void {
    const progress = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
    if (status.state === "loading" && progress > status.progress) show({ ...status, progress });
  }

  function askNext(): void {
    if (calls[0]) running?.ask(calls[0].request);
  }

  function start(): void {
    if (!canRunPython()) {
      show({ state: "failed", cause: "no_wasm" });
      return;
    }
    let released = false;
    // Each worker gets longer than the last, in case the device is slow and nothing had hung.
    const python = launch(supply, 2 ** deaths, {
      onReady() {
        running = python;
        askNext();
        if (status.state !== "ready") show({ state: "ready" });
      },
      onProgress: (share) => calls[0]?.onProgress?.(share),
      onAnswer(response) {
        deaths = 0;
        calls.shift()?.resolve(response);
        askNext();
        if (released || calls.length > 0) return;
        released = true;
        kept ??= source.keep?.();
        void kept?.then(python.release);
      },
      onDeath(cause) {
        running = undefined;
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
  start();
  return {
    call: (request, onProgress) =>
      new Promise((resolve) => {
        if (calls.push({ request, onProgress, resolve }) === 1) askNext();
      }),
    retry: () => void retry(),
  };
}
