// Answers each line of JSON with one: a locale file parsed, or a message formatted.
// Packages are resolved from the working folder, since an installed builder keeps them in a cache.
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const library = createRequire(join(process.cwd(), "package.json")).resolve("intl-messageformat");
/** @type {typeof import("intl-messageformat")} */
const { IntlMessageFormat } = await import(pathToFileURL(library).href);

/** @typedef {{ message: string, values: Record<string, string | number | Phrase> }} Phrase */

/** @type {(message: string, language: string) => import("intl-messageformat").IntlMessageFormat} */
const read = (message, language) =>
  new IntlMessageFormat(message, language, undefined, { ignoreTag: true });

/** @type {(key: string, message: string, language: string) => unknown} */
function parse(key, message, language) {
  try {
    if (typeof message !== "string") throw new TypeError("not a string");
    return read(message, language).getAst();
  } catch (error) {
    throw new Error(`The message ${key} in ${language}.json is malformed (${error}).`);
  }
}

/** @type {(phrase: Phrase, language: string) => unknown} */
function format({ message, values }, language) {
  const said = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? format(value, language) : value,
  ]);
  return read(message, language).format(Object.fromEntries(said));
}

try {
  for await (const line of createInterface({ input: process.stdin })) {
    const { language, messages, phrase } = JSON.parse(line);
    const answer = phrase
      ? format(phrase, language)
      : Object.fromEntries(
          Object.entries(messages).map(([key, text]) => [key, parse(key, text, language)]),
        );
    console.log(JSON.stringify(answer));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
