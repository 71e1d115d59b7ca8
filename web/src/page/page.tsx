/** Draws the whole page from the state, and looks after focus and scrolling when it changes. */
import { render } from "preact";
import { Board } from "../board/board.tsx";
import { scrollSheet } from "../board/scroll.ts";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { hasColors } from "../engine/house-rules.ts";
import { isFramed } from "../platform/host.ts";
import type { App } from "../state/app.ts";
import { setWording, t } from "../text/i18n.ts";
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

  // A paused page is inert, which drops the focus. It comes back once the frame has it again.
  let held: Element | null = null;
  const giveBack = (): void => {
    if (app.paused || !held || !document.hasFocus()) return;
    if (held instanceof HTMLElement) held.focus({ preventScroll: true });
    held = null;
  };
  addEventListener("focus", giveBack);

  const draw = (): void => {
    const { theme, largeText, letterKeys } = app.settings;
    Object.assign(document.documentElement.dataset, { theme, text: largeText ? "large" : "usual" });
    const language = app.services.language.current;
    if (!language) {
      // Not nothing, or the plain rules that follow an empty board would show.
      render(<div aria-busy="true" />, root);
      return;
    }
    const game = hasColors(app.view.rules) ? "colors" : "digits";
    const notation = game === "colors" ? "pins" : app.settings.notation;
    setWording({ language, notation, game });
    // Setting it restyles the whole page, even to the value that it has.
    if (document.documentElement.lang !== language.code)
      document.documentElement.lang = language.code;
    Object.assign(document.documentElement.dataset, { game, notation });
    document.documentElement.dataset.engine = app.engine.state;
    document.title = t("title");
    document.body.toggleAttribute(
      "data-printing",
      app.dialogs.some(({ name }) => name === "print"),
    );
    const focused = document.activeElement;
    if (app.paused) held ??= focused;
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
    giveBack();
    // Focus is only ever handed on, never taken: the page may be a guest in a frame.
    const lost = focused && !focused.isConnected && document.activeElement === document.body;
    // Without shortcuts keys type only from the entry, so a page of its own begins there.
    const idle = !letterKeys && !isFramed() && document.activeElement === document.body;
    if (idle || (lost && document.hasFocus())) focusBoard();
    scrollSheet(root);
  };
  return draw;
}
