"""Ways to watch the game's workers, and to make them misbehave."""

import json

from playwright.sync_api import expect

CONTROLLED = "() => navigator.serviceWorker.controller"
SPY = """(openings) => {
  window.workers = [];
  window.Blob = class extends Blob {
    constructor(parts, options) {
      const isScript = options?.type === "text/javascript";
      super(isScript ? [openings[workers.length] ?? "", ";", ...parts] : parts, options);
    }
  };
  window.Worker = class extends Worker {
    asked = [];
    heard = [];
    stopped = false;
    constructor(...details) {
      super(...details);
      workers.push(this);
      this.addEventListener("message", ({ data }) => this.heard.push(data));
    }
    terminate() {
      this.stopped = true;
      super.terminate();
    }
    postMessage(message) {
      if (message.request) this.asked.push(JSON.parse(message.request).op);
      super.postMessage(message);
    }
  };
}"""


def spy_on_workers(page, *openings):
    """Lists them in `workers`, with `asked`, `heard` and `stopped`. Each runs its opening first."""
    page.add_init_script(f"({SPY})({json.dumps(openings)})")


def engine_is(board, state):
    expect(board.find("html")).to_have_attribute("data-engine", state)
