/*! Bulls and Cows (MIT licence): tells a portal's SDK when the game is played, and asks for ads. */

/**
 * @typedef {object} Portal
 * @property {() => Promise<unknown>} init
 * @property {() => void} loaded
 * @property {() => void} play
 * @property {() => void} stop
 * @property {() => Promise<unknown>} ad Settles when the ad is over, or there is none.
 * @property {boolean} awaitsInput Whether play begins at the player's first key or tap.
 */

/**
 * Returns a promise that the SDK has started or failed to. The game goes on either way.
 * @param {Portal} portal
 */
function wrapGame(portal) {
  const game = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe.bullscows"));
  const started = Promise.resolve().then(portal.init).catch(console.warn);
  /** @param {() => unknown} call */
  const tell = (call) => started.then(call).catch(console.warn);
  let [wantsPlay, playing] = [false, false];

  function report() {
    const now = wantsPlay && !game.hasAttribute("data-paused");
    if (now !== playing) tell(now ? portal.play : portal.stop);
    playing = now;
  }

  /**
   * @param {string} type
   * @param {(detail: Record<string, unknown>) => unknown} hear
   */
  function on(type, hear) {
    addEventListener(`bullscows:${type}`, (event) =>
      hear(/** @type {CustomEvent} */ (event).detail),
    );
  }

  // The portal gives this page the focus, and the keys are the game's.
  const passFocus = () => document.hasFocus() && game.contentWindow?.focus();
  addEventListener("focus", () => setTimeout(passFocus));

  on("ready", () => {
    tell(portal.loaded);
    passFocus();
  });
  on("status", ({ playable, touched }) => {
    wantsPlay = Boolean(playable && (touched || !portal.awaitsInput));
    report();
  });
  on("break", async ({ cause }) => {
    // CrazyGames forbids an ad on a navigation button, and no player wants one there.
    if (cause !== "next" || game.hasAttribute("data-paused")) return;
    game.toggleAttribute("data-paused", true);
    report();
    await tell(portal.ad);
    game.toggleAttribute("data-paused", false);
    game.contentWindow?.focus();
    report();
  });
  return started;
}

Object.assign(globalThis, { wrapGame });
