// What the tag passes on, and what the checks make of it. No address here is ever requested.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Script } from "node:vm";
import { HOST_MODES, LENGTHS, MODES } from "../../web/src/engine/contract.ts";
import { GAMES } from "../../web/src/engine/house-rules.ts";
import { BrandCheck } from "../../web/src/platform/brand-checks.ts";
import { publicAddress } from "../../web/src/platform/public-address.ts";

const EMBED = new Script(readFileSync("web/embed.js", "utf8"));
const CATALOGUE = { MODES, HOST_MODES, GAMES, LENGTHS };

function embed(attributes, page = "https://portal.example/play", { canonical, ...globals } = {}) {
  const frame = { style: {}, dataset: {}, contentWindow: {}, setAttribute() {} };
  const listeners = {};
  const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  class HTMLScriptElement {
    dataset = Object.fromEntries(Object.entries(attributes).map(([n, text]) => [camel(n), text]));
    src = "https://portal.example/embed.js";
    getAttribute = (name) => attributes[name.slice("data-".length)];
    after() {}
  }
  EMBED.runInNewContext({
    URL,
    URLSearchParams,
    HTMLScriptElement,
    navigator: {},
    location: new URL(page),
    document: {
      currentScript: new HTMLScriptElement(),
      createElement: () => frame,
      querySelector: () => canonical,
      baseURI: page,
    },
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    MutationObserver: class {
      observe() {}
    },
    ...globals,
  });
  const hear = (message) =>
    listeners.message({
      source: frame.contentWindow,
      data: { protocol: "bullscows", version: 1, ...message },
    });
  return { parameters: Object.fromEntries(new URL(frame.src).searchParams), frame, hear };
}

/** What one method of the checks returns, then the name of each value that it ignores. */
function checked(method, given, built = {}, ...more) {
  const names = [];
  const usable = new BrandCheck(given, built, ({ name }) => names.push(name))[method](...more);
  return [JSON.parse(JSON.stringify(usable ?? null)), ...names];
}

/** The released modes, games and lengths that are offered, then the names of the ignored values. */
function offered(given, built) {
  const [{ without }, ...ignored] = checked("offers", given, built, CATALOGUE);
  const released = "solo race puzzle duel daily challenge match practice digits colors 3 4 5";
  const names = released.split(" ").filter((name) => !without.includes(name));
  return [names.join(" "), ...ignored];
}

test("a title is 1 to 30 characters", () => {
  const title = (text, built) => checked("title", { "game-title": text }, built);
  assert.deepEqual(title(" a \n <b> "), ["a <b>"]);
  assert.deepEqual(title("𝟗".repeat(30)), ["𝟗".repeat(30)]);
  assert.deepEqual(title(" "), [null, "game-title"]);
  assert.deepEqual(title("x".repeat(31), { "game-title": "Built" }), ["Built", "game-title"]);
});

test("readable colours are taken, and the dark theme lightens the accent as far as it must", () => {
  const plum = { accent: "#6b2a7a", paper: "#fcf7fd", "dark-accent": "#e2b3ef" };
  assert.deepEqual(checked("colours", plum), [plum]);
  // As an earlier tag worked them out and sends them.
  const blue = { accent: "#0066cc", "dark-accent": "#6ea9e3" };
  assert.deepEqual(checked("colours", blue), [blue]);
  assert.deepEqual(checked("colours", { accent: "#06C" }), [blue]);
  assert.deepEqual(checked("colours", { accent: "#06C" }, plum), [{ ...plum, ...blue }]);
});

test("colours that are unreadable, or are not colours, are ignored", () => {
  for (const given of [
    { accent: "#ffff00", paper: "#202020", "dark-accent": "#000080", "dark-paper": "#ffffff" },
    { accent: "#000000;color:red", paper: "url(x)", "dark-accent": "#ffffff00" },
    { accent: "red", paper: "", "dark-paper": "#12345" },
  ]) {
    const [usable, ...ignored] = checked("colours", given);
    assert.deepEqual([usable, ignored.sort()], [{}, Object.keys(given).sort()]);
  }
  const [paper, accent] = [{ paper: "#eeeeee" }, { accent: "#6a6a6a" }];
  assert.equal(checked("colours", accent)[0].accent, "#6a6a6a");
  assert.deepEqual(checked("colours", { ...paper, ...accent }), [paper, "accent"]);
  assert.deepEqual(checked("colours", paper, accent), [paper, "accent"]);
  assert.deepEqual(checked("colours", { paper: "#000" }, paper), [paper, "paper"]);
});

test("a mode goes with what it needs", () => {
  for (const [given, expected] of [
    [{ modes: "solo, race", lengths: "3,5" }, "solo race practice digits colors 3 5"],
    [{ modes: "daily,challenge" }, "daily challenge match digits 3 4 5"],
    [{ modes: "daily,duel", games: "colors" }, "duel colors 3 4 5"],
    [{ without: "solo,challenge,4,chess" }, "race puzzle duel daily digits colors 3 5"],
    [{ without: "practice,match,digits" }, "solo race puzzle duel challenge colors 3 4 5"],
  ])
    assert.deepEqual(offered(given), [expected]);
  const future = { ...MODES, think: { needs: ["race"] }, drill: { needs: ["solo"] } };
  const [{ without }] = checked("offers", { modes: "solo" }, {}, { ...CATALOGUE, MODES: future });
  assert.deepEqual([without.includes("think"), without.includes("drill")], [true, false]);
});

test("play begins in the first of solo, race, puzzle, duel and daily that is offered", () => {
  const order = ["solo", "race", "puzzle", "duel", "daily"];
  const home = (_, i) => checked("offers", { modes: order.slice(i).join() }, {}, CATALOGUE)[0].home;
  assert.deepEqual(order.map(home), order);
});

test("a frame only narrows its build's offer, and never to nothing", () => {
  const built = { without: "solo,puzzle,duel,colors,5" };
  assert.deepEqual(offered({ modes: "solo,race", lengths: "4,5" }, built), ["race digits 4"]);
  for (const given of [
    ...["solo", "challenge", "race,chess", "match", ""].map((modes) => ({ modes })),
    ...["5", "6"].map((lengths) => ({ lengths })),
    { games: "colors" },
    { without: "race,daily" },
  ])
    assert.deepEqual(offered(given, built), [
      "race daily challenge match digits 3 4",
      ...Object.keys(given),
    ]);
});

test("the tag passes its brand on unchecked", () => {
  const brand = { "game-title": "", accent: "#ff0", "dark-paper": "x", modes: "solo, chess" };
  assert.deepEqual(embed(brand).parameters, brand);
});

const PAGE = "https://portal.example/play";
const sharing = (query, attributes, canonical) =>
  embed({ "public-url": "", ...attributes }, PAGE + query, { canonical }).parameters;

test("a released link to the page is handed on, and is not shared again", () => {
  const challenge = "B".repeat(2000);
  const query = `?challenge=${challenge}&mode=daily`;
  assert.deepEqual(embed({}, PAGE + query).parameters, { challenge });
  assert.deepEqual(sharing(query), {
    challenge,
    mode: "daily",
    "public-url": PAGE,
    "public-page": "host",
  });
});

test("of the page's address, only the canonical one and what the editor names is shared", () => {
  const shared = (...given) => sharing("?sid=SECRET&id=7#top", ...given)["public-url"];
  assert.equal(shared(), PAGE);
  assert.equal(shared({ "keep-params": "id, lang" }), `${PAGE}?id=7`);
  assert.equal(shared({}, { href: `${PAGE}/daily?p=2` }), `${PAGE}/daily?p=2`);
});

test("a session in the page's path is not shared", () => {
  for (const page of [
    "https://portal.example/games/page.html;jsessionid=SECRET",
    "https://portal.example/games;jsessionid=SECRET/page.html",
    "https://portal.example/(S(SECRET))/games/page.html",
  ]) {
    const shared = (url, canonical) =>
      embed({ "public-url": url }, page, { canonical }).parameters["public-url"];
    const plain = "https://portal.example/games/page.html";
    assert.deepEqual([shared(""), shared("", { href: page })], [plain, plain]);
    assert.equal(shared("?id=7"), `${plain}?id=7`);
    assert.equal(publicAddress(page), plain);
  }
});

test("a room without the prefix is the host's", () => {
  assert.equal(sharing("?room=lobby42").room, undefined);
  assert.equal(sharing("?room=lobby42&bc-room=tiger").room, "tiger");
});

test("the host's own parameters stay its own, and the prefixed ones are the game's", () => {
  const query = "?game=pegs&mode=race&day=2027-01-01&bc-game=colors&bc-stop=12";
  for (const attributes of [
    { "keep-params": "game mode" },
    { "public-url": "play?game=pegs&mode=race" },
  ]) {
    assert.deepEqual(sharing(query, attributes), {
      game: "colors",
      stop: "12",
      "public-url": `${PAGE}?game=pegs&mode=race`,
      "public-page": "host",
    });
  }
  assert.equal(sharing("?game=pegs", { src: "bullscows.html?game=colors" }).game, "colors");
});

test("the canonical address gains the challenge, and nothing private", () => {
  const canonical = { href: PAGE };
  assert.equal(sharing("?sid=SECRET&challenge=B12", {}, canonical)["public-url"], PAGE);
  assert.equal(canonical.href, `${PAGE}?challenge=B12`);
});

test("the frame's name follows the game's title, unless the tag gives one", () => {
  for (const [attributes, name] of [
    [{}, "Sayı Bulmaca"],
    [{ title: "Ours" }, "Ours"],
  ]) {
    const { frame, hear } = embed(attributes, undefined, { CustomEvent: class {} });
    frame.dispatchEvent = () => {};
    hear({ type: "status", title: "Sayı Bulmaca" });
    assert.equal(frame.title, name);
  }
});

test("only web addresses are used", () => {
  const games = (text, page) =>
    checked("otherGames", embed({ "other-games": text }, page).parameters, {}, Boolean(page));
  const crates = '{"Crate Push": "/crates"}';
  assert.deepEqual(games(crates), [[["https://portal.example/crates", "Crate Push"]]]);
  assert.deepEqual(games(crates, "file:///play.html"), [[["file:///crates", "Crate Push"]]]);
  const bad = ['{"A": "javascript:x"}', '{"A": "file:///x"}', '{" ": "/x"}', '{"A": 1}'];
  for (const text of [...bad, '["a"]', "null", "{"])
    assert.deepEqual(games(text), [[], "other-games"]);
  const { parameters } = embed({ "public-url": "data:,x" });
  assert.deepEqual(checked("publicUrl", parameters), [null, "public-url"]);
  for (const url of ["/x", "file:///x", "https://", "http://a.example:0", "https://a.example\\@b"])
    assert.deepEqual(checked("publicUrl", { "public-url": url }), [null, "public-url"]);
});

test("the tag remembers a text for each address, until the page comes back", () => {
  const kept = new Map();
  const open = (type, attributes = {}) =>
    embed(attributes, undefined, {
      performance: { getEntriesByType: () => [{ type }] },
      sessionStorage: { getItem: (key) => kept.get(key), setItem: kept.set.bind(kept) },
    });
  for (const state of ["daily", "solo", 7]) open("navigate").hear({ type: "remember", state });
  open("navigate", { saves: "off" }).hear({ type: "remember", state: "race" });
  for (const type of ["reload", "back_forward"]) assert.equal(open(type).frame.name, "solo");
  assert.equal(open("navigate").frame.name, "{}");
  assert.ok(!open("reload", { saves: "off" }).frame.name);
  assert.equal(open("reload", { src: "bullscows.html?mode=daily" }).frame.name, "{}");
});
