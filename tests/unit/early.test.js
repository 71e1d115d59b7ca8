// What the board knows before Python starts is what the engine would say.
import "./globals.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BLANK_VIEWS, RULE_SETS } from "../../web/src/engine/contract.ts";
import { blankView, withWaiting } from "../../web/src/engine/early.ts";
import { rulesName, rulesNamed, rulesOf, USUAL } from "../../web/src/engine/house-rules.ts";
import { houseIn, modeOf } from "../../web/src/engine/slots.ts";
import { readNumber, refuseDigit } from "../../web/src/engine/typing.ts";
import { settingsFor, slotIn } from "../../web/src/storage/settings.ts";
import { ask, dice, slots } from "./engine.js";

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

test("until a friend's code is read, any length can be typed and none is claimed", () => {
  const view = blankView("challenge-BCV-J1N-JGT", false);
  const read = ["12", "123", "12345", "123456"].map((text) => readNumber(text, view));
  assert.deepEqual(
    read.map((answer) => answer.code ?? answer),
    ["bad_length", "123", "12345", "bad_length"],
  );
});

test("slots have the engine's names, and the settings lead back to them", async () => {
  for (const digits of [4, 5])
    for (const slot of slots(digits)) {
      const { changes, view } = await ask("open_game", { ...opening, slot });
      assert.deepEqual([changes.add[0].name, view.mode], [`game:${slot}`, modeOf(slot)]);
      assert.equal(slotIn({ ...USUAL, digits, ...settingsFor(slot) }), slot);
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
    assert.deepEqual([view.size, RULE_SETS[rules].size], [count, count]);
    assert.deepEqual(rulesOf({ ...USUAL, ...houseIn(`solo-${rules}`) }), chosen);
  }
});

/** All but what is dealt, and so known only to the engine. */
function undealt(view) {
  const { id, unknown, rows, latest, grade, room, opponent, scoring, rival, ...rest } = view;
  // Think of a number is dealt with its level.
  const known = rival && scoring && !view.stop ? { ...rival, level: null } : rival;
  return { ...rest, rival: known, hasOpponent: opponent !== null, scoringSeat: scoring?.seat };
}

/** What the board shows of moves that wait. All else stays as the engine last said. */
function listed({ phase, due, allowed, turn, untouched, sent, notes, places, opponent }) {
  return { phase, due, allowed, turn, untouched, sent, notes, places, target: opponent?.target };
}

test("a lesson's blank view claims no length and takes no answer", () => {
  const { unknown, due, lesson } = blankView("lesson-add", false);
  assert.deepEqual([unknown, due, lesson], ["length", "next", null]);
});

const GAMES = slots(5).filter((slot) => modeOf(slot) !== "lesson");

for (const slot of GAMES) {
  test(`a blank view is what the engine deals: ${slot}`, async () => {
    const { view } = await ask("open_game", { ...opening, slot });
    const blank = blankView(slot, false);
    const { rules, size, places, star_line } = blank.unknown === "length" ? view : blank;
    assert.deepEqual(undealt({ ...blank, rules, size, places, star_line }), undealt(view));
  });
}

function someCommand(view, { below, pick }) {
  const { digits } = view.rules;
  const number = pick(["12345", "67890", "13579", "24680"]).slice(0, digits);
  const { asked: guess, clues } = view.scoring ?? {};
  const [plus, minus] = clues?.[4] ?? [];
  const mark = pick(["in", "out", "none"]);
  const marks = [{ digit: String(below(10)), mark, place: pick([null, below(digits)]) }];
  return pick([
    guess
      ? { type: "answer", guess, plus, minus }
      : { type: "enter", number, level: "easy", names: ["Ada", ""] },
    { type: "mark", marks },
    { type: pick(["new", "random", "random", "random"]) },
  ]);
}

for (const slot of GAMES) {
  test(`moves that wait are shown as the engine will play them: ${slot}`, async () => {
    const chance = dice(slot.length);
    let played = await ask("open_game", { ...opening, slot });
    const compared = new Set();
    for (let step = 0; step < 120; step++) {
      const { view, save } = played;
      const command = someCommand(view, chance);
      const { id: game, turn, due } = view;
      const action = { command, game, turn, due, seat: view.duel?.turn ?? 0, at: 1, day };
      played = await ask("act", { ...opening, slot, entries: { [`game:${slot}`]: save }, action });
      if (played.view.ending || played.view.scoring?.stuck) break;
      if (played.refusal) continue;
      const shown = withWaiting(view, command, slot);
      compared.add(command.type);
      if (shown.changesHands) {
        // Whose turn it is waits for the engine.
        const { turn, due } = played.view;
        assert.deepEqual([shown.duel, shown.turn, shown.due], [view.duel, turn, due]);
      } else {
        assert.deepEqual(listed(shown), listed(played.view));
      }
    }
    const { allowed, later, due } = BLANK_VIEWS[modeOf(slot)];
    const offered = [...allowed, ...later.flatMap((turn) => turn.allowed)];
    const expected = due === "answer" ? ["answer"] : ["enter", "mark", "answer"];
    const missing = expected.filter((type) => offered.includes(type) && !compared.has(type));
    assert.deepEqual(missing, []);
  });
}
