"""Ways to watch the game's workers, and to make them misbehave."""

import json

from playwright.sync_api import expect

CONTROLLED = "() => navigator.serviceWorker.controller"
STORED = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url).sort();
}"""
UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.getRegistration()).update();
  const coming = registration.installing ?? registration.waiting ?? registration.active;
  while (coming && coming.state !== "activated") {
    await new Promise((changed) => { coming.onstatechange = changed; });
  }
}"""
#: For a page from the `bare_site` fixture.
START = """() => new Promise((ready) => {
  window.engine = runtime.startEngine(({ state }) => state === "ready" && ready());
})"""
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
    postMessage(message, ...rest) {
      if (message.request) this.asked.push(JSON.parse(message.request).op);
      super.postMessage(message, ...rest);
    }
  };
}"""


def spy_on_workers(page, *openings):
    """Lists them in `workers`, with `asked`, `heard` and `stopped`. Each runs its opening first."""
    page.add_init_script(f"({SPY})({json.dumps(openings)})")


def wait_until(page, look, holds="Boolean", arg=None):
    """Gives what the async function `look` finds, once `holds(found, arg)`."""
    # `wait_for_function` would take a promise itself for a yes.
    page.evaluate(f"""() => {{
      const watch = (window.watch = {{ found: null }});
      const again = async () => {{
        watch.found = await ({look})();
        if (watch === window.watch) setTimeout(again, 50);
      }};
      again();
    }}""")
    return page.wait_for_function(
        f"arg => watch.found && ({holds})(watch.found, arg) && watch.found", arg=arg
    ).json_value()


def wait_until_stored(page, holds, arg=None):
    """Gives the cache's addresses, once `holds(addresses, arg)`."""
    return wait_until(page, STORED, holds, arg)


def wait_until_kept(page):
    """Until a first visit has stored all that it will. Gives the addresses."""
    page.wait_for_function(CONTROLLED)
    return wait_until_stored(page, "(all) => all.some((url) => url.endsWith('?snapshot'))")


def take_update(page):
    """Until the host's new service worker has taken over.

    Chromium sometimes lets the old one run on for five minutes first, so it is stopped here.
    """
    browser, versions = page.context.new_cdp_session(page), {}

    def stop_the_old_one(event):
        versions.update({version["versionId"]: version for version in event["versions"]})
        if not any(version["status"] == "installed" for version in versions.values()):
            return
        for name, version in list(versions.items()):
            if (version["status"], version["runningStatus"]) == ("activated", "running"):
                browser.send("ServiceWorker.stopWorker", {"versionId": name})

    browser.on("ServiceWorker.workerVersionUpdated", stop_the_old_one)
    browser.send("ServiceWorker.enable")
    page.evaluate(UPDATE)
    browser.remove_listener("ServiceWorker.workerVersionUpdated", stop_the_old_one)


def engine_is(board, state):
    expect(board.find("html")).to_have_attribute("data-engine", state)
