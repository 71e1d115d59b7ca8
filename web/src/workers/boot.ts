/**
 * The worker that runs Python. The builder puts `pyodide.asm.js` and `pyodide.js` in front of it,
 * so it loads nothing by itself.
 */

import type { loadPyodide as LoadPyodide, Lockfile, PyodideAPI } from "pyodide";
import type { FromWorker, Part, Plan, ToWorker } from "../runtime/parts.ts";
import { createInlet, type Inlet } from "./inlet.ts";
import { planSnapshot, type Snapshot } from "./snapshot.ts";

declare const loadPyodide: typeof LoadPyodide;
declare const BUILD_LOCK: Lockfile;

type Answer = (request: string) => void;

/** Pyodide wants an absolute address. Nothing is ever requested from it. */
const INDEX_URL = "https://runtime.invalid/";
const WHEEL = "/bullscows.whl";
const BRIDGE = "bullscows.bridge";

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

/** Begun before Pyodide asks for it, so that the browser compiles while Pyodide sets itself up. */
const compiled = WebAssembly.compileStreaming(
  new Response(python.contents, { headers: { "Content-Type": "application/wasm" } }),
);
// Damage upsets the compiler before the checksum shows it, and must not be blamed on the browser.
compiled.catch((error) =>
  python.done.then(
    () => fail(error),
    () => {},
  ),
);

/** Stands in for the network, from which Pyodide expects its two files. */
function standInForFetch(): void {
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? null : library.contents);

  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instantiated = WebAssembly.instantiate(module, imports);
    // When instantiation fails, loadPyodide only logs a warning and never settles.
    instantiated.catch(fail);
    return { module, instance: await instantiated };
  };
}

/** Emscripten compiles a tiny module for each of some hundreds of functions, though few differ. */
function compileEachModuleOnce(): void {
  const made = new Map<string, WebAssembly.Module>();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const key = new Uint8Array(bytes).join();
      const module = made.get(key) ?? new Module(bytes);
      made.set(key, module);
      return module;
    },
  });
}

function importEngine(pyodide: PyodideAPI): void {
  pyodide.pyimport("sys").path.insert(0, WHEEL);
  // What Python makes while starting lives for good, so its collector need never look at it.
  const collector = pyodide.pyimport("gc");
  collector.disable();
  pyodide.pyimport(BRIDGE);
  collector.freeze();
  collector.enable();
}

async function boot({ options, restoring, onStarted, onAnswer }: Snapshot): Promise<Answer> {
  const wheel = new Response(engine.contents).arrayBuffer();
  standInForFetch();
  compileEachModuleOnce();
  if (!restoring) compiled.then(promptCollection, () => {});
  // The page allows little time for restoring, which must not include waiting for a part.
  const fsInit = async () => {
    if (restoring) await Promise.all([restoring, wheel]).then(() => tell({ type: "restoring" }));
  };
  const config = { indexURL: INDEX_URL, lockFileContents: BUILD_LOCK, fsInit };
  const pyodide = await loadPyodide({ ...config, ...options });
  // Files are not part of Python's memory, so a snapshot lacks them.
  pyodide.FS.writeFile(WHEEL, new Uint8Array(await wheel));
  if (!restoring) importEngine(pyodide);
  // Ready comes first, so that the page prepares its request meanwhile.
  tell({ type: "ready" });
  onStarted?.(pyodide);
  const { handle } = pyodide.pyimport(BRIDGE);
  return (request) => {
    tell({ type: "answer", response: handle(request, report) });
    onAnswer?.();
  };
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
  await (await snapshot).release?.(keep);
  promptCollection();
}

for (const [part, { done }] of inlets) done.catch(() => tell({ type: "damaged", part }));
let follow: (plan: Plan) => void;
const snapshot = new Promise<Plan>((resolve) => {
  follow = resolve;
}).then(planSnapshot);
const bridge = snapshot.then(boot);
bridge.catch(fail);

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("addresses" in data) return follow(data);
  if ("part" in data) return inlets.get(data.part)?.add(data);
  if ("keep" in data) return void release(data.keep);
  tell({ type: "working" });
  bridge.then((answer) => answer(data.request)).catch(fail);
});
