// What the player and the host are told when the engine answers, and what other tabs change in that.
import "./globals.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "../../web/src/state/commands.ts";
import { watchForBreak } from "../../web/src/state/hosting.ts";
import { showMode } from "../../web/src/state/navigation.ts";
import { beginWhatIf, cycleNote, undo } from "../../web/src/state/noting.ts";
import { answer, takeBack, typeCount } from "../../web/src/state/scoring.ts";
import { deleteDigit, switchAid } from "../../web/src/state/typing.ts";
import { Browser } from "./browser.js";
import { setNow, timers } from "./globals.js";
import { Page } from "./page.js";

const entryOf = ({ app }) => app.session.entry;

async function twoTabs(query) {
  const first = await new Page(new Browser(), { query }).settle();
  return [first, await new Page(first.browser, { query }).settle()];
}

test("the host hears of the start, the end and the break, once each", async () => {
  const page = await new Page(new Browser()).settle();
  await page.type(`${page.secret}\n`).settle();
  assert.match(page.app.announcement, /four in place.*Found at the first guess/);
  newGame(page.app);
  assert.deepEqual((await page.settle()).heard, ["started", "finished", "break"]);
});

const breaksOf = (page) => page.heard.filter((type) => type === "break").length;

for (const goesOn of [0, 1]) {
  test(`with the page open twice, only the tab that goes on (${goesOn}) has the break`, async () => {
    const tabs = await twoTabs();
    const [active, idle] = [tabs[goesOn], tabs[1 - goesOn]];
    await tabs[0].type(`${tabs[0].secret}\n`).settle();
    await tabs[1].settle();
    await tabs[0].settle();
    assert.ok(idle.app.view.ending);
    newGame(active.app);
    await active.settle();
    assert.equal((await idle.settle()).app.view.id, active.app.view.id);
    showMode(idle.app, "puzzle");
    assert.deepEqual([active, await idle.settle()].map(breaksOf), [1, 0]);
  });
}

test("a final screen that is seen again after its break brings no other", async () => {
  const page = await new Page(new Browser()).settle();
  await page.type(`${page.secret}\n`).settle();
  showMode(page.app, "puzzle");
  const back = await (await page.settle()).reload().settle();
  showMode(back.app, "solo");
  assert.ok((await back.settle()).app.view.ending);
  newGame(back.app);
  assert.deepEqual([page, await back.settle()].map(breaksOf), [1, 0]);
  await back.type(`${back.secret}\n`).settle();
  newGame(back.app);
  assert.equal(breaksOf(await back.settle()), 1);
});

test("the computer's reply is held for a beat", async () => {
  const page = await new Page(new Browser(), { query: "mode=race", motion: true }).settle();
  await (await page.type("5281\n").settle()).type("1023\n").settle();
  assert.deepEqual([page.app.view.rows.length, page.app.view.opponent.rows.length], [1, 0]);
  for (const timer of timers.splice(0)) timer();
  assert.equal(page.app.view.opponent.rows.length, 1);
});

for (const kind of ["new", "duplicated"]) {
  test(`a tab keeps its entry when a ${kind} tab changes it`, async () => {
    const first = await new Page(new Browser()).type("12").settle();
    const second = await (kind === "new" ? new Page(first.browser) : first.duplicate()).settle();
    assert.equal(entryOf(second), "12");
    deleteDigit(second.app);
    deleteDigit(second.app);
    await second.type("98").settle();
    await first.settle();
    assert.deepEqual([first.reload(), second.reload()].map(entryOf), ["12", "98"]);
  });
}

test("an empty entry stays empty through a reload, and one that was sent does not come back", async () => {
  const [first, second] = await twoTabs();
  second.type("10");
  assert.equal(entryOf(first.reload()), "");
  second.close();
  const third = await new Page(first.browser).type("23\n").settle();
  assert.deepEqual([third.app.view.sent, entryOf(new Page(first.browser))], [["1023"], ""]);
});

for (const hears of [true, false]) {
  test(`a secret is never spent as a guess, if its tab ${hears ? "knows" : "does not know"} that the race began`, async () => {
    const [first, second] = await twoTabs("mode=race");
    second.type("4096");
    await first.type("5281\n").settle();
    if (hears) await second.settle();
    await (await second.type("\n").settle()).type("\n").settle();
    const { view, session } = second.app;
    assert.deepEqual([view.opponent.target, view.sent, session.entry], ["5281", [], ""]);
    assert.match(second.says, /already begun/);
  });
}

test("a guess typed before another tab's comes back, however long Enter takes", async () => {
  const [first, second] = await twoTabs();
  second.type("5678");
  await first.type("1023\n").settle();
  await (await second.settle()).type("\n").settle();
  assert.deepEqual([second.app.view.sent, entryOf(second)], [["1023"], "5678"]);
  assert.match(second.says, /another tab.*5678 was not played/);
  assert.deepEqual((await second.type("\n").settle()).app.view.sent, ["1023", "5678"]);
});

test("an open tab's waiting moves are left alone, and a closed one's are handed back", async () => {
  const starting = new Page(new Browser(), { held: true }).type("1234\n5678\n");
  cycleNote(starting.app, "7");
  const beside = await new Page(starting.browser).settle();
  assert.deepEqual([beside.app.view.sent, beside.says], [[], ""]);
  starting.close();
  const later = await new Page(starting.browser).settle();
  assert.deepEqual(
    [later.app.view.sent, entryOf(later), later.app.view.notes[7]],
    [[], "1234", "out"],
  );
  assert.match(later.says, /closed.*1234 and 5678 were not played/);
  assert.equal((await new Page(starting.browser).settle()).says, "");
});

async function backAtFinalScreen() {
  const page = await new Page(new Browser()).settle();
  return (await page.type(`${page.secret}\n`).settle()).reload({ held: true });
}

test("what is typed after New game stays, if Python starts later, and brings no break", async () => {
  const page = await backAtFinalScreen();
  newGame(page.app);
  page.type("123");
  cycleNote(page.app, "7");
  const { app, heard } = await page.start().settle();
  assert.deepEqual([app.view.phase, entryOf(page), heard], ["play", "123", []]);
  undo(app);
  assert.equal((await page.settle()).app.view.notes[7], "none");
});

test("a break waits until the host has heard that the game is ready", async () => {
  const page = await backAtFinalScreen();
  newGame(page.app);
  page.release();
  assert.deepEqual((await page.settle()).heard, []);
  watchForBreak(page.start().app);
  assert.deepEqual(page.heard, ["break"]);
});

test("a warning that the player was too quick to see is no help", async () => {
  const page = await new Page(new Browser()).type("1023\n").settle();
  switchAid(page.app, "fitAid", true);
  await page.settle();
  // A guess with the same digits cannot fit a clue that was not four.
  assert.equal((await page.type("3201\n").settle()).app.view.assisted, false);
  assert.equal((await page.type("2301").settle()).app.view.assisted, true);
});

test("every Undo takes back a clue, however quickly they come", async () => {
  const page = await new Page(new Browser(), { query: "mode=think&digits=5" }).settle();
  const mine = "52817";
  for (let round = 0; round < 3; round++) {
    const guess = [...page.app.view.scoring.asked];
    const plus = guess.filter((digit, place) => mine[place] === digit).length;
    const found = guess.filter((digit) => mine.includes(digit)).length;
    for (const count of [plus, found - plus]) typeCount(page.app, `${count}`);
    answer(page.app);
    await page.settle();
  }
  takeBack(page.app);
  takeBack(page.app);
  assert.equal((await page.settle()).app.view.rows.length, 1);
});

test("a daily is begun by What if?", async () => {
  const page = await new Page(new Browser(), { query: "mode=daily" }).settle();
  beginWhatIf(page.app);
  await page.settle();
  setNow("2026-03-15T00:01");
  const { view } = (await page.type(`${page.secret}\n`).settle()).app;
  assert.deepEqual([view.day, view.phase, view.late], ["2026-03-14", "over", false]);
});
