// The features that a style sheet uses, less those that an enclosing @supports has tested.
import { generate, parse, walk } from "css-tree";
import { children, mdn, useOf } from "./support.mjs";

/** @typedef {import("css-tree").CssNode} CssNode */
/** @typedef {(this: import("css-tree").WalkContext, node: CssNode) => void} Visitor */
/** @typedef {import("./support.mjs").Use} Use */

const PREFIX = /^-(webkit|moz)-/;

/** MDN files some functions under a type, as it does `oklch()` under `color`. */
const FUNCTIONS = new Map([
  ...children(mdn.css.types).flatMap(([type, feature]) =>
    children(feature).map(([name]) => /** @type {const} */ ([name, `css.types.${type}.${name}`])),
  ),
  ...children(mdn.css.types).map(([name]) => /** @type {const} */ ([name, `css.types.${name}`])),
]);

/**
 * @param {CssNode} node
 * @param {import("css-tree").WalkContext} around
 * @returns {Use[]}
 */
function usesOfNode(node, { block, declaration, atrule }) {
  switch (node.type) {
    case "Atrule":
      return useOf(`css.at-rules.${node.name}`);
    case "Feature":
      return useOf(`css.at-rules.media.${node.name}`);
    case "NestingSelector":
      return useOf("css.selectors.nesting");
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A browser's own pseudo-element is written for that browser alone.
      return PREFIX.test(node.name) ? [] : useOf(`css.selectors.${node.name}`);
    case "Declaration": {
      if (atrule?.name === "font-face") return useOf(`css.at-rules.font-face.${node.property}`);
      const plain = node.property.replace(PREFIX, "");
      const prefixes = (block?.children.toArray() ?? [node]).flatMap((other) =>
        other.type === "Declaration" && other.property.replace(PREFIX, "") === plain
          ? [other.property.slice(0, -plain.length)]
          : [],
      );
      const uses = useOf(`css.properties.${plain}`, prefixes);
      return uses.length > 0 ? uses : useOf(`css.properties.${node.property}`);
    }
    case "Identifier":
      return useOf(`css.properties.${declaration?.property}.${node.name}`);
    case "Function":
      return useOf(FUNCTIONS.get(node.name) ?? "");
    case "Dimension":
      return useOf(`css.types.length.${node.unit}`);
    default:
      return [];
  }
}

/**
 * Whether all that a condition names is there when it holds.
 * @param {CssNode} condition
 */
function promises(condition) {
  return !/\b(not|or)\b/.test(generate(condition));
}

/**
 * @param {string} text
 * @returns {Use[]}
 */
export function styleUses(text) {
  /** @type {Use[]} */
  const uses = [];
  /** @type {Set<string>[]} What each enclosing @supports has tested. */
  const guards = [];
  /** @param {CssNode} node */
  const isGuard = (node) => node.type === "Atrule" && node.name === "supports";
  const sheet = parse(text, {
    parseCustomProperty: true,
    onParseError(error, fallback) {
      // With no fallback it is only a trial: the parser goes on to read a nested condition.
      if (fallback) throw error;
    },
  });
  walk(sheet, {
    /** @type {Visitor} */
    enter(node) {
      if (isGuard(node)) guards.push(new Set());
      const condition = this.atrule && isGuard(this.atrule) && this.atrulePrelude;
      for (const use of usesOfNode(node, this)) {
        if (!condition && !guards.some((tested) => tested.has(use.name))) uses.push(use);
        else if (condition && promises(condition)) guards.at(-1)?.add(use.name);
      }
    },
    /** @type {Visitor} */
    leave(node) {
      if (isGuard(node)) guards.pop();
    },
  });
  return uses;
}
