// What the board knows before Python starts is what the engine would say.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { standIn, withWaiting } from "../../web/src/engine/early.ts";
import { rulesOf, USUAL } from "../../web/src/engine/house-rules.ts";
import {
  declared,
  isLesson,
  isShared,
  rulesName,
  rulesNamed,
  selectionOf,
  slotOf,
} from "../../web/src/engine/slots.ts";
import { readNumber, refuseDigit } from "../../web/src/engine/typing.ts";
import { ask, dice, selections } from "./engine.js";

const day = "2026-03-14";
const opening = { entries: {}, shown: null, grade: "easy", count: false };

test("pasted text and typed keys are read as Rules.parse reads them", () => {
  for (const { rules, parsed } of JSON.parse(readFileSync(process.env.PARSED, "utf8"))) {
    const view = { rules, sent: [] };
    for (const [text, expected] of parsed) {
      const answer = readNumber(text, view);
      assert.equal(answer.code ?? answer, expected, JSON.stringify([rules, text]));
      if (!/^[0-9]+$/.test(text) || text.length !== rules.digits) continue;
      const typed = [...text].every((key, i) => !refuseDigit(text.slice(0, i), key, view));
      assert.equal(typed, expected === text, text);
    }
  }
});

test("until a challenge is read, any length can be typed and none is claimed", () => {
  const view = standIn(selectionOf("challenge-BCV-J1N-JGT"), false);
  const read = ["12", "123", "12345", "123456"].map((text) => readNumber(text, view));
  assert.deepEqual(
    read.map((answer) => answer.code ?? answer),
    ["bad_length", "123", "12345", "bad_length"],
  );
});

test("slots have the engine's names", async () => {
  for (const selection of [4, 5].flatMap(selections)) {
    const slot = slotOf(selection);
    const { changes, view } = await ask("open_game", { ...opening, slot });
    assert.deepEqual([changes.add[0].name, view.mode], [`game:${slot}`, selection.mode]);
    assert.deepEqual(selectionOf(slot), selection);
  }
});

test("each choice of house rules opens a game with as many numbers as it should", async () => {
  for (const [house, count] of [
    [{}, 4536],
    [{ zero: "anywhere", digits: 3 }, 720],
    [{ zero: "never", digits: 5 }, 15120],
    [{ repeats: true }, 9000],
    [{ zero: "anywhere", repeats: true, digits: 5 }, 100000],
    [{ game: "colors", zero: "anywhere", digits: 5 }, 1296],
    [{ game: "colors", colors: 8, colorRepeats: false, pegs: 3 }, 336],
  ]) {
    const chosen = rulesOf({ ...USUAL, ...house });
    const rules = rulesName(chosen);
    const { view } = await ask("open_game", { ...opening, slot: `solo-${rules}` });
    assert.deepEqual([view.rules, rulesNamed(rules)], [chosen, chosen]);
    assert.deepEqual(await ask("count_numbers", { rules }), { count });
  }
});

/** All but what only the engine can know: its id, clues, and what it deals. */
const claimed = ({
  id,
  unknown,
  rows,
  latest,
  attempts,
  grade,
  opponent,
  duel,
  scoring,
  room,
  ...rest
}) => ({
  ...rest,
  scoring: scoring?.seat,
  duel: duel && { ...duel, last_try: null },
  opponent: opponent && { ...opponent, rows: [], left: 0, ...(scoring && { level: null }) },
});

test("a lesson's stand-in claims no length and allows nothing", () => {
  const { unknown, allowed } = standIn(selectionOf("lesson-add"), false);
  assert.deepEqual([unknown, allowed], ["length", []]);
});

for (const selection of selections(5).filter(({ mode }) => !isLesson(mode))) {
  const { mode } = selection;
  test(`a stand-in and its waiting moves are what the engine makes of them: ${mode}`, async () => {
    const { below, pick } = dice(mode.length);
    const slot = slotOf(selection);
    let played = await ask("open_game", { ...opening, slot });
    const blank = standIn(selection, false);
    const { rules, places } = blank.unknown === "length" ? played.view : blank;
    assert.deepEqual(claimed({ ...blank, rules, places }), claimed(played.view));
    const compared = new Set();
    for (let step = 0; step < 120 && !played.view.ending; step++) {
      const number = pick(["12345", "67890", "13579", "24680"]).slice(0, rules.digits);
      const { asked: guess, clues } = played.view.scoring ?? {};
      const [plus, minus] = clues?.[4] ?? [];
      const marks = [
        {
          digit: String(below(10)),
          mark: pick(["in", "out", "none"]),
          place: pick([null, below(rules.digits)]),
        },
      ];
      const command = pick([
        { type: "guess", number },
        ...(guess ? [{ type: "answer", guess, plus, minus }] : []),
        {
          type: "start",
          number: "98765".slice(0, rules.digits),
          level: "easy",
          names: ["Ada", ""],
        },
        { type: "mark", marks },
        { type: pick(["new", "random", "random", "random"]) },
      ]);
      const { view, save } = played;
      const action = {
        command,
        game: view.id,
        seat: view.duel?.turn ?? 0,
        round: view.sent.length,
        at: 1,
        day,
      };
      played = await ask("act", { ...opening, slot, entries: { [`game:${slot}`]: save }, action });
      const [shown, { type }] = [withWaiting(view, command), command];
      if (played.view.ending) break;
      // The board passes no turn: that waits for the engine.
      if (isShared(mode) && (type === "guess" || type === "start"))
        assert.deepEqual([shown.duel, shown.phase], [view.duel, view.phase]);
      else assert.deepEqual(claimed(shown), claimed(played.view));
      if (!played.refusal) compared.add(type);
    }
    const due = ["guess", "mark", "answer"].filter((type) =>
      declared(mode).commands.play.includes(type),
    );
    assert.ok(
      due.every((type) => compared.has(type)),
      `only ${[...compared]} were played`,
    );
  });
}
