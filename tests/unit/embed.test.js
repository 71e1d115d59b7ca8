// What the tag makes of its attributes. No address here is ever requested.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Script } from "node:vm";
import { options } from "../../web/src/platform/build.ts";
import { applyPalette } from "../../web/src/platform/palette.ts";

const EMBED = new Script(readFileSync("web/embed.js", "utf8"));
const BRANDS = JSON.parse(readFileSync(process.env.BRANDS, "utf8"));

function embed(attributes, page = "https://portal.example/play") {
  const frame = { style: {}, dataset: {}, setAttribute() {} };
  const warnings = [];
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
    console: { warn: (text) => warnings.push(text) },
    location: new URL(page),
    document: { currentScript: new HTMLScriptElement(), createElement: () => frame, baseURI: page },
    addEventListener() {},
    MutationObserver: class {
      observe() {}
    },
  });
  return { parameters: Object.fromEntries(new URL(frame.src).searchParams), warnings };
}

/** The variables that the game sets for a brand. */
function applied(brand) {
  const set = {};
  const style = { setProperty: (name, value) => Object.assign(set, { [name]: value }) };
  globalThis.document = { documentElement: { style } };
  options.brand = brand;
  applyPalette();
  return set;
}

test("it takes and refuses what the builder does, and the game takes all that they do", () => {
  const refused = BRANDS.filter(([, built]) => !built).length;
  assert.ok(refused > 50 && BRANDS.length - refused > 100);
  for (const [brand, built] of BRANDS) {
    const named = (name) => (name === "title" ? "game-title" : name.replace("_", "-"));
    const { parameters, warnings } = embed(
      Object.fromEntries(Object.entries(brand).map(([name, text]) => [named(name), text])),
    );
    assert.equal(warnings.length > 0, !built, JSON.stringify(brand));
    if (built) assert.deepEqual(parameters, built);
    const colours = Object.keys(parameters).filter((name) => /accent|paper/.test(name));
    assert.equal(Object.keys(applied(parameters)).length, colours.length);
  }
});

test("the game itself drops colours that are unreadable, or are not colours", (t) => {
  t.mock.method(console, "warn", () => {});
  for (const brand of [
    { accent: "#ffff00", paper: "#202020", "dark-accent": "#000080", "dark-paper": "#ffffff" },
    { accent: "#000000;color:red", paper: "url(x)", "dark-accent": "#ffffff00" },
  ])
    assert.deepEqual(applied(brand), {});
  assert.deepEqual(applied({ accent: "#707070", paper: "#e8e8e8" }), { "--own-paper": "#e8e8e8" });
});

test("a link to the page is handed on, and is not shared again", () => {
  const challenge = "B".repeat(2000);
  const page = `https://portal.example/play?id=7&challenge=${challenge}&mode=daily`;
  assert.deepEqual(embed({}, page).parameters, { challenge });
  assert.deepEqual(embed({ "public-url": "" }, page).parameters, {
    challenge,
    mode: "daily",
    "public-url": "https://portal.example/play?id=7",
  });
});

test("only web addresses are passed on", () => {
  const games = (text) => embed({ "other-games": text });
  assert.deepEqual(games('{"Crate Push": "/crates"}').parameters, {
    "other-games": "https://portal.example/crates Crate Push",
  });
  for (const { parameters, warnings } of [
    ...['{"A": "javascript:x"}', '{"A": "file:///x"}', '["a"]', '{"A": 1}', "null", "{"].map(games),
    embed({ "public-url": "data:,x" }),
  ])
    assert.deepEqual([parameters, warnings.length], [{}, 1]);
});
