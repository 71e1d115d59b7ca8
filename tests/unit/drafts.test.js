// What a tab of the third release left waiting is played by this one.
import "./globals.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { withChecksum } from "../../web/src/storage/checksummed.ts";
import { Browser } from "./browser.js";
import { Page } from "./page.js";

const guesses = (rows) => rows.map(({ guess }) => guess);

/** Plays `keys`, and reloads onto the draft that `draftFor` makes from the game's id. */
async function upgraded(query, keys, draftFor) {
  const page = await new Page(new Browser(), { query }).settle();
  const { app, memory } = await page.type(keys).settle();
  const { store } = app.services;
  const name = `draft:${app.session.slot}`;
  const draft = { entry: "", waiting: [], ...draftFor(app.view.id) };
  const text = withChecksum({ version: 3, tab: memory.tab, contract: "third", draft });
  store.write({ add: [{ name, text }], drop: store.keys(name) });
  return page.reload().settle();
}

function action(game, seat, round, command) {
  return { command, game, seat, round, at: Date.now(), day: "2026-03-14", follows: false };
}

test("a race's secret and its first guesses are played in order, and the entry stays", async () => {
  const { app } = await upgraded("mode=race", "", (game) => ({
    entry: "90",
    typedIn: { game, seat: 0, round: 1, phase: "play" },
    waiting: [
      action(game, 0, 0, { type: "start", number: "5281", level: "easy", names: [] }),
      action(game, 0, 0, { type: "guess", number: "1023" }),
    ],
  }));
  const { opponent, sent } = app.view;
  assert.deepEqual(
    [opponent.target, opponent.level, sent, app.session.entry],
    ["5281", "easy", ["1023"], "90"],
  );
});

test("the second of two players gets their own guess", async () => {
  const { app } = await upgraded("mode=duel", "5281\n4096\n1234\n", (game) => ({
    waiting: [action(game, 1, 0, { type: "guess", number: "5678" })],
  }));
  const { rows, opponent } = app.view;
  assert.deepEqual([guesses(rows), guesses(opponent.rows)], [["1234"], ["5678"]]);
});

test("a player who was reading their clue still is", async () => {
  const { app } = await upgraded("mode=duel", "5281\n4096\n1234\n", (game) => ({
    reading: { game, seat: 0, round: 0 },
  }));
  assert.equal(app.view.reader, 0);
});

test("a half-typed secret is not taken for a guess once the race has begun", async () => {
  const page = await upgraded("mode=race", "5281\n", (game) => ({
    entry: "4096",
    typedIn: { game, seat: 0, round: 0, phase: "setup" },
  }));
  assert.deepEqual([page.app.session.entry, page.app.session.lostSecret], ["", true]);
});

test("marks that were being tried, and the grid that a hint brought, are there again", async () => {
  const marks = [{ digit: "7", mark: "out", place: null }];
  const { app } = await upgraded("", "1023\n", (game) => ({
    pencil: { game, changes: [marks] },
    gridIn: game,
  }));
  assert.deepEqual([app.view.whatIf, app.session.draft.placeNotesIn], [marks, app.view.id]);
});

test("notes that waited to be handed in to a lesson are no fault, and the entry stays", async () => {
  const { app } = await upgraded("", "1023\n", (game) => ({
    entry: "45",
    waiting: [action(game, 0, 1, { type: "hand_in", number: "" })],
  }));
  assert.deepEqual([app.session.entry, app.session.draft.waiting], ["45", []]);
  assert.deepEqual([app.failures.size, app.notices.size, app.remark], [0, 0, null]);
});
