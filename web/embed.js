/*! Bulls and Cows in one tag (MIT licence): <script src="embed.js" data-src="bullscows.html"> */
(() => {
  const ENVELOPE = { protocol: "bullscows", version: 1 };
  const EVENTS = ["ready", "started", "finished", "break", "status"];
  const SETTINGS = ["language", "theme"];
  /** Attributes of the frame that the page may set, each with its messages for on and off. */
  const SWITCHES = new Map([
    ["paused", { on: "pause", off: "resume" }],
    ["muted", { on: "mute", off: "unmute" }],
  ]);
  /** The game checks these, and says in the console why it ignores one. */
  const BRAND = "game-title accent paper dark-accent dark-paper modes games lengths".split(" ");
  /** Links to other games, "Save a file" and printing each need more than scripts. */
  const SANDBOX =
    "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads allow-modals";

  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement)) return;
  const tag = script.dataset;
  const address = tag.src
    ? new URL(tag.src, document.baseURI)
    : new URL("bullscows.html", script.src);
  const prefix = `bullscows-host:${tag.name ?? address.host + address.pathname}|`;

  /** Shared links put this before the game's parameters, to keep them apart from this page's. */
  const PREFIX = "bc-";
  /** Each with the values that it had in links without the prefix, if there were such links. */
  const LINKED = {
    challenge: /./,
    room: null,
    mode: /^(solo|race|think|think-race|daily|puzzle|duel)$/,
    game: /^(digits|colors)$/,
    digits: /^[345]$/,
    day: null,
    stop: null,
  };
  const query = new URLSearchParams(location.search);
  const keptNames = (tag.keepParams ?? "").split(/[\s,]+/);
  const canonical = /** @type {HTMLLinkElement | null} */ (
    document.querySelector("link[rel=canonical][href]")
  );

  /**
   * Servers that use no cookies put the session in the path, as `;jsessionid=…` or `/(S(…))/`.
   * @param {string} href
   */
  function withoutSession(href) {
    const url = new URL(href);
    url.pathname = url.pathname.replace(/;[^/]*|\/\([A-Z]\([^/]*\)\)/g, "");
    return url;
  }

  /** This page as anyone may see it. Its address may hold a session, so little of it is kept. */
  function ownAddress() {
    const url = withoutSession(canonical?.href ?? location.href.replace(/[?#].*/, ""));
    for (const name of keptNames)
      if (query.has(name)) url.searchParams.set(name, query.get(name) ?? "");
    return url;
  }

  /** Empty means this page. What cannot be read goes on for the game to refuse. */
  function publicUrl() {
    try {
      const base = withoutSession(document.baseURI);
      const url = tag.publicUrl ? new URL(tag.publicUrl, base) : ownAddress();
      // Some sites put whatever was asked for into their canonical address.
      for (const [given] of linked()) url.searchParams.delete(given);
      // A portal that is tried out from a disk has no public address yet.
      return url.protocol === "file:" && location.protocol === "file:" ? "" : url.href;
    } catch {
      return tag.publicUrl ?? "";
    }
  }

  /**
   * What a shared link asks of the game: each parameter's name there, and its name in the game.
   * @returns {[string, string][]}
   */
  function linked() {
    const hosts = new URLSearchParams(tag.publicUrl?.split(/[?#]/)[1]);
    return Object.entries(LINKED).flatMap(([name, values]) => {
      if (query.has(PREFIX + name)) return [[PREFIX + name, name]];
      // These names are common, so they are ours only on a page that shared results point to.
      const mayBeOurs = name === "challenge" || tag.publicUrl !== undefined;
      const isHost = hosts.has(name) || keptNames.includes(name);
      return mayBeOurs && !isHost && values?.test(query.get(name) ?? "") ? [[name, name]] : [];
    });
  }

  /** Addresses may be relative to this page. What cannot be read goes on for the game to refuse. */
  function otherGames() {
    try {
      const games = JSON.parse(tag.otherGames ?? "{}");
      if (Object.getPrototypeOf(games) !== Object.prototype) return tag.otherGames;
      const lines = Object.entries(games).map(
        ([name, url]) => `${new URL(url.trim(), document.baseURI)} ${name.replace(/\s+/g, " ")}`,
      );
      return lines.join("\n");
    } catch {
      return tag.otherGames?.trim().replace(/\s+/g, " ");
    }
  }

  /**
   * A bare number is pixels, as on an iframe.
   * @param {string} name
   */
  function size(name) {
    const text = tag[name]?.trim().replace(/^[\d.]+$/, "$&px");
    if (!text || CSS.supports(name, text)) return text;
    console.warn(`Bulls and Cows ignores ${name}="${tag[name]}". That is not a CSS length.`);
  }

  // In the address, so that the first paint is already right.
  for (const name of BRAND) {
    const text = script.getAttribute(`data-${name}`);
    if (typeof text === "string") address.searchParams.set(name, text.trim());
  }
  const parameters = {
    ...Object.fromEntries(linked().map(([given, name]) => [name, query.get(given)])),
    "default-lang": tag.language,
    "default-theme": tag.theme,
    "public-url": tag.publicUrl !== undefined && publicUrl(),
    "public-page": tag.publicUrl !== undefined && "host",
    "other-games": otherGames(),
    saves: tag.saves === "host" && "host",
  };
  for (const [name, value] of Object.entries(parameters))
    if (value) address.searchParams.set(name, value);

  // A phone's own Share sends the canonical address, so that must name the game that was linked.
  if (canonical && linked().length > 0) {
    const url = new URL(canonical.href);
    for (const [given] of linked()) url.searchParams.set(given, query.get(given) ?? "");
    canonical.href = url.href;
  }

  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", tag.sandbox ?? SANDBOX);
  // A sandboxed frame has no origin that could be named. Browsers warn of a feature that they lack.
  const features = ["clipboard-write"];
  if ("share" in navigator) features.push("web-share");
  if ("wakeLock" in navigator) features.push("screen-wake-lock");
  frame.setAttribute("allow", features.map((feature) => `${feature} *`).join("; "));
  frame.title = tag.title ?? (address.searchParams.get("game-title") || "Bulls and Cows");
  frame.className = "bullscows";
  frame.src = address.href;
  Object.assign(frame.style, {
    width: size("width") || "100%",
    maxWidth: "100%",
    height: size("height") || "640px",
    border: "0",
  });
  for (const name of SETTINGS) if (tag[name]) frame.dataset[name] = tag[name];

  // A reload of this page makes a new frame, which has lost all that it knew about this tab.
  const stateKey = prefix + address.href;
  try {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const state = visit?.type === "navigate" ? null : sessionStorage.getItem(stateKey);
    if (tag.saves !== "off") frame.name = state ?? "{}";
  } catch {
    // Without storage, the game starts as on a new visit.
  }

  /**
   * The saves as the frame last knew them, or null until it has asked for them.
   * @type {Map<string, unknown> | null}
   */
  let known = null;

  /** @param {object} message */
  function post(message) {
    // A sandboxed frame has no origin that could be named.
    frame.contentWindow?.postMessage({ ...ENVELOPE, ...message }, "*");
  }

  /**
   * Settings that the page has changed since the tag. Those on the tag are only defaults.
   * @type {Set<string>}
   */
  const changed = new Set();

  /** @param {string} name */
  function sendSetting(name) {
    if (frame.dataset[name]) post({ type: name, [name]: frame.dataset[name] });
  }

  /** @param {string} name */
  const isOn = (name) => frame.dataset[name] !== undefined;

  /** A game that has only just loaded, or loaded again, knows of no switch and of no listener. */
  function greet() {
    post({ type: "watch" });
    for (const [name, { on }] of SWITCHES) if (isOn(name)) post({ type: on });
  }

  /**
   * With this a portal's wrapper claims its earlier uploads' saves. They stay where they are until
   * the game drops them, since a move would need room and could be cut off.
   */
  const earlierKey = typeof bullscowsEarlierKey === "function" ? bullscowsEarlierKey : null;

  /**
   * The game's key for a key of localStorage, or null if that is somebody else's.
   * @param {string} stored
   */
  function gameKey(stored) {
    if (stored.startsWith(prefix)) return stored.slice(prefix.length);
    return earlierKey?.(stored) ?? null;
  }

  /** @param {string[]} keys The game's. */
  function remove(keys) {
    for (const key of keys) localStorage.removeItem(prefix + key);
    // Listing is slow, and this runs for every key that is typed.
    if (!earlierKey) return;
    const dropped = new Set(keys);
    for (const stored of Object.keys(localStorage)) {
      const key = earlierKey(stored);
      if (key !== null && dropped.has(key)) localStorage.removeItem(stored);
    }
  }

  function restore() {
    const saves = new Map();
    for (const stored of Object.keys(localStorage)) {
      const key = gameKey(stored);
      if (key !== null) saves.set(key, localStorage.getItem(stored));
    }
    known = saves;
    post({ type: "restore", entries: Object.fromEntries(known), changes: true });
  }

  /**
   * For a game that sends its complete set. Writes only what changed, to spare other tabs' games.
   * @param {object} entries
   */
  function save(entries) {
    const next = new Map(Object.entries(entries));
    for (const [key, value] of next) {
      if (typeof value === "string" && value !== known?.get(key)) {
        localStorage.setItem(prefix + key, value);
      }
    }
    // Last, so that a full store never loses a game whose record it could not take.
    remove([...(known?.keys() ?? [])].filter((key) => !next.has(key)));
    known = next;
  }

  /**
   * Adds all or nothing, then drops. Returns whether it did.
   * @param {Record<string, string>} add
   * @param {string[]} drop
   */
  function change(add, drop) {
    const fresh = Object.keys(add).filter((key) => localStorage.getItem(prefix + key) === null);
    try {
      for (const key of fresh) localStorage.setItem(prefix + key, String(add[key]));
    } catch {
      for (const key of fresh) localStorage.removeItem(prefix + key);
      return false;
    }
    remove(drop);
    return true;
  }

  /** @param {{type: string, state?: unknown, entries?: unknown, id?: number, add?: Record<string, string>, drop?: string[]}} message */
  function keepSaves({ type, state, entries, id, add = {}, drop = [] }) {
    let kept = false;
    try {
      if (type === "remember" && typeof state === "string") sessionStorage.setItem(stateKey, state);
      if (type === "load") restore();
      if (type === "save" && entries && typeof entries === "object") save(entries);
      if (type === "change") kept = change(add, drop);
    } catch (error) {
      console.warn("Bulls and Cows: this page cannot keep the saves.", error);
    }
    if (type === "change") post({ type: "changed", id, kept });
  }

  addEventListener("storage", ({ key, newValue, storageArea }) => {
    if (!known || storageArea !== localStorage || key === null) return;
    const name = gameKey(key);
    if (name === null) return;
    const [add, drop] = newValue === null ? [{}, [name]] : [{ [name]: newValue }, []];
    post({ type: "update", add, drop });
  });

  addEventListener("message", ({ source, data }) => {
    if (!source || source !== frame.contentWindow) return;
    const { protocol, version, ...message } = data ?? {};
    if (protocol !== ENVELOPE.protocol || version !== ENVELOPE.version) return;
    if (tag.saves !== "off") keepSaves(message);
    if (message.type === "load" || message.type === "ready") greet();
    if (message.type === "ready") changed.forEach(sendSetting);
    if (message.type === "status" && tag.title === undefined) frame.title = String(message.title);
    if (EVENTS.includes(message.type)) {
      const { type, ...detail } = message;
      frame.dispatchEvent(new CustomEvent(`bullscows:${type}`, { detail, bubbles: true }));
    }
  });

  new MutationObserver((changes) => {
    for (const { attributeName } of changes) {
      const name = String(attributeName).replace("data-", "");
      const messages = SWITCHES.get(name);
      if (messages) {
        post({ type: isOn(name) ? messages.on : messages.off });
      } else {
        changed.add(name);
        sendSetting(name);
      }
    }
  }).observe(frame, {
    attributeFilter: [...SETTINGS, ...SWITCHES.keys()].map((name) => `data-${name}`),
  });
  frame.onload = greet;

  script.after(frame);
})();
