/** The physical keyboard and the clipboard. Digits type wherever focus is, short of a dialog. */
import { asciiDigit } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import {
  askCoach,
  closeHint,
  deleteDigit,
  fill,
  paste,
  pickBox,
  pressDigit,
  send,
} from "../state/commands.ts";
import { cursorOf } from "../state/entry.ts";
import { digitsIn } from "../text/symbols.ts";
import { focus } from "../widgets/focus.ts";
import { scrollByKey } from "./scrolling.ts";

const MAY_BE_HELD = ["Backspace", "ArrowLeft", "ArrowRight"];

export function listenToKeyboard(app: App): void {
  const boardIsLive = ({ target }: Event): boolean =>
    app.dialogs.length === 0 &&
    !app.view.ending &&
    !app.paused &&
    !(target instanceof HTMLInputElement);

  document.addEventListener("keydown", (event) => {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.isComposing ||
      event.defaultPrevented
    )
      return;
    // Held down, Enter would go on to press whatever takes the focus next.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    // It would close a dialog that is waiting under the pause.
    if (app.paused && event.key === "Escape") event.preventDefault();
    const command = boardIsLive(event) ? commandFor(app, event) : null;
    if (!command) return scrollByKey(event);
    event.preventDefault();
    if (event.repeat && !MAY_BE_HELD.includes(event.key)) return;
    focus("[data-entry]");
    command();
  });

  document.addEventListener("paste", (event) => {
    if (!boardIsLive(event)) return;
    event.preventDefault();
    focus("[data-entry]");
    paste(app, event.clipboardData?.getData("text/plain") ?? "");
  });
}

function commandFor(app: App, event: KeyboardEvent): (() => void) | null {
  const { key, target } = event;
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  const digit = digitOf(event);
  if (digit) return () => pressDigit(app, digit);
  if (key === "Backspace" || key === "Delete") return () => deleteDigit(app);
  if (key === "Escape") return () => stepBack(app);
  // A list chooses by letters and arrows.
  if (within("select")) return null;
  if (key === "Enter") {
    if (within("button, a, summary")) return null;
    return app.noting ? () => setNoting(app, false) : () => send(app);
  }
  const color = digitsIn(key);
  if (key.length === 1 && color !== key) return () => pressDigit(app, color);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) return () => pickBox(app, cursorOf(app.session) + step);
  if (!app.settings.letterKeys || app.view.phase !== "play") return null;
  if (isLetter(event, "n")) return () => setNoting(app, !app.noting);
  return isLetter(event, "h") && app.view.allowed.includes("hint")
    ? () => askCoach(app, "hint")
    : null;
}

function digitOf({ key, code, shiftKey }: KeyboardEvent): string | null {
  // By position for AZERTY, whose top row needs Shift, and for a numpad without Num Lock.
  const [, block, byPosition] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  return asciiDigit(key) ?? (block === "Digit" && shiftKey ? null : (byPosition ?? null));
}

/** By position on layouts that have no Latin letters. */
function isLetter({ key, code }: KeyboardEvent, letter: string): boolean {
  return /^[a-z]$/i.test(key)
    ? key.toLowerCase() === letter
    : code.toLowerCase() === `key${letter}`;
}

function setNoting(app: App, noting: boolean): void {
  app.notingIn = noting ? app.view.id : undefined;
  app.say();
}

function stepBack(app: App): void {
  if (app.noting) {
    setNoting(app, false);
  } else if (app.coaches) {
    closeHint(app);
  } else {
    fill(app, { entry: "" });
  }
}
