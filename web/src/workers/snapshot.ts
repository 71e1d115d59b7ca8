/**
 * Python's memory as it is after the engine's imports, kept on the device so that a later visit
 * skips them. It is taken before any request, so it holds nothing of a game. This is the only use
 * of Pyodide's private API.
 */

import type { PyodideAPI, PyodideConfig } from "pyodide";
import { type Place, snapshotPlace, writeCopy } from "../runtime/copies.ts";
import type { Bytes, Plan } from "../runtime/parts.ts";

export interface Snapshot {
  /** For `loadPyodide`. */
  options: PyodideConfig;
  /** Only if those options restore a snapshot. Pyodide must not begin to until this has settled. */
  restoring?: Promise<void>;
  /** Called once the engine is imported, and before any request. */
  onStarted?(pyodide: PyodideAPI): void;
  onAnswer?(): void;
  /** Lets go of a snapshot that was taken, after storing it if `keep` is set. */
  release?(keep: boolean): Promise<void>;
}

interface Emscripten {
  HEAP8: Int8Array<ArrayBuffer>;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_current(): number;
  _sbrk(increment: number): number;
}

const NONE: Snapshot = { options: {} };
/**
 * After this many restorings in a row that led to no answer, starts are ordinary until the build or
 * the browser changes. One alone proves nothing: the tab may have been closed, or still be at it.
 */
const MOST_ATTEMPTS = 2;
/** A stored snapshot opens with three numbers: its whole size, and where its gap begins and ends. */
const LAYOUT_BYTES = 12;

/** What Pyodide puts ahead of the memory. It is shown none, or it would copy all 20 MiB. */
function header(pyodide: PyodideAPI, module: Emscripten): Bytes {
  const { HEAP8 } = module;
  module.HEAP8 = new Int8Array();
  try {
    return pyodide.makeMemorySnapshot() as Bytes;
  } finally {
    module.HEAP8 = HEAP8;
  }
}

/** Leaves out the free stack and the unclaimed heap, which are most of the memory. */
function take(pyodide: PyodideAPI): Bytes[] {
  const module: Emscripten = Reflect.get(pyodide, "_module");
  const head = header(pyodide, module);
  const memory = new Uint8Array(module.HEAP8.buffer);
  const gap = [module._emscripten_stack_get_end(), module._emscripten_stack_get_current()];
  const layout = Uint32Array.from([memory.length, ...gap], (at) => head.length + at);
  const used = [memory.slice(0, gap[0]), memory.slice(gap[1], module._sbrk(0))];
  return [new Uint8Array(layout.buffer), head, ...used];
}

function expand(stored: Bytes): Bytes {
  const [size = 0, gapStart, gapEnd] = new Uint32Array(stored.buffer, 0, 3);
  const used = stored.subarray(LAYOUT_BYTES);
  const whole = new Uint8Array(size);
  whole.set(used.subarray(0, gapStart));
  whole.set(used.subarray(gapStart), gapEnd);
  return whole;
}

function toBeTaken(place: Place): Snapshot {
  let taken: Bytes[] | undefined;
  return {
    options: { _makeSnapshot: true },
    onStarted(pyodide) {
      try {
        taken = take(pyodide);
      } catch (error) {
        console.warn("No snapshot was taken:", error);
      }
    },
    async release(keep) {
      const chunks = taken;
      taken = undefined;
      if (keep && chunks) await writeCopy(place, chunks);
    },
  };
}

function toBeRestored(stored: Bytes, tally: Place, attempts: number): Snapshot {
  const count = (to: number) => writeCopy(tally, [Uint8Array.of(to)]);
  const whole = expand(stored);
  let proven = false;
  return {
    options: { _loadSnapshot: whole },
    // Counted beforehand, since a crash may take the whole tab with it.
    restoring: count(attempts + 1),
    // Pyodide holds on to its options, so only giving the buffer away frees it.
    onStarted: () => structuredClone(null, { transfer: [whole.buffer] }),
    onAnswer() {
      if (!proven) void count(0);
      proven = true;
    },
  };
}

export function planSnapshot({ addresses, wary, snapshot, attempts = 0 }: Plan): Snapshot {
  if (wary || !addresses.every(Boolean) || attempts >= MOST_ATTEMPTS) return NONE;
  return snapshot
    ? toBeRestored(snapshot, snapshotPlace("attempts", addresses), attempts)
    : toBeTaken(snapshotPlace("snapshot", addresses));
}
