/** Joins the parts: storage, the engine, the host, the page and the keyboard. */
import { bridgeTo } from "./engine/bridge.ts";
import { listenToKeyboard } from "./page/keyboard.ts";
import { pageDrawer } from "./page/page.tsx";
import { ignoreSecondTaps } from "./page/taps.ts";
import { options } from "./platform/build.ts";
import { deviceFeedback } from "./platform/feedback.ts";
import { isFramed, listenToHost, postToHost } from "./platform/host.ts";
import { applyPalette } from "./platform/palette.ts";
import { askToPersist } from "./platform/persistence.ts";
import { thisTab } from "./platform/tab.ts";
import { keepScreenAwake } from "./platform/wake-lock.ts";
import { type EngineStatus, startEngine } from "./runtime/engine.ts";
import { requested } from "./state/address.ts";
import { App } from "./state/app.ts";
import { showFirst } from "./state/first-slot.ts";
import { followCareer } from "./state/history.ts";
import { setMuted, setPaused, tellStatus, watchForBreak } from "./state/hosting.ts";
import { LanguageLoader } from "./state/language.ts";
import { leaveLesson } from "./state/lessons.ts";
import { followDate, reopen, untilGameIsOpen, warm } from "./state/navigation.ts";
import { followRedirect } from "./state/opening.ts";
import { Requests } from "./state/requests.ts";
import { followStorage, watchSaving } from "./state/saving.ts";
import { HostKeeper } from "./storage/host-keeper.ts";
import { LocalKeeper, reachStorage } from "./storage/local-keeper.ts";
import { Settings } from "./storage/settings.ts";
import { Store } from "./storage/store.ts";
import { bestLanguage } from "./text/i18n.ts";

const tab = thisTab();
// A frame whose host keeps the saves never reads its own, so other games never reach that host.
const hostKeepsSaves = isFramed() && tab.query().get("saves") === "host";
const storage = hostKeepsSaves ? null : reachStorage();
const keeper = storage ? new LocalKeeper(storage, options.namespace) : new HostKeeper(postToHost);
const store = new Store(keeper);
const settings = new Settings(store);
const { language, theme, level, grade } = requested(tab.query());
settings.impose({ language, theme, level, grade });

const loader = new LanguageLoader(() => draw());
if (isFramed() && !storage) loader.awaitHost();
loader.follow(settings.read().language);

// Python's megabytes would starve the language, which the first drawing waits for.
const engine = startEngine((status) => void follow(status), loader.ready);
loader.notBefore(engine.headStart);
const app: App = new App({
  requests: new Requests(bridgeTo(engine.call), store),
  tab,
  feedback: deviceFeedback(),
  store,
  settings,
  language: loader,
  hasKeeper: () => keeper instanceof LocalKeeper || keeper.hasHost,
  askToPersist: async () => storage !== null && askToPersist(),
  tellHost: postToHost,
  retryEngine: engine.retry,
  followRedirect: (from, answer) => followRedirect(app, from, answer),
  reducesMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  draw: () => draw(),
});
// A game that was opened before the saves had come would be a new one, in place of the saved one.
if (hostKeepsSaves && keeper instanceof HostKeeper)
  void app.services.requests.inTurn(() => keeper.untilRestored());
const drawPage = pageDrawer(app);
const followPlay = keepScreenAwake(() => !app.view.ending && !app.paused);

function draw(): void {
  drawPage();
  // Afterwards, since one tap may close a question and then end the game.
  queueMicrotask(() => tellStatus(app));
  followPlay();
}

async function follow(status: EngineStatus): Promise<void> {
  // Ready means playable, so it waits for the game.
  await (status.state === "ready" ? untilGameIsOpen(app) : null);
  app.engine = status;
  app.draw();
  if (status.state !== "ready") return;
  warm(app);
  void followCareer(app);
  if (!app.hosting.toldReady) postToHost({ type: "ready" });
  app.hosting.toldReady = true;
  watchForBreak(app);
  tellStatus(app);
  void app.services.requests.inTurn(async () => engine.finishStarting());
}

listenToHost((message, origin) => {
  const { type, language, theme } = message;
  if (type === "language" || type === "theme") {
    settings.impose(
      type === "theme"
        ? { theme }
        : { language: typeof language === "string" && bestLanguage([language]) },
    );
    reopen(app);
  }
  if (type === "watch") {
    app.hosting.watched = true;
    tellStatus(app);
  }
  if (type === "mute" || type === "unmute") setMuted(app, type === "mute");
  if (type === (app.paused ? "resume" : "pause")) setPaused(app, !app.paused);
  const keys = keeper instanceof HostKeeper ? keeper.hear(message, origin) : null;
  if (keys && type === "restore") {
    void store.flush();
    showFirst(app);
    loader.stopAwaitingHost();
  } else if (keys) {
    followStorage(app, keys);
  }
});

addEventListener("storage", ({ key, storageArea }) => {
  if (!(keeper instanceof LocalKeeper) || storageArea !== storage) return;
  if (key !== null) return followStorage(app, [keeper.ours(key) ?? ""]);
  app.sessions.clear();
  showFirst(app);
});

// Afterwards, since a write may come in the middle of a change to the state.
store.onSavingChange = () =>
  queueMicrotask(() => {
    watchSaving(app);
    draw();
  });

/** Keeps the time to the next daily true, and notices midnight. */
function tick(): void {
  followDate(app);
  void followCareer(app);
  if (app.view.day || app.dialogs.length > 0) app.draw();
}
setInterval(tick, 20_000);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return void (store.saving || store.flush());
  // A page that was frozen has missed what other tabs did.
  reopen(app);
  tick();
});

tab.onBack(() => {
  const top = app.dialogs.at(-1);
  const inLesson = app.isInLesson;
  if (top) app.close(top);
  else if (inLesson) leaveLesson(app);
  return top !== undefined || inLesson;
});

// After the game's own listeners, so that a first tap on the menu is not taken for play.
for (const type of ["click", "keydown"]) {
  const touch = (): void => {
    app.hosting.touched = true;
    tellStatus(app);
  };
  addEventListener(type, touch, { once: true });
}

applyPalette();
listenToKeyboard(app);
ignoreSecondTaps();
showFirst(app);
