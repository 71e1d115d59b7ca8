// Color Code's wording, in every language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { factSentence } from "../../web/src/text/facts.ts";
import { t } from "../../web/src/text/i18n.ts";
import { digitsIn, spelled, written } from "../../web/src/text/symbols.ts";
import { locales, plain, speak } from "./wording.js";

for (const language of Object.keys(locales)) {
  test(`each colour has a name and a letter that is no other key: ${language}`, () => {
    speak(language, "colors");
    const letters = written("12345678");
    assert.equal(new Set(`${letters}NH`).size, 10);
    assert.equal(digitsIn(letters.toLowerCase()), "12345678");
    assert.equal(new Set(spelled("12345678").match(/\p{L}+/gu)).size, 8);
  });
}

test("a message is worded for the game, and its values are left alone", () => {
  speak("en", "colors");
  assert.equal(t("digits"), "Pegs");
  assert.equal(t("error.too_short", { digits: "number" }), "Too short: the code has number pegs.");
});

test("a colour in a fact is a peg, and a word before it takes the capital", () => {
  const fact = (digits) => factSentence({ kind: "in", digits, places: [], copies: [], count: 0 });
  speak("es", "colors");
  assert.deepEqual([fact("1"), fact("14")].map(plain), [
    "El [1] está en el secreto.",
    "[1] y [4] están en el secreto.",
  ]);
});
