// Writes, refusals and what a host is sent.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../web/src/storage/store.ts";
import { Browser } from "./browser.js";

const adding = (name, text, drop = []) => ({ add: [{ name, text }], drop });

async function deliver(tab) {
  for (const { toHost, toFrame } = tab.queues; toHost.length + toFrame.length > 0; ) {
    (toHost.shift() ?? toFrame.shift())();
    await new Promise(setImmediate);
  }
}

async function opened(browser, embed) {
  const tab = browser.open(embed);
  await deliver(tab);
  return [tab, new Store(tab.keeper)];
}

for (const embed of [undefined, "web/embed.js"]) {
  test(`a refused write stays in memory, drops nothing, and lands later: ${embed ?? "local"}`, async () => {
    const browser = new Browser();
    const [tab, store] = await opened(browser, embed);
    const states = [];
    store.onSavingChange = () => states.push(store.saving);
    let keys = [];
    for (const [text, full, onDisk] of [
      ["a", false, "a"],
      ["b", true, "a"],
      ["c", true, "a"],
      ["d", false, "d"],
      ["e", true, "d"],
    ]) {
      browser.full = full;
      keys = store.write(adding("paper", text, keys));
      await deliver(tab);
      assert.deepEqual(
        [Object.values(store.entries("paper")), [...browser.disk.values()]],
        [[text], [onDisk]],
      );
    }
    assert.deepEqual(states, [false, true, false]);
  });

  test(`an import that does not fit changes nothing: ${embed ?? "local"}`, async () => {
    const browser = new Browser();
    const [tab, store] = await opened(browser, embed);
    const keys = store.write(adding("paper", "mine"));
    await deliver(tab);
    browser.full = true;
    const attempt = store.writeIfKept(adding("paper", "theirs", keys));
    await deliver(tab);
    assert.deepEqual(
      [await attempt, store.saving, Object.values(store.entries("paper"))],
      [false, true, ["mine"]],
    );
  });
}

test("a later copy sorts later, though the clock has gone back", async () => {
  const browser = new Browser();
  browser.disk.set(
    `bullscows:settings@${(2 * Date.now()).toString(36).padStart(9, "0")}ffffffff`,
    "old",
  );
  const [, store] = await opened(browser);
  store.write(adding("settings", "new"));
  assert.deepEqual(Object.values(store.entries("settings")), ["old", "new"]);
});
