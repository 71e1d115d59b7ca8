// Finding a language, what stands in for it, and how its fragments are joined.
import assert from "node:assert/strict";
import { test } from "node:test";
import { locales } from "../../web/src/platform/build.ts";
import { factSentence } from "../../web/src/text/coach.ts";
import { bestLanguage, listOf, setColors, setLanguage, t } from "../../web/src/text/i18n.ts";
import { clueSentence } from "../../web/src/text/words.ts";

test("a longer tag finds its language", () => {
  for (const tag of ["zh", "zh-CN", "zh-Hans", "ZH-hans-cn"])
    assert.equal(bestLanguage(["qaa", tag, "en"]), "zh");
});

test("a missing message is English, with English plurals and swaps", () => {
  locales.ja = { close: "閉じる" };
  setLanguage("ja", "signs");
  assert.deepEqual([t("close"), t("guesses", { count: 1 })], ["閉じる", "1 guess"]);
  setColors(true);
  assert.equal(t("digits"), "Pegs");
  setColors(false);
});

test("a language that is on its way lends nothing to English sentences", () => {
  locales.ja = { language: "日本語", path: "ja.bin" };
  assert.equal(setLanguage("ja", "signs"), "en");
  assert.equal(listOf(["1", "2"]), "1 and 2");
});

test("counts take their plural, and never look like a guess", () => {
  setLanguage("ru", "signs");
  const said = [1, 3, 11, 21].map((count) => t("guesses", { count }));
  assert.deepEqual(said, ["1 ход", "3 хода", "11 ходов", "21 ход"]);
  setLanguage("es", "signs");
  assert.equal(t("sheet.left", { count: 4536 }), "4.536 posibles");
});

test("fragments are joined with the language's own punctuation", () => {
  const fact = { kind: "at", digits: "12", places: [0, 1], copies: [], count: 0 };
  setLanguage("zh", "letters");
  assert.equal(factSentence(fact), "1在第一位，2在第二位。");
  assert.doesNotMatch(clueSentence({ guess: "1234", plus: 1, minus: 2 }), /[ ,.:]/);
  setLanguage("en", "letters");
  assert.equal(factSentence(fact), "1 is first and 2 is second.");
});
