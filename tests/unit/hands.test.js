// Whose notes are on the board while two people share the device.
import "./globals.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { cycleNote } from "../../web/src/state/noting.ts";
import { getReady, handOver } from "../../web/src/state/passing.ts";
import { paste, pickBox } from "../../web/src/state/typing.ts";
import { Browser } from "./browser.js";
import { Page } from "./page.js";

const crossedOut = ({ app }) =>
  app.view.notes.flatMap((mark, i) => (mark === "out" ? i : [])).join("");

async function begun() {
  const page = await new Page(new Browser(), { query: "mode=duel" }).settle();
  return page.type("5281\n4096\n").settle();
}

/** Each has crossed out a digit, and player 2 has just guessed. */
async function withNotes(secondGuess = "5678") {
  const page = await (await begun()).type("1234\n").settle();
  cycleNote(page.app, "1");
  handOver(page.app);
  getReady(page.app);
  cycleNote(page.app, "2");
  return (await page.settle()).type(`${secondGuess}\n`).settle();
}

test("with no notes the turn passes at once, at Hand over or at a digit", async () => {
  const page = await (await begun()).type("1234\n").settle();
  handOver(page.app);
  await page.type("5678\n").settle();
  const { view, session } = page.type("9").app;
  assert.deepEqual([view.duel.turn, view.reader, view.passing], [0, undefined, undefined]);
  assert.equal(session.entry, "9");
});

test("nobody's notes are shown from Hand over to Ready, in any tab and after a reload", async () => {
  const page = await withNotes();
  assert.equal(crossedOut(page), "2");
  handOver(page.app);
  const [beside, reloaded] = [new Page(page.browser), page.reload({ held: true })];
  for (const each of [page, await beside.settle(), reloaded])
    assert.deepEqual([crossedOut(each), each.app.view.passing], ["", true]);
  getReady(reloaded.app);
  assert.deepEqual([crossedOut(reloaded), crossedOut(reloaded.reload())], ["1", "1"]);
});

test("with notes to hide, nothing but Hand over and Ready passes the turn", async () => {
  const page = await withNotes();
  for (const [step, shown, why] of [
    [() => {}, "2", /Press Hand over first/],
    [handOver, "", /Player 1, press Ready first/],
  ]) {
    step(page.app);
    page.type("7\n");
    pickBox(page.app, 1);
    paste(page.app, "9876");
    assert.deepEqual([crossedOut(page), page.app.session.entry], [shown, ""]);
    assert.match(page.says, why);
  }
});

test("before a last try the marks are those of the player who has found it", async () => {
  const page = await withNotes();
  handOver(page.app);
  getReady(page.app);
  await page.type("4096\n").settle();
  cycleNote(page.app, "3");
  assert.deepEqual([crossedOut(page), page.app.view.duel.last_try], ["13", true]);
  handOver(page.app);
  assert.equal(crossedOut(page), "");
  getReady(page.app);
  assert.equal(crossedOut(await page.settle()), "2");
});

test("a mark that waits for Python is never shown to the next player", async () => {
  const page = (await withNotes()).reload({ held: true });
  cycleNote(page.app, "9");
  handOver(page.app);
  getReady(page.app);
  assert.equal(crossedOut(page), "1");
  assert.equal(crossedOut(await page.start().settle()), "1");
  assert.equal(page.app.view.duel.resting.notes[9], "out");
});

test("a note made while a guess waits does not stand for the next player's Ready", async () => {
  const first = await withNotes();
  handOver(first.app);
  getReady(first.app);
  const page = first.reload({ held: true }).type("9876\n");
  cycleNote(page.app, "9");
  await page.start().settle();
  handOver(page.app);
  assert.deepEqual([crossedOut(page), page.app.view.passing], ["", true]);
});

test("a tab whose guess still waits covers the notes once another tab has played", async () => {
  const first = await withNotes();
  handOver(first.app);
  getReady(first.app);
  const starting = first.reload({ held: true }).type("9876\n");
  const other = await new Page(first.browser).settle();
  getReady(other.app);
  await other.type("9875\n").settle();
  // Each event comes in a task of its own.
  for (const hear of starting.window.queues.events.splice(0)) await hear();
  assert.deepEqual([crossedOut(starting), starting.app.view.passing], ["", true]);
});

test("a secret stays masked in its boxes while it is unknown how the game stands", async () => {
  const first = await (await new Page(new Browser(), { query: "mode=duel" }).settle())
    .type("5281\n")
    .settle();
  const { store } = first.app.services;
  store.write({ add: [], drop: store.keys("view:") });
  const page = first.reload({ held: true }).type("4096\n");
  assert.deepEqual([page.app.view.sent, page.app.hiding], [[], true]);
  await (await page.start().settle()).type("\n").settle();
  assert.deepEqual([page.app.view.phase, page.app.view.sent], ["play", []]);
  assert.doesNotMatch(page.says, /4096/);
});
