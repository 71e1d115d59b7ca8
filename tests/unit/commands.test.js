// What the player's keys and taps come to, also before Python has started.
import "./globals.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { changeRules, giveUp, newGame } from "../../web/src/state/commands.ts";
import { editPaper } from "../../web/src/state/dialog-commands.ts";
import { cycleNote } from "../../web/src/state/noting.ts";
import { randomSecret } from "../../web/src/state/typing.ts";
import { Browser } from "./browser.js";
import { Page } from "./page.js";

const open = (query, held = false) => new Page(new Browser(), { query, held });

test("a refused key says why and changes nothing", () => {
  for (const [keys, entry, why] of [
    ["0", "", /cannot start with 0/],
    ["11", "1", /1 is already there/],
    ["12\n", "12", /Too short/],
    ["1234\n1234\n", "1234", /already tried 1234/],
  ]) {
    const page = open("", true).type(keys);
    assert.equal(page.app.session.entry, entry);
    assert.match(page.says, why);
  }
});

test("a race is set up and played ahead, and each move is sent once", async () => {
  const page = open("mode=race", true).type("5281\n\n1234\n\n56");
  cycleNote(page.app, "7");
  const { app } = await page.reload().settle();
  const { sent, opponent, notes } = app.view;
  assert.deepEqual(
    [opponent.target, sent, opponent.rows.length, notes[7], app.session.entry],
    ["5281", ["1234"], 1, "out", "56"],
  );
});

test("a duel waits for Python, and once it runs can be typed ahead", async () => {
  const page = open("mode=duel", true).type("5281\n4096\n");
  assert.match(page.says, /still starting/);
  assert.deepEqual([page.app.session.entry, page.app.hiding], ["4096", true]);
  const { app } = await page.start().type("\n1234\n1234\n5678\n").settle();
  const guesses = (rows) => rows.map(({ guess }) => guess);
  assert.deepEqual(
    [guesses(app.view.rows), guesses(app.view.opponent.rows), app.view.duel.turn],
    [["1234", "5678"], ["1234"], 1],
  );
});

test("New game asks only when something would be lost", async () => {
  const page = await open().settle();
  newGame(page.app);
  assert.equal(page.app.dialogs.length, 0);
  await page.type("1023\n").settle();
  newGame(page.app);
  assert.deepEqual([page.app.dialogs.length, page.app.view.sent], [1, ["1023"]]);
  assert.deepEqual((await page.agree().settle()).app.view.sent, []);
});

test("Give up is refused if another tab has played since the question", async () => {
  const page = await open().settle();
  giveUp(page.app);
  await new Page(page.browser).type("1023\n").settle();
  await (await page.settle()).agree().settle();
  assert.equal(page.app.view.phase, "play");
  assert.match(page.says, /moved on/);
});

test("typing withdraws a random number that is on its way", async () => {
  const page = await open("mode=race").settle();
  randomSecret(page.app);
  assert.equal((await page.type("5").settle()).app.session.entry, "5");
});

test("other rules keep the way of playing, if it has them", () => {
  for (const [mode, slot] of [
    ["race", "race-4r"],
    ["daily", "solo-4r"],
  ]) {
    const { app } = open(`mode=${mode}`, true);
    changeRules(app, { repeats: true });
    assert.equal(app.session.slot, slot);
  }
});

test("edits to the paper that come at once all land", async () => {
  const { app } = open();
  const row = (guess) => ({ guess, plus: 0, minus: 1 });
  const edits = [{ add: [row("123")] }, { add: [row("1")] }, { add: [row("456")] }];
  edits.push({ at: 0, change: { plus: 1 } }, { at: 0, change: { guess: "789" } });
  const answers = await Promise.all(edits.map((edit) => editPaper(app, edit)));
  const { paper } = await app.services.requests.ask("advise_paper", { rules: "4" });
  assert.deepEqual(
    answers.map(({ error }) => error?.code),
    [undefined, "too_short", undefined, undefined, undefined],
  );
  assert.deepEqual(paper.rows, [{ ...row("789"), plus: 1 }, row("456")]);
});

test("New game asks before it clears a duel's score", async () => {
  const page = await open("mode=duel").settle();
  await page.type("5281\n4096\n4096\n1234\n").settle();
  newGame(page.app);
  assert.deepEqual((await page.settle()).app.view.duel.score, [1, 0, 0]);
  assert.deepEqual((await page.agree().settle()).app.view.duel.score, [0, 0, 0]);
});
