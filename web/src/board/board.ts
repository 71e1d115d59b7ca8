/** Draws the whole page from the state, and looks after focus and scrolling when it changes. */
import type { App } from "../app.ts";
import { redrawDialogs } from "../dialogs/dialog.ts";
import { focus, h, patch } from "../dom.ts";
import { fetchLanguage, speak, t } from "../i18n.ts";
import { coachPanel } from "./coach-panel.ts";
import { ending } from "./ending.ts";
import { header } from "./header.ts";
import { keys } from "./keys.ts";
import { notices } from "./notices.ts";
import { placeNotes } from "./place-notes.ts";
import { scrollSheet, sheet } from "./sheet.ts";

export function boardDrawer(app: App, retry: () => void): () => void {
  const root = document.getElementById("board") ?? document.body;
  const settleFocus = (): void => focus("[data-entry], [data-outcome]", root);

  // After a tap, Enter must send the guess and not press the tapped button again.
  root.addEventListener("click", (event) => {
    const pressed = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    if (pressed && event.detail > 0 && !pressed.hasAttribute("aria-haspopup")) settleFocus();
  });
  addEventListener("resize", () => scrollSheet(root));

  let dressedFor = {};
  return () => {
    if (dressedFor !== app.settings) dress(app);
    dressedFor = app.settings;
    document.documentElement.dataset.engine = app.engine.state;
    const focused = document.activeElement;
    patch(root, page(app, retry));
    // Focus is only ever handed on, never taken: the page may be a guest in a frame.
    if (focused && !focused.isConnected && document.hasFocus()) settleFocus();
    scrollSheet(root);
    redrawDialogs();
  };
}

function dress(app: App): void {
  const { language, notation, theme } = app.settings;
  speak(language, notation);
  void fetchLanguage().then((fetched) => fetched && app.reread());
  document.documentElement.lang = language;
  Object.assign(document.documentElement.dataset, { theme, notation });
  document.title = t("title");
}

function page(app: App, retry: () => void): HTMLElement {
  const { view } = app;
  const coach = coachPanel(app);
  const wantsPlaces = app.settings.placeNotes || app.placesShownIn === view.id;
  return h(
    "div",
    { class: "board" },
    header(app),
    h(
      "main",
      {},
      h(
        "div",
        { class: "desk", "data-key": "desk" },
        notices(app, retry),
        sheet(app),
        h("div", { "data-key": "coach", class: "coach-slot", "aria-live": "polite" }, coach),
        !coach && wantsPlaces && view.phase === "play" && placeNotes(app),
      ),
      view.ending ? ending(app, view.ending) : keys(app),
      h("p", { class: "unseen", role: "status", "data-announcer": "" }, app.announcement),
    ),
  );
}
