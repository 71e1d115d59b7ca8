// Which game is on the board: at first, after a reload, after midnight, and when one will not open.
import "./globals.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { giveUp } from "../../web/src/state/commands.ts";
import { followDate, showMode } from "../../web/src/state/navigation.ts";
import { Browser } from "./browser.js";
import { setNow } from "./globals.js";
import { Page } from "./page.js";

const slotOf = (page) => page.app.session.slot;

test("the address chooses the game, and unknown values are ignored", () => {
  for (const [query, slot] of [
    ["", "solo-4"],
    ["mode=race&digits=5&zero=anywhere", "race-5z"],
    ["mode=daily&game=colors&repeats=1", "daily-4-2026-03-14"],
    ["colors=8&digits=3", "solo-3rs12345678"],
    ["mode=match&digits=9", "solo-4"],
    ["mode=constructor&level=hard", "solo-4"],
    ["mode=race&challenge=B9K-81N-NA7", "challenge-B9K-81N-NA7"],
  ])
    assert.equal(slotOf(new Page(new Browser(), { query, held: true })), slot, query);
});

test("a reload shows this tab's game, and a new tab the one chosen last", async () => {
  const browser = new Browser();
  const first = await new Page(browser, { query: "mode=daily" }).settle();
  showMode(first.app, "solo");
  showMode((await new Page(browser).settle()).app, "race");
  assert.equal(`${first.query}`, "mode=solo");
  assert.deepEqual([new Page(browser), first.reload({ query: "mode=daily" })].map(slotOf), [
    "race-4",
    "solo-4",
  ]);
});

test("at midnight an untouched daily becomes today's with its entry, and a begun one stays", async () => {
  for (const [keys, day, entry] of [
    ["12", "15", "12"],
    ["1023\n", "14", ""],
  ]) {
    setNow("2026-03-14T23:59");
    const page = await new Page(new Browser(), { query: "mode=daily" }).type(keys).settle();
    setNow("2026-03-15T00:01");
    followDate(page.app);
    assert.deepEqual([slotOf(page), page.app.session.entry], [`daily-4-2026-03-${day}`, entry]);
  }
});

test("a code in another spelling opens, with what was sent meanwhile", async () => {
  const page = new Page(new Browser(), { query: "challenge=b9k-81n-na7", held: true });
  await page.type("1234\n56").start().settle();
  assert.deepEqual(
    [slotOf(page), page.app.view.sent, page.app.session.entry],
    ["challenge-B9K-81N-NA7", ["1234"], "56"],
  );
});

test("a link that opens leaves the help and the settings open", async () => {
  for (const [query, slot] of [
    ["room=tiger42", "room-tiger42_1"],
    ["challenge=b9k-81n-na7", "challenge-B9K-81N-NA7"],
  ])
    for (const name of ["help", "settings", "menu"]) {
      const page = new Page(new Browser(), { query, held: true });
      page.app.open({ name });
      await page.start().settle();
      assert.deepEqual([slotOf(page), page.app.dialogs], [slot, [{ name }]], query);
    }
});

test("a question about a link's game goes with that game, and cannot end another", async () => {
  for (const query of ["room=tiger42", "challenge=nonsense"]) {
    const page = new Page(new Browser(), { query, held: true });
    giveUp(page.app);
    assert.equal(page.app.dialogs.length, 1, query);
    await page.start().settle();
    assert.deepEqual(page.app.dialogs, [], query);
  }
});

test("a broken code says so and shows Solo", async () => {
  const page = await new Page(new Browser(), { query: "challenge=nonsense" }).settle();
  assert.deepEqual([slotOf(page), `${page.query}`], ["solo-4", ""]);
  assert.match(page.says, /not right/);
});

test("a day yet to come leads to today's, with what was typed", async () => {
  setNow("2026-03-14T12:00");
  const page = new Page(new Browser(), { query: "day=2026-04-01", held: true }).type("12");
  await page.start().settle();
  assert.deepEqual([slotOf(page), page.app.session.entry], ["daily-4-2026-03-14", "12"]);
  assert.match(page.says, /not come here yet.*not the one that your friend played/);
});

test("going on to a finished game deals a new one, and a reload keeps what is typed for it", async () => {
  const first = await new Page(new Browser()).settle();
  await first.type(`${first.secret}\n`).settle();
  showMode(first.app, "race");
  const page = (await first.settle()).reload({ held: true });
  showMode(page.app, "solo", {}, { cause: "next" });
  assert.equal(page.app.view.ending, null);
  const { app } = await page.type("56").reload().settle();
  assert.deepEqual([app.view.phase, app.view.sent, app.session.entry], ["play", [], "56"]);
});

test("a tab keeps its rules when another tab changes them", async () => {
  const first = await new Page(new Browser(), { query: "zero=anywhere" }).settle();
  showMode((await new Page(first.browser).settle()).app, "solo", { zero: "never" });
  showMode((await first.settle()).app, "race");
  assert.equal(slotOf(first), "race-4z");
});
