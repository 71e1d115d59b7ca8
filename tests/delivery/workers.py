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
    heard = [];
    constructor(...details) {
      super(...details);
      workers.push(this);
      this.addEventListener("message", ({ data }) => this.heard.push(data));
    }
  };
}"""


def spy_on_workers(page, *openings):
    """Lists them in `workers`, with what was `heard` from each. The nth runs the nth opening."""
    page.add_init_script(f"({SPY})({json.dumps(openings)})")


def engine_is(board, state):
    expect(board.find("html")).to_have_attribute("data-engine", state)
