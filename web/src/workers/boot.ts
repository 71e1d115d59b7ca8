/**
 * The worker that runs Python, and the only browser code that knows about Pyodide. The builder
 * puts `pyodide.asm.js` and `pyodide.js` in front of it, so it loads nothing by itself.
 */

import type { loadPyodide as LoadPyodide, Lockfile } from "pyodide";
import type { FromWorker, Part, ToWorker } from "../runtime/parts.ts";
import { createInlet, type Inlet } from "./inlet.ts";

declare const loadPyodide: typeof LoadPyodide;
declare const BUILD_LOCK: Lockfile;

type Handle = (request: string, report: (share: number) => void) => string;

/** Pyodide wants an absolute address. Nothing is ever requested from it. */
const INDEX_URL = "https://runtime.invalid/";
const WHEEL = "/bullscows.whl";

const tell = (message: FromWorker) => postMessage(message);
const report = (share: number) => tell({ type: "progress", share });

const library = createInlet();
const python = createInlet(library);
const engine = createInlet(python);
const inlets = new Map<Part, Inlet>([
  ["library", library],
  ["python", python],
  ["engine", engine],
]);

function fail(error: unknown): void {
  console.error(error);
  tell({ type: "failed", cause: error instanceof WebAssembly.CompileError ? "no_wasm" : "crash" });
}

/** Stands in for the network, from which Pyodide expects its two files. */
function standInForFetch(): void {
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(python.contents, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library.contents);

  // When instantiation fails, loadPyodide only logs a warning and never settles.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const result = instantiate(source, imports);
    // Damage upsets the compiler before the checksum shows it, and must not be blamed on the browser.
    result.then(promptCollection, (error) =>
      python.done.then(
        () => fail(error),
        () => {},
      ),
    );
    return result;
  };
}

async function boot(): Promise<Handle> {
  const wheel = new Response(engine.contents).arrayBuffer();
  standInForFetch();
  const pyodide = await loadPyodide({ indexURL: INDEX_URL, lockFileContents: BUILD_LOCK });
  pyodide.FS.writeFile(WHEEL, new Uint8Array(await wheel));
  pyodide.pyimport("sys").path.insert(0, WHEEL);
  // What Python makes while starting lives for good, so its collector need never look at it.
  const collector = pyodide.pyimport("gc");
  collector.disable();
  const { handle } = pyodide.pyimport("bullscows.bridge");
  collector.freeze();
  collector.enable();
  return handle;
}

/**
 * Unpacking leaves some 30 MiB of dead buffers, and a worker this quiet would never collect them.
 * Reserving a large one makes it do so; its pages are never touched, so they cost nothing.
 */
function promptCollection(): void {
  new ArrayBuffer(2 ** 26);
}

async function release(keep: boolean): Promise<void> {
  for (const inlet of inlets.values()) await inlet.release(keep);
  promptCollection();
}

for (const [part, { done }] of inlets) done.catch(() => tell({ type: "damaged", part }));
const bridge = boot();
bridge.then(() => tell({ type: "ready" }), fail);

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("part" in data) return inlets.get(data.part)?.add(data);
  if ("keep" in data) return void release(data.keep);
  tell({ type: "working" });
  bridge
    .then((handle) => tell({ type: "answer", response: handle(data.request, report) }))
    .catch(fail);
});
