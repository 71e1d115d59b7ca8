/** Joins the parts: storage, the engine, the host, the board and the keyboard. */
import { requested } from "./address.ts";
import { App } from "./app.ts";
import { boardDrawer } from "./board/board.ts";
import { bridgeTo } from "./bridge.ts";
import { options } from "./build.ts";
import { connectHost } from "./host.ts";
import { bestLanguage } from "./i18n.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { type EngineStatus, startEngine } from "./runtime/engine.ts";
import { History } from "./storage/history.ts";
import { Settings } from "./storage/settings.ts";
import { Store } from "./storage/store.ts";

const store = new Store(options.namespace);
const history = new History(store);
const settings = new Settings(store);
const { language, theme, level } = requested();
settings.impose({ language, theme, level });

const ask = bridgeTo((request) => engine.call(request));
const app: App = new App(
  { ask, store, history, settings },
  { draw: () => draw(), report: (event) => host.announce(event) },
);
const draw = boardDrawer(app, () => engine.retry());

let hostKeepsSaves = false;
const host = connectHost({
  hasStorage: store.hasStorage,
  onLanguage: (code) => impose({ language: bestLanguage([code]) }),
  onTheme: (theme) => impose({ theme }),
  onRestore(entries) {
    hostKeepsSaves = true;
    app.notices.delete("unsaved");
    store.write(entries);
    app.restart();
  },
});

function impose(values: object): void {
  settings.impose(values);
  app.reread();
}

let warned = false;
store.listener = {
  changed(key) {
    if (key?.startsWith("history:")) history.mend(key);
    else if (key === null || key === "settings" || key === `game:${app.table.slot}`) app.reread();
  },
  written(stored) {
    if (!store.hasStorage) host.keep(store.unstored());
    if (stored) app.notices.delete("unsaved");
    // Not before a game is open: by then a host that keeps saves has said so.
    else if (!warned && !hostKeepsSaves && app.view.id) {
      warned = true;
      app.notices.add("unsaved");
    }
  },
};

let announced = false;
async function follow(status: EngineStatus): Promise<void> {
  // Ready means playable, so it waits its turn behind the opening of the game.
  await (status.state === "ready" ? ask("ping") : null);
  app.engine = status;
  app.draw();
  if (status.state !== "ready") return;
  app.warm();
  if (!announced) host.announce({ type: "ready" });
  announced = true;
}

const engine = startEngine((status) => void follow(status));
listenToKeyboard(app);
app.show({});
// Keeps the time to the next daily true, and notices midnight.
setInterval(() => app.view.day && app.draw(), 20_000);
