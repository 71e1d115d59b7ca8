// What MDN's compatibility data says about a feature in a browser.
import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {import("@mdn/browser-compat-data").BrowserName} Browser */
/**
 * @typedef {object} Use
 * @property {string} name
 * @property {Feature[]} features What it may mean. A browser needs any one of them.
 * @property {string[]} [prefixes] The prefixes that it is written with, where "" is none.
 */

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {Feature | undefined} feature
 * @returns {[string, Feature][]}
 */
export function children(feature) {
  return Object.entries(feature ?? {}).flatMap(([name, child]) =>
    name === "__compat" ? [] : [[name, /** @type {Feature} */ (child)]],
  );
}

/**
 * The use of the feature at a path such as `css.selectors.has`, or none if MDN has no such entry.
 * @param {string} name
 * @param {string[]} [prefixes]
 * @returns {Use[]}
 */
export function useOf(name, prefixes) {
  /** @type {any} */
  let feature = mdn;
  for (const step of name.split(".")) feature = feature?.[step];
  return feature?.__compat ? [{ name, features: [feature], prefixes }] : [];
}

/**
 * False for "preview", which no release has. MDN writes "≤15" for "15 or earlier".
 * @param {string | false | undefined} release
 * @param {string} version
 */
function hasCome(release, version) {
  if (!release || release === "preview") return false;
  return release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
}

/**
 * Partial support counts, since MDN marks the smallest deviation so.
 * @param {Use} use
 * @param {string} target As esbuild writes it, such as `ios16.4`.
 */
export function isSupported({ features, prefixes = [""] }, target) {
  const [name = "", version = ""] = target.split(/(?<=[a-z])(?=\d)/);
  const browser = /** @type {Browser} */ (name === "ios" ? "safari_ios" : name);
  if (!mdn.browsers[browser]?.releases[version]) throw new Error(`MDN does not know ${target}`);
  return features
    .flatMap((feature) => feature.__compat?.support[browser] ?? [])
    .some(
      (support) =>
        hasCome(support.version_added, version) &&
        !hasCome(support.version_removed, version) &&
        prefixes.includes(support.prefix ?? "") &&
        !support.flags &&
        !support.alternative_name,
    );
}
