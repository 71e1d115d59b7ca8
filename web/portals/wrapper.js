/*! Bulls and Cows (MIT licence): starts the game on a portal, and passes on what each of the two tells the other. */

/**
 * @typedef {object} Portal
 * @property {() => Promise<unknown>} init
 * @property {() => string | undefined} language
 * @property {(name: string) => string | null} parameter One of the link that led the player here.
 * @property {(parameters: Record<string, string>) => string | Promise<string>} link
 * @property {(hear: (isMuted: boolean) => void) => void} [watchMuting]
 * @property {() => void} loaded
 * @property {() => void} play
 * @property {() => void} stop
 * @property {() => Promise<unknown>} ad Settles when the ad is over, or there is none.
 * @property {boolean} awaitsInput Whether play begins at the player's first key or tap.
 */

(() => {
  const ENVELOPE = { protocol: "bullscows", version: 1 };
  /** An SDK that has not started by then is taken to be blocked. */
  const PATIENCE_MS = 30_000;
  /** A link's parameters, and what keeps them apart from the portal's own. embed.js has the same. */
  const LINKED = ["challenge", "room", "mode", "game", "digits", "day", "stop"];
  const PREFIX = "bc-";

  /**
   * Any call to an SDK may throw, since ad blockers remove or replace it. The game goes on without.
   * @template T
   * @param {() => T} call
   */
  async function attempt(call) {
    try {
      return await call();
    } catch (error) {
      console.warn(error);
      return undefined;
    }
  }

  /**
   * Runs the page's tag, which is in a template so that it waits until now. Gives the game's frame.
   * @param {Portal} portal
   */
  async function addGame(portal) {
    const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));
    const content = document.importNode(template.content, true);
    const tag = /** @type {HTMLScriptElement} */ (content.firstElementChild);
    const query = new URLSearchParams({ links: "host" });
    await attempt(() => {
      for (const name of LINKED) {
        const value = portal.parameter(PREFIX + name);
        if (value) query.set(name, value);
      }
    });
    tag.dataset.src += `?${query}`;
    tag.dataset.language = (await attempt(portal.language)) ?? "";
    await new Promise((done) => {
      tag.onload = done;
      document.querySelector("progress")?.replaceWith(tag);
    });
    return /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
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

  /**
   * Tells the portal when the game is played, and asks it for an ad between games.
   * @param {Portal} portal
   * @param {HTMLIFrameElement} game
   */
  function reportPlay(portal, game) {
    let wantsPlay = false;
    let isPlaying = false;

    function report() {
      const playsNow = wantsPlay && !game.hasAttribute("data-paused");
      if (playsNow !== isPlaying) void attempt(playsNow ? portal.play : portal.stop);
      isPlaying = playsNow;
    }

    on("ready", () => attempt(portal.loaded));
    on("status", ({ playable, touched }) => {
      wantsPlay = Boolean(playable && (touched || !portal.awaitsInput));
      report();
    });
    on("break", async ({ cause }) => {
      // CrazyGames forbids an ad on a navigation button, and no player wants one there.
      if (cause !== "next" || game.hasAttribute("data-paused")) return;
      game.toggleAttribute("data-paused", true);
      report();
      await attempt(portal.ad);
      game.toggleAttribute("data-paused", false);
      game.contentWindow?.focus();
      report();
    });
  }

  /**
   * The portal gives this page the focus, and the keys are the game's.
   * @param {HTMLIFrameElement} game
   */
  function passFocusOn(game) {
    const pass = () => document.hasFocus() && game.contentWindow?.focus();
    addEventListener("focus", () => setTimeout(pass));
    on("ready", pass);
  }

  /**
   * @param {Portal} portal
   * @param {HTMLIFrameElement} game
   */
  function answerForLinks(portal, game) {
    addEventListener("message", async ({ source, data }) => {
      if (source !== game.contentWindow || data?.protocol !== ENVELOPE.protocol) return;
      if (data.type !== "link") return;
      const prefixed = Object.entries(data.parameters).map(([name, text]) => [PREFIX + name, text]);
      const url = await attempt(() => portal.link(Object.fromEntries(prefixed)));
      game.contentWindow?.postMessage({ ...ENVELOPE, type: "linked", id: data.id, url }, "*");
    });
  }

  /**
   * The game waits for the SDK, which brings the saves, the language and a friend's link.
   * @param {Portal} portal
   */
  async function wrapGame(portal) {
    const started = attempt(portal.init);
    await Promise.race([started, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    const game = await addGame(portal);
    reportPlay(portal, game);
    passFocusOn(game);
    answerForLinks(portal, game);
    await started;
    /** @param {boolean} isMuted */
    const mute = (isMuted) => game.toggleAttribute("data-muted", Boolean(isMuted));
    await attempt(() => portal.watchMuting?.(mute));
  }

  Object.assign(globalThis, { wrapGame });
})();
