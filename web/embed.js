/*! Bulls and Cows in one tag (MIT licence): <script src="embed.js" data-src="bullscows.html"> */
(() => {
  const ENVELOPE = { protocol: "bullscows", version: 1 };
  const EVENTS = ["ready", "started", "finished"];
  const SETTINGS = ["language", "theme"];

  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement)) return;
  const tag = script.dataset;
  const address = tag.src
    ? new URL(tag.src, document.baseURI)
    : new URL("bullscows.html", script.src);
  const prefix = `bullscows-host:${tag.name ?? address.host + address.pathname}|`;

  // In the address too, so that the first paint is already right.
  if (tag.language) address.searchParams.set("lang", tag.language);
  if (tag.theme) address.searchParams.set("theme", tag.theme);
  if (tag.saves === "host") address.searchParams.set("saves", "host");

  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", tag.sandbox ?? "allow-scripts");
  frame.title = tag.title ?? "Bulls and Cows";
  frame.className = "bullscows";
  frame.src = address.href;
  Object.assign(frame.style, { width: "100%", height: tag.height ?? "640px", border: "0" });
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

  /** @param {string} name */
  function sendSetting(name) {
    if (frame.dataset[name]) post({ type: name, [name]: frame.dataset[name] });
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
    if (message.type === "ready") SETTINGS.forEach(sendSetting);
    if (EVENTS.includes(message.type)) {
      const { type, ...detail } = message;
      frame.dispatchEvent(new CustomEvent(`bullscows:${type}`, { detail, bubbles: true }));
    }
  });

  new MutationObserver((changes) => {
    for (const { attributeName } of changes)
      sendSetting(String(attributeName).replace("data-", ""));
  }).observe(frame, { attributeFilter: SETTINGS.map((name) => `data-${name}`) });

  script.after(frame);
})();
