/**
 * A list keeps the focus after a choice. The keys are then its own only if the keyboard has led to
 * it: whoever has used the mouse means the next key for the game.
 */
import { focusBoard } from "../widgets/focus.ts";

let pointedAt: EventTarget | null = null;

export function watchLists(isOnBoard: () => boolean): void {
  document.addEventListener("pointerdown", ({ target }) => {
    pointedAt = target instanceof Element ? target.closest("select") : null;
  });
  document.addEventListener("focusout", ({ target }) => {
    // The window too loses the focus to an open list, in some browsers.
    if (target === pointedAt && document.activeElement !== target) pointedAt = null;
  });
  document.addEventListener("change", ({ target }) => {
    if (target === pointedAt && isOnBoard()) focusBoard();
  });
}

/** A list chooses by letters and arrows. */
export function isChoosingByKeys(target: EventTarget | null): boolean {
  const list = target instanceof Element ? target.closest("select") : null;
  return list !== null && list !== pointedAt;
}
