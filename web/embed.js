/*! Bulls and Cows in one tag (MIT licence): <script src="embed.js" data-src="bullscows.html"> */
(() => {
  const ENVELOPE = { protocol: "bullscows", version: 1 };
  const EVENTS = ["ready", "started", "finished", "break"];
  const SETTINGS = ["language", "theme"];
  const LONGEST_TITLE = 30;
  const READABLE = 4.5;
  const OFFERS = {
    modes: ["solo", "race", "daily", "puzzle", "challenge", "duel"],
    games: ["digits", "colors"],
    lengths: ["3", "4", "5"],
  };
  const GOES_WITH = { practice: "solo", match: "challenge" };
  const REPEATABLE = ["solo", "race", "puzzle", "duel"];
  /** `hardest` is how far from the paper the surface lies on which text is hardest to read. */
  const THEMES = [
    { key: "", paper: "#fcf9f0", weakestInk: "#a8450a", hardest: -0.05 },
    { key: "dark-", paper: "#222c31", weakestInk: "#a9b4b8", hardest: 0.07 },
  ];
  /** Links to other games, "Save a file" and printing each need more than scripts. */
  const SANDBOX =
    "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads allow-modals";

  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement)) return;
  const tag = script.dataset;
  const address = tag.src
    ? new URL(tag.src, document.baseURI)
    : new URL("bullscows.html", script.src);
  const isFile = location.protocol === "file:";
  const prefix = `bullscows-host:${tag.name ?? address.host + address.pathname}|`;

  /** @param {string} name */
  const given = (name) => script.getAttribute(`data-${name}`)?.trim();

  /**
   * @param {string} name
   * @param {string} needs
   */
  const refuse = (name, needs) => {
    console.warn(`Bulls and Cows ignores data-${name}="${given(name)}". It needs ${needs}.`);
    return undefined;
  };

  // The title, the colours and the offers are checked as in bullscows/builder/brand.py.

  function title() {
    const text = given("game-title")?.replace(/\s+/g, " ");
    if (text === undefined || (text && [...text].length <= LONGEST_TITLE)) return text;
    return refuse("game-title", `1 to ${LONGEST_TITLE} characters`);
  }

  /** @param {string} colour */
  const rgbOf = (colour) =>
    (colour.match(colour[4] ? /\w\w/g : /\w/g) ?? []).map((hex) =>
      Number.parseInt(hex.padEnd(2, hex), 16),
    );

  /**
   * Towards white, or by a negative share towards black.
   * @param {number[]} colour
   * @param {number} share
   */
  const shaded = (colour, share) =>
    colour.map((value) => Math.round(value + share * (share > 0 ? 255 - value : value)));

  /**
   * WCAG's relative luminance, plus its 0.05 for flare.
   * @param {number[]} colour
   */
  function light(colour) {
    const [red = 0, green = 0, blue = 0] = colour.map((value) =>
      value > 10 ? ((value / 255 + 0.055) / 1.055) ** 2.4 : value / 3294.6,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }

  /**
   * @param {string} name
   * @param {(colour: number[]) => number} contrastOf
   * @param {string} remedy
   */
  function readable(name, contrastOf, remedy) {
    const text = given(name);
    if (text === undefined) return null;
    const contrast = /^#([\da-f]{3}){1,2}$/i.test(text) && contrastOf(rgbOf(text));
    if (contrast && contrast >= READABLE) return rgbOf(text);
    const shown = Math.max(1, Math.floor(Number(contrast) * 10) / 10);
    refuse(
      name,
      contrast
        ? `${remedy}: the contrast would be ${shown}, and must be ${READABLE}`
        : "a colour like #1f4e9e or #06c",
    );
    return null;
  }

  function colours() {
    /** @type {Record<string, number[] | null>} */
    const found = {};
    for (const { key, weakestInk, hardest, ...own } of THEMES) {
      /** @type {(text: number[], paper: number[]) => number} */
      const contrast = (text, paper) =>
        (light(text) / light(shaded(paper, hardest))) ** (key ? 1 : -1);
      const [forPaper, forText] = key
        ? ["a darker colour", "a lighter colour"]
        : ["a lighter colour", "a darker colour"];
      const paper = readable(
        `${key}paper`,
        (colour) => contrast(rgbOf(weakestInk), colour),
        forPaper,
      );
      const under = paper ?? rgbOf(own.paper);
      // With none of its own, the dark theme takes the day's accent, as much lighter as it must be.
      let accent =
        readable(`${key}accent`, (colour) => contrast(colour, under), forText) ?? found.accent;
      while (accent && contrast(accent, under) < READABLE) accent = shaded(accent, 0.05);
      Object.assign(found, { [`${key}paper`]: paper, [`${key}accent`]: accent });
    }
    return Object.entries(found).map(([name, colour]) => [
      name,
      colour && `#${colour.map((value) => value.toString(16).padStart(2, "0")).join("")}`,
    ]);
  }

  /** The modes, games and lengths that are not offered. */
  function leftOut() {
    const offered = new Set(
      Object.entries(OFFERS).flatMap(([name, known]) => {
        const words = given(name)?.split(/[\s,]+/) ?? known;
        if (words.every((word) => known.includes(word))) return words;
        refuse(name, `some of ${known.join(", ")}`);
        return known;
      }),
    );
    if (!offered.has("digits")) offered.delete("daily");
    if (!REPEATABLE.some((mode) => offered.has(mode))) {
      if (offered.has("daily")) {
        offered.delete("colors");
      } else {
        refuse("modes", "something to play: a challenge needs a code, and Color Code has no daily");
        for (const mode of OFFERS.modes)
          if (mode !== "daily" || offered.has("digits")) offered.add(mode);
      }
    }
    const gone = Object.values(OFFERS)
      .flat()
      .filter((word) => !offered.has(word));
    const followers = Object.entries(GOES_WITH).filter(([, leader]) => gone.includes(leader));
    return [...gone, ...followers.map(([mode]) => mode)].join();
  }

  /**
   * Throws unless it is http(s), or a file as this page is. It may be relative to this page.
   * @param {string} text
   */
  function webAddress(text) {
    const url = new URL(text.trim(), document.baseURI);
    if (!/^https?:$/.test(url.protocol) && !(isFile && url.protocol === "file:"))
      throw new TypeError();
    return url;
  }

  /** What this page's own address asks of the game, as a shared link would. */
  function linked() {
    const query = new URLSearchParams(location.search);
    // These names are common, so they are ours only on a page that shared results point to.
    const shared = tag.publicUrl === undefined ? [] : ["mode", "game", "digits"];
    return new URLSearchParams(
      [...query].filter(([name]) => ["challenge", ...shared].includes(name)),
    );
  }

  /** The player may have gone on to another game since, and a reload should show that one. */
  function followedBefore() {
    try {
      const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
        performance.getEntriesByType("navigation")
      );
      return visit?.type !== "navigate" && sessionStorage.getItem(prefix) === `${linked()}`;
    } catch {
      return false;
    }
  }

  function noteFollowed() {
    try {
      if (tag.saves !== "off" && `${linked()}`) sessionStorage.setItem(prefix, `${linked()}`);
    } catch {
      // Nothing is saved then either, so the link is followed again.
    }
  }

  /** Empty means this page, less what a link has added to its address. */
  function publicUrl() {
    if (tag.publicUrl === undefined) return null;
    try {
      const url = webAddress(tag.publicUrl || location.href);
      if (!tag.publicUrl) for (const [name] of linked()) url.searchParams.delete(name);
      return url.protocol === "file:" ? null : url.href;
    } catch {
      return refuse("public-url", "an http(s) address");
    }
  }

  function otherGames() {
    try {
      const games = JSON.parse(tag.otherGames ?? "{}");
      if (Object.getPrototypeOf(games) !== Object.prototype) throw new TypeError();
      const lines = Object.entries(games).map(
        ([name, url]) => `${webAddress(url)} ${name.replace(/\s+/g, " ").trim()}`,
      );
      return lines.join("\n");
    } catch {
      return refuse("other-games", 'JSON like {"Name": "an http(s) address"}');
    }
  }

  /**
   * A bare number is pixels, as on an iframe.
   * @param {string} name
   */
  function size(name) {
    const text = tag[name]?.trim().replace(/^[\d.]+$/, "$&px");
    return !text || CSS.supports(name, text) ? text : refuse(name, "a number or a CSS length");
  }

  // In the address, so that the first paint is already right.
  const parameters = {
    ...Object.fromEntries(colours()),
    "game-title": title(),
    without: leftOut(),
    ...Object.fromEntries(followedBefore() ? [] : linked()),
    "default-lang": tag.language,
    "default-theme": tag.theme,
    "public-url": publicUrl(),
    "other-games": tag.otherGames && otherGames(),
    saves: tag.saves === "host" && "host",
  };
  for (const [name, value] of Object.entries(parameters))
    if (value) address.searchParams.set(name, value);

  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", tag.sandbox ?? SANDBOX);
  // A sandboxed frame has no origin that could be named. Browsers warn of a feature that they lack.
  frame.setAttribute("allow", `clipboard-write *${"share" in navigator ? "; web-share *" : ""}`);
  frame.title = tag.title ?? address.searchParams.get("game-title") ?? "Bulls and Cows";
  frame.className = "bullscows";
  frame.src = address.href;
  Object.assign(frame.style, {
    width: size("width") || "100%",
    maxWidth: "100%",
    height: size("height") || "640px",
    border: "0",
  });
  for (const name of SETTINGS) if (tag[name]) frame.dataset[name] = tag[name];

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

  const isPaused = () => frame.dataset.paused !== undefined;

  /** A game that has only just loaded, or loaded again, knows of no pause. */
  function repeatPause() {
    if (isPaused()) post({ type: "pause" });
  }

  function restore() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    known = new Map(keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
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
    for (const key of known?.keys() ?? [])
      if (!next.has(key)) localStorage.removeItem(prefix + key);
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
    for (const key of drop) localStorage.removeItem(prefix + key);
    return true;
  }

  /** @param {{type: string, entries?: unknown, id?: number, add?: Record<string, string>, drop?: string[]}} message */
  function keepSaves({ type, entries, id, add = {}, drop = [] }) {
    let kept = false;
    try {
      if (type === "load") restore();
      if (type === "save" && entries && typeof entries === "object") save(entries);
      if (type === "change") kept = change(add, drop);
    } catch (error) {
      console.warn("Bulls and Cows: this page cannot keep the saves.", error);
    }
    if (type === "change") post({ type: "changed", id, kept });
  }

  addEventListener("storage", ({ key, newValue, storageArea }) => {
    if (!known || storageArea !== localStorage || !key?.startsWith(prefix)) return;
    const name = key.slice(prefix.length);
    const [add, drop] = newValue === null ? [{}, [name]] : [{ [name]: newValue }, []];
    post({ type: "update", add, drop });
  });

  addEventListener("message", ({ source, data }) => {
    if (!source || source !== frame.contentWindow) return;
    const { protocol, version, ...message } = data ?? {};
    if (protocol !== ENVELOPE.protocol || version !== ENVELOPE.version) return;
    if (tag.saves !== "off") keepSaves(message);
    if (message.type === "load" || message.type === "ready") repeatPause();
    if (message.type === "ready") {
      changed.forEach(sendSetting);
      noteFollowed();
    }
    if (EVENTS.includes(message.type)) {
      const { type, ...detail } = message;
      frame.dispatchEvent(new CustomEvent(`bullscows:${type}`, { detail, bubbles: true }));
    }
  });

  new MutationObserver((changes) => {
    for (const { attributeName } of changes) {
      const name = String(attributeName).replace("data-", "");
      if (name === "paused") {
        post({ type: isPaused() ? "pause" : "resume" });
      } else {
        changed.add(name);
        sendSetting(name);
      }
    }
  }).observe(frame, { attributeFilter: [...SETTINGS, "paused"].map((name) => `data-${name}`) });
  frame.onload = repeatPause;

  script.after(frame);
})();
