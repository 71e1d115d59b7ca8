/** The physical keyboard and the clipboard. Digits type wherever focus is, short of a dialog. */
import { asciiDigit } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import {
  askCoach,
  closeHint,
  cycleNote,
  deleteDigit,
  paste,
  send,
  setEntry,
  typeDigit,
} from "../state/commands.ts";
import { t } from "../text/i18n.ts";
import { focus } from "../widgets/focus.ts";

export function listenToKeyboard(app: App): void {
  const boardIsLive = (): boolean => app.dialogs.length === 0 && !app.view.ending;

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // Held down, Enter would go on to press whatever takes the focus next.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const command = boardIsLive() ? commandFor(app, event) : null;
    if (!command) return;
    event.preventDefault();
    if (event.repeat && event.key !== "Backspace") return;
    focus("[data-entry]");
    command();
  });

  document.addEventListener("paste", (event) => {
    if (!boardIsLive()) return;
    event.preventDefault();
    focus("[data-entry]");
    paste(app, event.clipboardData?.getData("text/plain") ?? "");
  });
}

function commandFor(app: App, event: KeyboardEvent): (() => void) | null {
  const digit = digitOf(event);
  if (digit) return app.noting ? () => note(app, digit) : () => typeDigit(app, digit);
  if (event.key === "Backspace" || event.key === "Delete") return () => deleteDigit(app);
  if (event.key === "Escape") return () => stepBack(app);
  if (event.key === "Enter") {
    if (event.target instanceof Element && event.target.closest("button, a, select")) return null;
    if (app.noting) return () => setNoting(app, false);
    // The second of two quick Enters finds the entry empty, and deserves no scolding.
    return app.session.entry || !app.view.sent.length ? () => send(app) : () => {};
  }
  if (!app.settings.letterKeys || app.view.phase !== "play") return null;
  if (isLetter(event, "n")) return () => setNoting(app, !app.noting);
  return isLetter(event, "h") ? () => askCoach(app, "hint") : null;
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

function note(app: App, digit: string): void {
  cycleNote(app, digit);
  app.announcement = t(`note.${app.view.notes[Number(digit)]}`, { digit });
  app.draw();
}

function setNoting(app: App, noting: boolean): void {
  app.noting = noting;
  app.say();
}

function stepBack(app: App): void {
  if (app.noting) {
    setNoting(app, false);
  } else if (app.session.coaching.hint || app.session.coaching.suggestion) {
    closeHint(app);
  } else {
    setEntry(app, "");
  }
}
