// Color Code's wording, in every language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { locales } from "../../web/src/platform/build.ts";
import { setColors, setLanguage, t } from "../../web/src/text/i18n.ts";
import { digitsIn, spelled, written } from "../../web/src/text/symbols.ts";

/** Color Code has no daily, lessons, paste box or zero, and one message names the other game. */
const NEVER_SHOWN =
  /^(colors\.words|other_game|daily\.|mode\.daily|next\.daily|lesson\.|paste\.|zero\.|paper\.zero|help\.(origin|strategy|size$))|leading_zero|zero_first|@/;

function inColors(language) {
  setLanguage(language, "letters");
  setColors(true);
}

for (const [language, messages] of Object.entries(locales)) {
  test(`no sentence speaks of digits or numbers: ${language}`, () => {
    inColors(language);
    const words = new RegExp(messages["colors.never"], "iu");
    const keys = Object.keys(messages).filter(
      (key) => !NEVER_SHOWN.test(key) && key !== "colors.never",
    );
    const said = (key) =>
      [1, 2, 5].map((count) => t(key, { count }).replace(/\{\w+\}/g, "")).join(" ");
    assert.deepEqual(
      keys.filter((key) => words.test(said(key))).map((key) => `${key}: ${t(key)}`),
      [],
    );
    setColors(false);
    assert.ok(keys.filter((key) => words.test(said(key))).length > 50);
  });

  test(`each colour has a name and a letter that is no other key: ${language}`, () => {
    inColors(language);
    const letters = written("12345678");
    assert.equal(new Set(`${letters}NH`).size, 10);
    assert.equal(digitsIn(letters.toLowerCase()), "12345678");
    assert.equal(new Set(spelled("12345678").match(/\p{L}+/gu)).size, 8);
  });
}

test("a swap keeps the capital, and leaves placeholders and their values alone", () => {
  inColors("en");
  assert.equal(t("digits"), "Pegs");
  assert.equal(t("error.too_short", { digits: "number" }), "Too short: the code has number pegs.");
});
