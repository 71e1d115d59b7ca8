// The coach's sentences, for real arguments, in every language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pageLines } from "../../web/src/text/coach.ts";
import { ask, dice } from "./engine.js";
import { locales, plain, speak } from "./wording.js";

const { below } = dice(1);
crypto.getRandomValues = (bytes) => bytes.map(() => below(256));

const proofs = [];
for (const rules of ["3", "4", "4rs123456"])
  for (const grade of ["easy", "medium", "hard", "hard"]) {
    const request = { rules, grade, technique: null, count: 1, resume: 0 };
    proofs.push(...(await ask("worksheet", request)).puzzles[0].solution);
  }

const linesOf = (proof) => proof.steps.flatMap((_, at) => pageLines(proof, at)).map(plain);

for (const language of Object.keys(locales)) {
  test(`every digit is a tile, and every count and place a word: ${language}`, () => {
    speak(language);
    const lines = proofs.flatMap(linesOf);
    assert.ok(lines.length > 200);
    for (const line of lines) assert.doesNotMatch(line.replace(/\[\d+\]/g, "x"), /[\d{}[\]]| {2}/);
  });
}

test("the conclusion comes last", () => {
  speak("en");
  for (const proof of proofs) {
    const last = linesOf(proof).at(-1);
    assert.match(last, /^So /);
    for (const digit of proof.fact.digits) assert.ok(last.includes(`[${digit}]`), last);
  }
});

for (const language of Object.keys(locales)) {
  test(`each term of a sum has a line of its own: ${language}`, () => {
    speak(language);
    const sums = proofs.flatMap((proof) =>
      proof.steps.flatMap((step, at) =>
        step.code.startsWith("sum_") ? { step, lines: pageLines(proof, at).map(plain) } : [],
      ),
    );
    assert.ok(sums.some(({ step }) => step.cited.length > 1));
    for (const { step, lines } of sums) {
      const named = lines.map((line) => `${line.match(/\[\d+\]/g)}`);
      for (const { guess } of step.cited) assert.ok(named.includes(`[${guess}]`), `${lines}`);
    }
  });
}
