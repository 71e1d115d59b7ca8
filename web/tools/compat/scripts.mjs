// The globals and members that a script uses. Built code has no types, so a member of an unknown
// object is judged by its name: a browser lacks it only if nothing there has a member of that name.
import { parse } from "acorn";
import { full, simple } from "acorn-walk";
import { children, mdn, useOf } from "./support.mjs";

/** @typedef {import("./support.mjs").Use} Use */

/** esbuild lowers syntax to its targets, but embed.js ships as it is written. */
const NEWEST_SYNTAX = 2022;
const GLOBAL_OBJECTS = ["globalThis", "self", "window"];

/** @type {Map<string, import("./support.mjs").Feature[]>} */
const MEMBERS = new Map();
const { builtins } = mdn.javascript;
const owners = [mdn.api, builtins, builtins?.Intl, mdn.webassembly.api];
for (const [, owner] of owners.flatMap(children)) {
  for (const [key, feature] of children(owner)) {
    const name = key.replace(/_static$/, "").replace(/^(.+)_event$/, "on$1");
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
  }
}

/** @param {string} name */
function globalUses(name) {
  const homes = ["javascript.builtins", "api", "api.Window"];
  return homes.flatMap((home) => useOf(`${home}.${name}`)).slice(0, 1);
}

/**
 * @param {string} owner The name before the dot, or "" for any other expression.
 * @param {string} name
 */
function knownMemberUses(owner, name) {
  if (GLOBAL_OBJECTS.includes(owner)) return globalUses(name);
  const paths = [`javascript.builtins.${owner}.${name}`, `api.${owner}.${name}_static`];
  if (owner === "WebAssembly")
    paths.push(`webassembly.api.${name}`, `webassembly.api.${name}_static`);
  if (owner === "navigator") paths.push(`api.Navigator.${name}`);
  if (owner === "document") paths.push(`api.Document.${name}`);
  return paths.flatMap((path) => useOf(path));
}

/** @param {import("acorn").Node} node */
function nameOf(node) {
  return node.type === "Identifier" ? /** @type {import("acorn").Identifier} */ (node).name : "";
}

/**
 * @param {string} text
 * @returns {Use[]}
 */
export function scriptUses(text) {
  /** @type {Use[]} */
  const uses = [];
  /** @type {Set<string>} Members that the script gives its own objects. */
  const own = new Set();
  /** @type {Set<string>} */
  const ofUnknownOwners = new Set();

  /** @type {(owner: string, name: string) => void} */
  function read(owner, name) {
    const known = knownMemberUses(owner, name);
    if (known.length > 0) uses.push(...known);
    else ofUnknownOwners.add(name);
  }

  const program = parse(text, { ecmaVersion: NEWEST_SYNTAX });
  /** @type {Set<string>} The script's variables, which may share a global's name. */
  const declared = new Set();
  simple(program, { Pattern: (node) => declared.add(nameOf(node)) });
  full(program, (node) => {
    if (node.type === "Identifier" && !declared.has(node.name)) uses.push(...globalUses(node.name));
    if (node.type === "MemberExpression" && !node.computed) {
      read(nameOf(node.object), nameOf(node.property));
    }
    if (node.type === "VariableDeclarator" && node.id.type === "ObjectPattern" && node.init) {
      for (const part of node.id.properties) {
        if (part.type === "Property" && !part.computed) read(nameOf(node.init), nameOf(part.key));
      }
    }
    if ("computed" in node && "key" in node && !node.computed) own.add(nameOf(node.key));
  });
  for (const name of ofUnknownOwners) {
    const features = MEMBERS.get(name);
    if (features && !own.has(name)) uses.push({ name: `*.${name}`, features });
  }
  return uses;
}
