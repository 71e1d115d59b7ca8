// Undo, copying and swapping, sound, and the aids: what the board adds to the engine's game.
import "./globals.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { askCoach } from "../../web/src/state/coaching.ts";
import { changeRules, newGame } from "../../web/src/state/commands.ts";
import { CUES, clueCue } from "../../web/src/state/feel.ts";
import { setPaused } from "../../web/src/state/hosting.ts";
import { choose, showMode } from "../../web/src/state/navigation.ts";
import { cycleNote, mark, undo } from "../../web/src/state/noting.ts";
import { copyGuess, switchAid, tapBox } from "../../web/src/state/typing.ts";
import { Browser } from "./browser.js";
import { setNow } from "./globals.js";
import { Page } from "./page.js";

const open = (query = "", options = {}) => new Page(new Browser(), { query, ...options }).settle();
const marked = ({ app }) => app.view.notes.map((note) => note[0]).join("");

/** Guesses a number that is not the secret. */
async function miss(page) {
  const guess = page.secret === "1234" ? "4321" : "1234";
  await page.type(`${guess}\n`).settle();
  return guess;
}

test("Undo takes back whole changes to the notes, after a reload too, and never a guess", async () => {
  let page = await open();
  cycleNote(page.app, "1");
  cycleNote(page.app, "1");
  const guess = await miss(page);
  mark(
    page.app,
    [..."123"].map((digit) => ({ digit, mark: "out", place: null })),
  );
  page = await page.reload().settle();
  const seen = [marked(page)];
  for (let step = 0; step < 4; step++) {
    undo(page.app);
    seen.push(marked(await page.settle()));
  }
  assert.deepEqual(seen, ["nooonnnnnn", "ninnnnnnnn", "nonnnnnnnn", "nnnnnnnnnn", "nnnnnnnnnn"]);
  assert.match(page.says, /nothing to take back/);
  assert.deepEqual(page.app.view.sent, [guess]);
});

test("Undo does not reach into the next game", async () => {
  const page = await open();
  cycleNote(page.app, "1");
  cycleNote(page.app, "1");
  await page.type(`${page.secret}\n`).settle();
  newGame(page.app);
  undo((await page.settle()).app);
  assert.equal(marked(await page.settle()), "nnnnnnnnnn");
});

test("a hint about a wrong note goes when the notes change", async () => {
  const page = await open();
  const { app, secret } = page;
  const absent = [..."123456789"].filter((digit) => !secret.includes(digit)).slice(0, 4);
  await page.type(`${absent.join("")}\n`).settle();
  mark(app, [{ digit: absent[0], mark: "in", place: null }]);
  askCoach(app, "hint");
  assert.equal((await page.settle()).app.session.coaching.hint.kind, "wrong_note");
  undo(app);
  assert.equal((await page.settle()).app.coachIsOpen, false);
});

test("two boxes swap, unless that would put a zero first", async () => {
  const page = await open();
  const { app } = page;
  copyGuess(app, "4096");
  const swap = (...places) => {
    for (const place of places) tapBox(app, place);
    return app.session.entry;
  };
  assert.deepEqual([swap(0, 3), swap(2, 2), swap(0, 1)], ["6094", "6094", "6094"]);
  assert.match(page.says, /cannot start with 0/);
  swap(2);
  assert.equal(page.type("1").app.session.entry, "6014");
});

test("there is no sound until it is asked for, nor during a host's pause", async () => {
  const page = await open();
  const { app, played } = page.type("56");
  assert.deepEqual(played, []);
  choose(app, { sound: true });
  await page.type("78\n").settle();
  assert.deepEqual(played.slice(0, 3), [
    CUES.key.notes,
    CUES.key.notes,
    clueCue(app.view.latest).notes,
  ]);
  page.type(`${page.secret}\n`);
  setPaused(app, true);
  played.length = 0;
  await page.settle();
  assert.deepEqual([app.view.ending.found, played], [true, []]);
});

test("New game during the computer's last try shows the result", async () => {
  const page = await open("mode=race", { motion: true });
  await page.type("5281\n").settle();
  await page.type(`${page.secret}\n`).settle();
  assert.ok(page.app.heldReply.lastTry);
  newGame(page.app);
  assert.ok((await page.settle()).app.view.ending.found);
});

test("an aid marks the game in which it is chosen, and not a begun one that is looked at", async () => {
  const page = await open("mode=daily");
  const { app } = page;
  await miss(page);
  setNow("2026-03-14T12:05");
  showMode(app, "solo");
  await miss(await page.settle());
  switchAid(app, "countAid", true);
  await page.settle();
  assert.ok(app.view.assisted && app.view.left > 0);
  showMode(app, "daily");
  await page.settle();
  assert.deepEqual([app.view.assisted, app.view.left], [false, null]);
  switchAid(app, "countAid", true);
  assert.ok((await page.settle()).app.view.assisted);
});

test("a misfit that was typed before the warning was switched on gets one", async () => {
  const page = await open();
  const secret = page.secret;

  const [first, second] = [..."0123456789"].filter((digit) => !secret.includes(digit));
  await page.type(`${secret.slice(0, 3)}${first}\n`).settle();
  const misfit = `${secret[0]}${second}${first}${secret[3]}`;
  switchAid(page.type(misfit).app, "fitAid", true);
  assert.equal((await page.settle()).app.session.coaching.misfit.number, misfit);
});

test("house rules that are put back as they were lead back to the Daily", async () => {
  const { app } = await open("mode=daily");
  const first = { slot: app.session.slot, house: app.house };
  changeRules(app, { repeats: true }, first);
  assert.equal(app.view.mode, "solo");
  changeRules(app, { repeats: false }, first);
  assert.equal(app.view.mode, "daily");
});

test("a tap on the notes is explained before any clue, even while Python starts", () => {
  const page = new Page(new Browser(), { held: true });
  for (const digit of "12") {
    cycleNote(page.app, digit);
    assert.match(page.says, new RegExp(`notes: you crossed out ${digit}.*big keys`));
  }
  cycleNote(page.app, "2");
  assert.match(page.says, /you think 2 is in the secret/);
});

test("later on, only a newcomer's first mark is explained", async () => {
  for (const [audiences, first] of [
    [["newcomer"], /crossed out 7/],
    [[], /^$/],
  ]) {
    const page = await open();
    await miss(page);
    page.app.career = { audiences };
    cycleNote(page.app, "7");
    assert.match(page.says, first);
    cycleNote(page.app, "8");
    assert.equal(page.says, "");
  }
});
