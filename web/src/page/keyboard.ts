/** The physical keyboard and the clipboard. With shortcuts on, digits type from anywhere on the board. */
import { asciiDigit } from "../engine/typing.ts";
import type { App } from "../state/app.ts";
import { askCoach, closeHint, showStep } from "../state/coaching.ts";
import { cursorOf } from "../state/entry.ts";
import { goOnInLesson, hasRead } from "../state/lessons.ts";
import { cycleNote, setNoting, undo } from "../state/noting.ts";
import { refuseEarlyTyping } from "../state/passing.ts";
import {
  answer,
  chooseCount,
  chosenClue,
  deleteCount,
  mend,
  takeBack,
  typeCount,
} from "../state/scoring.ts";
import {
  copyGuess,
  deleteDigit,
  fill,
  paste,
  pickBox,
  pressDigit,
  send,
  tapBox,
} from "../state/typing.ts";
import { digitsIn } from "../text/symbols.ts";
import { focusBoard } from "../widgets/focus.ts";
import { isChoosingByKeys, watchLists } from "./lists.ts";
import { scrollByKey } from "./scrolling.ts";

const MAY_BE_HELD = ["Backspace", "ArrowLeft", "ArrowRight"];

export function listenToKeyboard(app: App): void {
  const boardIsInFront = ({ target }: Event): boolean =>
    app.dialogs.length === 0 && !app.paused && !isTextField(target);
  const boardIsLive = (event: Event): boolean => boardIsInFront(event) && !app.view.ending;
  watchLists(() => app.dialogs.length === 0);

  // What a letter means depends on the language, so typing waits for the first drawing, in order.
  const { language } = app.services;
  const whenDrawn = (act: () => void): void =>
    language.current ? act() : void language.ready.then(act);

  const onKey = (event: KeyboardEvent): void => {
    const undoes =
      (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && isLetter(event, "z");
    const undoing = undoes && boardIsInFront(event) && undoCommand(app);
    if (undoing) {
      event.preventDefault();
      undoing(app);
    }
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
    const command = boardIsLive(event) ? commandFor(app, event) : positionCommand(app, event);
    if (!command) {
      scrollByKey(event);
      return;
    }
    event.preventDefault();
    if (event.repeat && !MAY_BE_HELD.includes(event.key)) return;
    focusBoard();
    command();
  };
  document.addEventListener("keydown", (event) => whenDrawn(() => onKey(event)));

  document.addEventListener("paste", (event) => {
    if (!boardIsLive(event) || !hasEntry(app)) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    whenDrawn(() => {
      focusBoard();
      paste(app, text);
    });
  });
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type !== "checkbox";
}

/** Undo is for the notes while the player guesses, and else for the clues that they have given. */
function undoCommand({ view }: App): ((app: App) => void) | null {
  const guesses = !view.ending && (!view.scoring || view.due === "guess");
  if (guesses) return view.allowed.includes("mark") ? undo : null;
  return view.allowed.includes("take_back") ? takeBack : null;
}

function commandFor(app: App, event: KeyboardEvent): (() => void) | null {
  const { key, target } = event;
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  // Speech input sends stray characters, which must do nothing outside the controls that take them.
  if (
    !app.settings.letterKeys &&
    !within("[data-entry], .keypad, [data-keys]") &&
    (key.length === 1 || digitOf(event))
  )
    return null;
  const digit = digitOf(event);
  if (app.view.passing) return digit ? () => refuseEarlyTyping(app) : null;
  if (!hasEntry(app)) {
    const commandOf = app.view.scoring ? clueCommand : lessonCommand;
    return isChoosingByKeys(target) && !digit ? null : commandOf(app, event, within("button, a"));
  }
  if (digit) return () => pressDigit(app, digit);
  if (key === "Backspace" || key === "Delete") return () => deleteDigit(app);
  if (key === "Escape") return () => stepBack(app);
  if (isChoosingByKeys(target)) return null;
  if (key === "Enter") {
    if (within("button, a, summary")) return null;
    return app.noting ? () => setNoting(app, false) : () => send(app);
  }
  const color = digitsIn(key);
  if (key.length === 1 && color !== key) return () => pressDigit(app, color);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) return () => pickBox(app, cursorOf(app.session) + step);
  const inEntry = within("[data-entry]") && entryCommand(app, key);
  if (inEntry) return inEntry;
  if (!app.settings.letterKeys || app.view.phase !== "play" || app.view.scoring?.stuck) return null;
  if (isLetter(event, "n")) return () => setNoting(app, !app.noting);
  return isLetter(event, "h") && app.view.allowed.includes("hint")
    ? () => askCoach(app, "hint")
    : null;
}

function hasEntry({ view }: App): boolean {
  return ["secret", "guess", "tell"].includes(view.due);
}

/** A position is left like the dialog that it stands for. */
function positionCommand(app: App, { key }: KeyboardEvent): (() => void) | null {
  const top = app.dialogs.at(-1);
  return key === "Escape" && top?.name === "position" && !app.paused ? () => app.close(top) : null;
}

/** Digits mark. Once a question is answered, Enter reads on through the argument to the next. */
function lessonCommand(app: App, event: KeyboardEvent, onButton: boolean): (() => void) | null {
  const [digit, isOpen] = [digitOf(event), app.view.due === "choose"];
  if (digit && app.view.allowed.includes("mark")) return () => cycleNote(app, digit);
  if (event.key === "Escape" && isOpen) return () => closeHint(app);
  if (event.key !== "Enter" || onButton || isOpen) return null;
  const { step = -1 } = app.session.coaching;
  return () => (hasRead(app) ? goOnInLesson(app) : showStep(app, step + 1));
}

/** A clue is typed as its two counts, or by adding one at a time with + and −. */
function clueCommand(app: App, event: KeyboardEvent, onButton: boolean): (() => void) | null {
  const { key } = event;
  const mends = app.view.due === "mend";
  if (key === "Enter") return onButton ? null : () => (mends ? mend : answer)(app);
  if (mends) return null;
  const sign = ({ "+": "plus", "-": "minus" } as const)[key];
  if (sign) return () => chooseCount(app, sign, (chosenClue(app)[sign] ?? 0) + 1);
  const digit = digitOf(event);
  if (digit) return () => typeCount(app, digit);
  return ["Backspace", "Delete", "Escape"].includes(key) ? () => deleteCount(app) : null;
}

/** Space is a tap on the picked box. Up and down go through the earlier guesses, and lose no typing. */
function entryCommand(app: App, key: string): (() => void) | null {
  const { session, view } = app;
  if (key === " " && cursorOf(session) < session.entry.length)
    return () => tapBox(app, cursorOf(session));
  const earlier = view.puzzle ? view.rows.map(({ guess }) => guess) : view.sent;
  const at = session.entry ? earlier.indexOf(session.entry) : earlier.length;
  const step = { ArrowUp: -1, ArrowDown: 1 }[key];
  const guess = step && at >= 0 && earlier[at + step];
  return guess ? () => copyGuess(app, guess) : null;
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

function stepBack(app: App): void {
  if (app.noting) {
    setNoting(app, false);
  } else if (app.view.lesson ? app.session.coaching.listing : app.coachIsOpen) {
    closeHint(app);
  } else {
    fill(app, { entry: "" });
  }
}
