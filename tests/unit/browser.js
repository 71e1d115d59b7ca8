// A model of one browser: storage that each tab sees late, and tabs that may sit in a host's page.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { HostKeeper } from "../../web/src/storage/host-keeper.ts";
import { LocalKeeper } from "../../web/src/storage/local-keeper.ts";

export class Browser {
  disk = new Map();
  tabs = new Set();
  full = false;
  overwritten = [];

  /** `embed` is the path of the host's script, if the game is in a frame. */
  open(embed) {
    const tab = new Tab(this, embed);
    this.tabs.add(tab);
    return tab;
  }
}

class Tab {
  /** Queues of things yet to happen. Each keeps its order, but they interleave freely. */
  queues = { events: [], toHost: [], toFrame: [], engine: [] };
  /** Writes that still land before the tab is killed. */
  writesLeft = Number.POSITIVE_INFINITY;
  onKeys = () => {};
  onRestore = () => {};

  constructor(browser, embed) {
    this.browser = browser;
    this.storage = Object.defineProperties(Object.fromEntries(browser.disk), {
      getItem: { value: (key) => this.storage[key] ?? null },
      setItem: { value: (key, text) => this.#write(key, text) },
      removeItem: { value: (key) => this.#write(key, null) },
    });
    this.keeper = embed ? this.#frameIn(embed) : new LocalKeeper(this.storage, "");
    if (!embed) this.hearStorage = ({ key }) => this.onKeys([this.keeper.ours(key)]);
  }

  get dying() {
    return this.writesLeft <= 0;
  }

  #write(key, text) {
    const { disk, tabs, full, overwritten } = this.browser;
    if (this.writesLeft-- <= 0) return;
    if (full && text !== null) throw new Error("QuotaExceededError");
    if (text !== null && disk.has(key) && disk.get(key) !== text) overwritten.push(key);
    if (text === null) disk.delete(key);
    else disk.set(key, text);
    for (const tab of tabs) {
      const see = () =>
        text === null ? delete tab.storage[key] : Object.assign(tab.storage, { [key]: text });
      if (tab === this) see();
      else
        tab.queues.events.push(
          () => see() && tab.hearStorage?.({ key, newValue: text, storageArea: tab.storage }),
        );
    }
  }

  #frameIn(embed) {
    const listeners = {};
    const hear = (message) => {
      const keys = keeper.hear(structuredClone(message), "https://portal.example");
      if (keys) (message.type === "restore" ? this.onRestore : this.onKeys)(keys);
    };
    const contentWindow = {
      postMessage: (message) => this.queues.toFrame.push(() => hear(message)),
    };
    const frame = { contentWindow, style: {}, dataset: {}, setAttribute() {} };
    class HTMLScriptElement {
      dataset = {};
      src = "https://portal.example/embed.js";
      after() {}
      getAttribute() {}
    }
    runInNewContext(readFileSync(embed, "utf8"), {
      URL,
      URLSearchParams,
      HTMLScriptElement,
      console: { warn() {} },
      navigator: {},
      location: new URL("https://portal.example/"),
      localStorage: this.storage,
      document: {
        currentScript: new HTMLScriptElement(),
        createElement: () => frame,
        querySelector: () => null,
      },
      addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
      MutationObserver: class {
        observe() {}
      },
    });
    this.hearStorage = listeners.storage;
    const keeper = new HostKeeper((message) => {
      const data = structuredClone({ protocol: "bullscows", version: 1, ...message });
      this.queues.toHost.push(() => listeners.message({ source: contentWindow, data }));
    });
    return keeper;
  }
}
