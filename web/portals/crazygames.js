/*! Bulls and Cows on CrazyGames (MIT licence). Safari clears a frame's storage, so the SDK keeps the saves. */
(() => {
  const ENVELOPE = { protocol: "bullscows", version: 1 };
  /** The SDK cannot list its keys, so all the saves are one item. */
  const ITEM = "bullscows";
  /** Where embed.js kept them for a wrapper without this file. */
  const OLD_PREFIX = `bullscows-host:${location.host}${new URL("bullscows.html", location.href).pathname}|`;

  const started = wrapGame({
    init: () => CrazyGames.SDK.init().then(() => CrazyGames.SDK.game.loadingStart()),
    loaded: () => CrazyGames.SDK.game.loadingStop(),
    play: () => CrazyGames.SDK.game.gameplayStart(),
    stop: () => CrazyGames.SDK.game.gameplayStop(),
    ad: () =>
      new Promise((done) =>
        CrazyGames.SDK.ad.requestAd("midgame", { adFinished: done, adError: done }),
      ),
    awaitsInput: false,
  });

  /** An SDK that is blocked, or has its data module switched off, throws. */
  function storage() {
    try {
      CrazyGames.SDK.data.getItem(ITEM);
      return CrazyGames.SDK.data;
    } catch {
      return localStorage;
    }
  }

  function oldSaves() {
    try {
      const own = Object.entries(localStorage).filter(([key]) => key.startsWith(OLD_PREFIX));
      return Object.fromEntries(own.map(([key, text]) => [key.slice(OLD_PREFIX.length), text]));
    } catch {
      return {};
    }
  }

  /**
   * Read afresh for each change, since another tab may have made one.
   * @returns {Record<string, string>}
   */
  const read = () => JSON.parse(storage().getItem(ITEM) ?? "null") ?? oldSaves();

  /** @param {{add: Record<string, string>, drop: string[]}} message */
  function change({ add, drop }) {
    try {
      const entries = { ...read(), ...add };
      for (const key of drop) delete entries[key];
      storage().setItem(ITEM, JSON.stringify(entries));
      return true;
    } catch {
      return false;
    }
  }

  addEventListener("message", async ({ source, data }) => {
    const game = document.querySelector("iframe")?.contentWindow;
    if (!game || source !== game || data?.protocol !== ENVELOPE.protocol) return;
    await started;
    /** @param {object} message */
    const post = (message) => game.postMessage({ ...ENVELOPE, ...message }, "*");
    if (data.type === "load") post({ type: "restore", entries: read(), changes: true });
    if (data.type === "change") post({ type: "changed", id: data.id, kept: change(data) });
  });
})();
