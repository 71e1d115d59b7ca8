/** Draws the whole page from the state, and looks after focus and scrolling when it changes. */
import { render } from "preact";
import { Board } from "../board/board.tsx";
import { scrollSheet } from "../board/scroll.ts";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { hasColors } from "../engine/house-rules.ts";
import type { App } from "../state/app.ts";
import { watchForBreak } from "../state/hosting.ts";
import { fetchLanguage, setColors, setLanguage, t } from "../text/i18n.ts";
import { focusBoard } from "../widgets/focus.ts";

export function pageDrawer(app: App): () => void {
  const root = document.getElementById("board") ?? document.body;

  // After a tap, Enter must send the guess and not press the tapped button again. So the focus
  // moves before a dialog opens, which gives it back there, and again after one has closed.
  const afterTap = (event: MouseEvent): void => {
    const pressed = event
      .composedPath()
      .some((node) => node instanceof HTMLButtonElement || node instanceof HTMLDialogElement);
    if (pressed && event.detail > 0 && app.dialogs.length === 0) focusBoard();
  };
  root.addEventListener("click", afterTap, { capture: true });
  root.addEventListener("click", afterTap);
  addEventListener("resize", () => scrollSheet(root));

  const draw = (): void => {
    watchForBreak(app);
    applySettings(app);
    const colors = hasColors(app.view.rules);
    setColors(colors);
    Object.assign(document.documentElement.dataset, {
      game: colors ? "colors" : "digits",
      notation: colors ? "pins" : app.settings.notation,
    });
    // English too, since it stands in for any message that a language lacks.
    for (const code of [app.settings.language, "en"])
      void fetchLanguage(code).then((fetched) => fetched && draw());
    document.documentElement.dataset.engine = app.engine.state;
    document.title = t("title");
    document.body.toggleAttribute(
      "data-printing",
      app.dialogs.some(({ name }) => name === "print"),
    );
    const focused = document.activeElement;
    render(
      <>
        <Board app={app} />
        <Dialogs app={app} />
        {app.paused && (
          <p class="paused" role="alert">
            {t("paused")}
          </p>
        )}
      </>,
      root,
    );
    // Focus is only ever handed on, never taken: the page may be a guest in a frame.
    const lost = focused && !focused.isConnected && document.activeElement === document.body;
    if (lost && document.hasFocus()) focusBoard();
    scrollSheet(root);
  };
  return draw;
}

function applySettings(app: App): void {
  const { language, notation, theme } = app.settings;
  document.documentElement.lang = setLanguage(language, notation);
  document.documentElement.dataset.theme = theme;
}
