/** Keeps the screen awake while the player thinks, where the browser allows. */

const AWAKE_MS = 5 * 60_000;

/** Only Chromium has this, and only Chromium logs an error when a frame asks without leave. */
interface DocumentWithPolicy extends Document {
  featurePolicy?: { allowsFeature(name: string): boolean };
}

/** Gives null if the browser has no such lock, or refuses, as it may on a low battery. */
async function requestLock(): Promise<WakeLockSentinel | null> {
  const { featurePolicy }: DocumentWithPolicy = document;
  if (featurePolicy?.allowsFeature("screen-wake-lock") === false) return null;
  try {
    return await navigator.wakeLock.request("screen");
  } catch {
    return null;
  }
}

/** Returns a function to call whenever `isInPlay` may have changed. */
export function keepScreenAwake(isInPlay: () => boolean): () => void {
  /** The request, so that a lock that is still on its way is neither asked for twice nor lost. */
  let asked: Promise<WakeLockSentinel | null> | null = null;
  /** Refused, or taken back by the browser. Only an input asks again, and not every drawing. */
  let isLost = false;
  /** By the date as well as the timer, which stands still while the device sleeps. */
  let awakeUntil = 0;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  async function take(): Promise<void> {
    const request = requestLock();
    asked = request;
    const lose = (): void => {
      if (asked === request) isLost = true;
    };
    const lock = await request;
    if (lock) lock.addEventListener("release", lose);
    else lose();
  }

  function release(): void {
    void asked?.then((lock) => lock?.release());
    asked = null;
    isLost = false;
  }

  function follow(): void {
    const isWanted = isInPlay() && !document.hidden && Date.now() < awakeUntil;
    if (!isWanted) release();
    else if (!asked) void take();
  }

  function goIdle(): void {
    awakeUntil = 0;
    follow();
  }

  function hearInput(): void {
    awakeUntil = Date.now() + AWAKE_MS;
    clearTimeout(idleTimer);
    idleTimer = setTimeout(goIdle, AWAKE_MS);
    if (isLost) release();
    follow();
  }

  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, hearInput, { capture: true });
  }
  document.addEventListener("visibilitychange", follow);
  return follow;
}
