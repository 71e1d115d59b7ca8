// The page's state and commands without a DOM: tabs of one browser, with the real engine.
import "./globals.js";
import { App } from "../../web/src/state/app.ts";
import { showFirst } from "../../web/src/state/first-slot.ts";
import { followRedirect } from "../../web/src/state/opening.ts";
import { Requests } from "../../web/src/state/requests.ts";
import { followStorage } from "../../web/src/state/saving.ts";
import { pressDigit, send } from "../../web/src/state/typing.ts";
import { Settings } from "../../web/src/storage/settings.ts";
import { Store } from "../../web/src/storage/store.ts";
import { ask } from "./engine.js";

let opened = 0;

export class Page {
  heard = [];
  played = [];
  memory = {};

  /** `before` is what the tab remembered, if this is a reload. With `held`, Python waits for `start`. */
  constructor(browser, { query = "", before, held = false, motion = false } = {}) {
    Object.assign(this, { browser, query: new URLSearchParams(query), window: browser.open() });
    const started = new Promise((resolve) => (this.release = resolve));
    const store = new Store(this.window.keeper);
    const tab = {
      id: before?.tab ?? `tab${++opened}`,
      query: () => this.query,
      before: before ?? {},
      isReturning: Boolean(before),
      remember: (change, query = this.query) =>
        Object.assign(this, { query, memory: { ...this.memory, ...change, tab: tab.id } }),
      catchBack() {},
      takeNewId: () => Object.assign(tab, { id: `tab${++opened}` }).remember({}),
      openIds: async () => [...browser.tabs].map((window) => window.tab.id),
    };
    this.app = new App({
      requests: new Requests((...request) => started.then(() => ask(...request)), store),
      tab,
      store,
      settings: new Settings(store),
      language: { follow() {} },
      hasKeeper: () => true,
      askToPersist: async () => true,
      tellHost: ({ type }) => this.heard.push(type),
      followRedirect: (from, answer) => followRedirect(this.app, from, answer),
      reducesMotion: () => !motion,
      feedback: { play: (notes) => this.played.push(notes), vibrate() {}, hush() {} },
      draw() {},
    });
    Object.assign(this.window, { tab, onKeys: (keys) => followStorage(this.app, keys) });
    if (!held) this.start();
    showFirst(this.app);
  }

  start() {
    this.app.engine = { state: "ready" };
    this.app.hosting.toldReady = true;
    this.release();
    return this;
  }

  /** Hears of other tabs' writes, and lets the engine answer all that follows. */
  async settle() {
    for (const hear of this.window.queues.events.splice(0)) hear();
    for (let turn = 0; turn < 4; turn++) await this.app.services.requests.inTurn(async () => {});
    return this;
  }

  /** A new line is Enter. */
  type(keys) {
    for (const key of keys) key === "\n" ? send(this.app) : pressDigit(this.app, key);
    return this;
  }

  close() {
    this.browser.tabs.delete(this.window);
  }

  duplicate(options) {
    return new Page(this.browser, { query: this.query, before: this.memory, ...options });
  }

  reload(options) {
    this.close();
    return this.duplicate(options);
  }

  agree() {
    this.app.dialogs.pop().agreed();
    return this;
  }

  get secret() {
    return JSON.parse(this.app.session.shownSave).setup.secret;
  }

  /** The remark and the notices, in words. */
  get says() {
    return [this.app.remark, ...this.app.notices.values()].map((words) => words?.() ?? "").join("");
  }
}
