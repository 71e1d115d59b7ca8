// Takes the place of the worker that runs Pyodide, and says what web/src/workers/boot.ts would.
// `askCPython` comes from stand_in.py. Requests and answers pass through as text, unread.
window.Worker = class extends EventTarget {
  #terminated = false;

  constructor() {
    super();
    this.addEventListener("message", (event) => this.onmessage?.(event));
  }

  postMessage(message) {
    // The engine is the last part to be delivered.
    if (message.part === "engine" && message.last) this.#tell({ type: "ready" });
    if ("request" in message) this.#answer(message.request);
  }

  terminate() {
    this.#terminated = true;
  }

  async #answer(request) {
    this.#tell({ type: "working" });
    const { shares, response } = await askCPython(request);
    for (const share of shares) this.#tell({ type: "progress", share });
    this.#tell({ type: "answer", response });
  }

  // Each message arrives in a task of its own, as a worker's does, even if a test stops the clock.
  #tell(data) {
    scheduler.postTask(() => {
      if (!this.#terminated) this.dispatchEvent(new MessageEvent("message", { data }));
    });
  }
};
