/**
 * A second tap on the same spot does nothing, whatever has come to lie under the finger. Only
 * controls inside `[data-repeats]`, and text fields, can be tapped again at once.
 */

const SECOND_TAP_MS = 350;
const SAME_SPOT_PX = 24;
/** If the keys vanish under someone who is typing ahead, their taps count again after this pause. */
const TYPING_PAUSE_MS = 600;

interface Tap {
  time: number;
  x: number;
  y: number;
  repeats: boolean;
  target: EventTarget | null;
}

const repeats = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.closest("[data-repeats], input:is([type=text], [type=password]), textarea") !== null;

export function ignoreSecondTaps(): void {
  let last: Tap | null = null;
  let ignoring = false;
  const ignore = (event: Event): void => {
    event.stopImmediatePropagation();
    // The default of a press is to move the focus, and that of a click to follow a link or label.
    if (event.type !== "pointerdown") event.preventDefault();
  };
  const listen = <Type extends "pointerdown" | "mousedown" | "click">(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });

  listen("pointerdown", (event) => {
    const since = last ? event.timeStamp - last.time : Number.POSITIVE_INFINITY;
    const vanished = last?.repeats && last.target instanceof Node && !last.target.isConnected;
    const typesOn = Boolean(vanished) && since < TYPING_PAUSE_MS && !repeats(event);
    const isNear =
      last && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    ignoring =
      typesOn || Boolean(isNear && since < SECOND_TAP_MS && !(last?.repeats && repeats(event)));
    if (last && typesOn) last.time = event.timeStamp;
    if (ignoring) ignore(event);
  });
  listen("mousedown", (event) => ignoring && ignore(event));
  listen("click", (event) => {
    if (event.detail === 0) return; // From the keyboard.
    if (ignoring) ignore(event);
    else
      last = {
        time: event.timeStamp,
        x: event.clientX,
        y: event.clientY,
        repeats: repeats(event),
        target: event.target,
      };
  });
  // Whoever has typed in between means the next tap.
  addEventListener(
    "keydown",
    () => {
      last = null;
    },
    { capture: true },
  );
}
