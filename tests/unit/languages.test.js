// Finding a language, what stands in for it, and how its sentences are made.
import assert from "node:assert/strict";
import { test } from "node:test";
import { factSentence } from "../../web/src/text/facts.ts";
import { bestLanguage, rich, sentences, t } from "../../web/src/text/i18n.ts";
import { clueSentence } from "../../web/src/text/words.ts";
import { plain, speak } from "./wording.js";

test("a longer tag finds its language", () => {
  for (const tag of ["zh", "zh-CN", "zh-Hans", "ZH-hans-cn"])
    assert.equal(bestLanguage(["qaa", tag, "en"]), "zh");
  const tags = [
    "zh-TW",
    "zh-HK",
    "zh_hant",
    "zh-Hans-HK",
    "tr_TR",
    "tr_TR.UTF-8",
    "ko-KR",
    "",
    "<b>",
  ];
  assert.deepEqual(
    tags.map((tag) => bestLanguage([tag])),
    ["zh-Hant", "zh-Hant", "zh-Hant", "zh", "tr", "tr", "ko", undefined, undefined],
  );
});

test("a missing message is English, with English plurals and variants", () => {
  speak("ja", "colors", { close: [{ type: 0, value: "閉じる" }] });
  assert.deepEqual([t("close"), t("guesses", { count: 1 })], ["閉じる", "1 guess"]);
  assert.equal(t("digits"), "Pegs");
});

test("an apostrophe is text, and an element keeps its place among the words", () => {
  speak("en");
  assert.equal(t("duel.guesses", { name: "{Al}" }), "{Al}'s guesses");
  speak("tr");
  const secret = { type: "b" };
  assert.deepEqual(rich("help.example", { secret }), ["Gizli sayı ", secret, " olsun"]);
});

test("ordinals, offsets and quoting outlive the build", () => {
  speak("en", "digits", BUILD_RARER.en);
  assert.deepEqual([t("tries", { count: 3 }), t("tries", { count: 6 })], ["2nd", "{5}"]);
});

test("counts take their plural, and never look like a guess", () => {
  speak("ru");
  const said = [1, 3, 11, 21].map((count) => t("guesses", { count }));
  assert.deepEqual(said, ["1 ход", "3 хода", "11 ходов", "21 ход"]);
  speak("es");
  assert.equal(t("sheet.left", { count: 4536 }), "4.536 posibles");
});

test("a sentence has its language's own punctuation", () => {
  const fact = { kind: "at", digits: "12", places: [0, 1], copies: [], count: 0 };
  speak("zh");
  assert.equal(plain(factSentence(fact)), "[1]在第一位，而且[2]在第二位。");
  assert.equal(sentences("好。", false, "", "对。"), "好。对。");
  assert.doesNotMatch(clueSentence({ guess: "1234", plus: 1, minus: 2 }), /[ ,.:]/);
  speak("en");
  assert.equal(plain(factSentence(fact)), "[1] goes first, and [2] goes second.");
});
