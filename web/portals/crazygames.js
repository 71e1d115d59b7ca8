/*! Bulls and Cows on CrazyGames (MIT licence). Its SDK keeps the saves, and syncs those of signed-in players. */
(() => {
  const ENVELOPE = { protocol: "bullscows", version: 1 };
  /** The SDK cannot list its keys, so all the saves are one item. */
  const ITEM = "bullscows";
  /**
   * In the item, the keys that it has taken over, one a line. They are written with the saves, so
   * however a visit ends, a key is either still to be taken or never taken again.
   */
  const TAKEN = "taken-over";

  /** @typedef {{entries: Record<string, string>, taken: string[]}} Item */

  wrapGame({
    init: () => CrazyGames.SDK.init().then(() => CrazyGames.SDK.game.loadingStart()),
    language: () => CrazyGames.SDK.user.systemInfo.locale,
    parameter: (name) => CrazyGames.SDK.game.getInviteParam(name),
    link: (parameters) => CrazyGames.SDK.game.inviteLink(parameters),
    watchMuting(hear) {
      hear(CrazyGames.SDK.game.settings.muteAudio);
      CrazyGames.SDK.game.addSettingsChangeListener(({ muteAudio }) => hear(muteAudio));
    },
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

  /**
   * @param {string | null} text
   * @returns {Item}
   */
  function parseItem(text) {
    const { [TAKEN]: taken, ...entries } = JSON.parse(text ?? "null") ?? {};
    return { entries, taken: taken ? taken.split("\n") : [] };
  }

  /** @param {Item} item */
  const itemText = ({ entries, taken }) =>
    JSON.stringify({ ...entries, [TAKEN]: taken.join("\n") });

  /** Read afresh for each change, since another tab may have made one. */
  const ownItem = () => parseItem(storage().getItem(ITEM));

  /** What was kept while the SDK kept nothing. Empty while that is itself the item in use. */
  function fallbackItem() {
    try {
      const text = localStorage.getItem(ITEM);
      return parseItem(text === storage().getItem(ITEM) ? null : text);
    } catch {
      return parseItem(null);
    }
  }

  /** Each save that embed.js kept for an earlier upload: its key in localStorage, and the game's. */
  function earlierKeys() {
    try {
      return Object.keys(localStorage).flatMap((stored) => {
        const key = bullscowsEarlierKey(stored);
        return key === null ? [] : [{ stored, key }];
      });
    } catch {
      return [];
    }
  }

  /**
   * @param {Record<string, string>} entries
   * @param {string[]} keys
   */
  function without(entries, keys) {
    const unwanted = new Set(keys);
    return Object.fromEntries(Object.entries(entries).filter(([key]) => !unwanted.has(key)));
  }

  /**
   * The saves in localStorage that an item has yet to take over.
   * @param {Item} item
   */
  function leftBehind({ taken }) {
    const earlier = earlierKeys().map(({ stored, key }) => [key, localStorage.getItem(stored)]);
    return without({ ...Object.fromEntries(earlier), ...fallbackItem().entries }, taken);
  }

  /** Frees the room of whatever has been taken over. */
  function clearTaken() {
    const [own, fallback] = [ownItem(), fallbackItem()];
    const taken = new Set([...own.taken, ...fallback.taken]);
    for (const { stored, key } of earlierKeys())
      if (taken.has(key)) localStorage.removeItem(stored);
    const isEmpty = (/** @type {object} */ entries) => Object.keys(entries).length === 0;
    if (!isEmpty(fallback.entries) && isEmpty(without(fallback.entries, own.taken)))
      localStorage.removeItem(ITEM);
  }

  /**
   * Returns whether it was kept.
   * @param {Item} item
   */
  function write(item) {
    try {
      storage().setItem(ITEM, itemText(item));
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Takes over what is left behind in the same write. Where that does not fit it stays behind,
   * and is still read from there.
   * @param {{add: Record<string, string>, drop: string[]}} message
   */
  function change({ add, drop }) {
    try {
      const own = ownItem();
      const left = leftBehind(own);
      const leftKeys = Object.keys(left);
      const alone = {
        entries: without({ ...own.entries, ...add }, drop),
        taken: [...own.taken, ...leftKeys.filter((key) => drop.includes(key))],
      };
      if (leftKeys.length === 0) return write(alone);
      const together = {
        entries: { ...without(left, drop), ...alone.entries },
        taken: [...own.taken, ...leftKeys],
      };
      const kept = write(together) || write(alone);
      // The SDK may store a write some seconds later, so what it took is cleared at the next visit.
      if (storage() === localStorage) clearTaken();
      return kept;
    } catch {
      return false;
    }
  }

  function load() {
    clearTaken();
    const own = ownItem();
    const left = leftBehind(own);
    // At once, since the player may change nothing before Safari clears localStorage.
    if (Object.keys(left).length > 0) change({ add: {}, drop: [] });
    return { ...left, ...own.entries };
  }

  addEventListener("message", ({ source, data }) => {
    const game = document.querySelector("iframe")?.contentWindow;
    if (!game || source !== game || data?.protocol !== ENVELOPE.protocol) return;
    /** @param {object} message */
    const post = (message) => game.postMessage({ ...ENVELOPE, ...message }, "*");
    if (data.type === "load") post({ type: "restore", entries: load(), changes: true });
    if (data.type === "change") post({ type: "changed", id: data.id, kept: change(data) });
  });
})();
