// Tabs, a host, crashes and full storage in random order, with the real sessions and engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bridgeTo } from "../../web/src/engine/bridge.ts";
import { selectionOf } from "../../web/src/engine/early.ts";
import { Session } from "../../web/src/state/session.ts";
import { nameOf, Store } from "../../web/src/storage/store.ts";
import { Browser } from "./browser.js";
import { ask, call, dice } from "./engine.js";

const SLOTS = ["solo-4", "daily-4-2026-03-14"];
const SEEDS = Number(process.env.SEEDS);
const KEEPERS = {
  localStorage: {},
  "a host": { embed: "web/embed.js" },
  // It confirms nothing, so nothing is promised while it is full.
  "a host with the released embed.js": {
    embed: "tests/fixtures/release-1/embed.js",
    neverFull: true,
  },
};

const settled = () => new Promise(setImmediate);

class World {
  browser = new Browser();
  /** Guesses and results that a tab had safely stored, and guesses that one handed back. */
  promised = { guesses: new Set(), results: new Set() };
  returned = new Set();
  number = 1000;

  constructor(seed, embed) {
    Object.assign(this, dice(seed), { embed, clock: Date.UTC(2026, 2, 15) });
    Date.now = () => this.clock;
    crypto.getRandomValues = (bytes) => bytes.map(() => this.below(256));
    globalThis.setTimeout = () => {};
  }

  get tabs() {
    return [...this.browser.tabs];
  }

  open(slot) {
    const tab = this.browser.open(this.embed);
    const store = new Store(tab.keeper);
    const queued = (request) =>
      new Promise((answer) => tab.queues.engine.push(async () => answer(await call(request))));
    Object.assign(tab, { store, ask: bridgeTo(queued), unsure: { guesses: [], results: [] } });
    tab.session = new Session(selectionOf(slot), {
      ask: tab.ask,
      store,
      tab: String(this.below(1e9)),
      preferences: () => ({ grade: "easy", count: false }),
      failed: (_, refusal) => assert.fail(JSON.stringify(refusal)),
      answered: ({ played: { events, view, notice }, returned }) => {
        assert.equal(notice, null);
        for (const number of returned) this.returned.add(number);
        if (events.some(({ type }) => type === "finished") && view.ending?.record)
          tab.unsure.results.push(view.ending.record);
      },
    });
    tab.onKeys = (keys) => tab.session.refresh(keys.some((key) => nameOf(key) === `game:${slot}`));
    tab.onRestore = () => {
      void store.flush();
      tab.session.adoptDraft();
      tab.session.open();
    };
    tab.session.open();
    return tab;
  }

  guess(tab, number) {
    if (tab.session.view.ending || tab.session.view.sent.includes(number)) return;
    tab.session.send({ type: "guess", number }, "");
    tab.unsure.guesses.push(number);
  }

  act(tab) {
    const { session, store } = tab;
    const miss = () => {
      do this.number++;
      while (new Set(String(this.number)).size < 4);
      this.guess(tab, String(this.number));
    };
    const hit = () => {
      const save = Object.values(store.entries(`game:${session.slot}`)).at(-1);
      if (save) this.guess(tab, JSON.parse(save).setup.secret);
    };
    const tidy = async () => {
      const request = { entries: store.entries("game:", "history:"), keep: [session.slot] };
      store.write((await tab.ask("tidy", request)).changes);
    };
    const mark = () =>
      session.send({ type: "mark", marks: [{ digit: "7", mark: "out", place: null }] });
    const plain = (type) => () => session.view.allowed.includes(type) && session.send({ type });
    void this.pick([
      miss,
      miss,
      miss,
      miss,
      hit,
      mark,
      tidy,
      () => session.enter("12"),
      plain("new"),
      plain("new"),
      plain("give_up"),
    ])();
  }

  /** Lets one queued thing happen. False if there is none. */
  async advance() {
    const queue = this.pick(
      this.tabs.flatMap((tab) => Object.values(tab.queues)).filter((q) => q.length > 0),
    );
    await queue?.shift()();
    return Boolean(queue);
  }

  async takeStock() {
    await settled();
    this.clock += this.below(40);
    for (const tab of this.tabs) {
      if (tab.dying) this.browser.tabs.delete(tab);
      if (
        tab.dying ||
        !tab.store.saving ||
        tab.queues.toHost.length + tab.queues.toFrame.length > 0
      )
        continue;
      for (const kind of ["guesses", "results"])
        for (const item of tab.unsure[kind].splice(0)) this.promised[kind].add(item);
    }
  }

  async drain() {
    do await this.takeStock();
    while (await this.advance());
  }
}

async function live(world, neverFull) {
  for (let step = 0; step < 260; step++) {
    const [roll, tab] = [world.below(100), world.pick(world.tabs)];
    if (!tab || (roll < 4 && world.tabs.length < 4)) world.open(world.pick([SLOTS[0], ...SLOTS]));
    else if (roll < 6) tab.writesLeft = world.below(4);
    else if (roll < 10) world.browser.full = !neverFull && roll === 6;
    else if (roll < 26) world.act(tab);
    else
      for (let burst = world.below(6); burst >= 0 && (await world.advance()); burst--)
        await world.takeStock();
    await world.takeStock();
  }
}

for (const [name, { embed, neverFull }] of Object.entries(KEEPERS)) {
  test(`nothing that was stored is lost or counted twice, with ${name}`, async () => {
    const seen = { guesses: 0, results: 0, returned: 0 };
    for (let seed = 1; seed <= SEEDS; seed++) {
      const world = new World(seed, embed);
      await live(world, neverFull);
      world.browser.full = false;
      for (const tab of world.tabs)
        void Object.assign(tab, { writesLeft: Number.POSITIVE_INFINITY }).store.flush();
      await world.drain();
      const last = SLOTS.map((slot) => world.open(slot)).at(-1);
      await world.drain();

      const { store } = world.open(SLOTS[0]);
      await world.drain();
      const stored = store.entries("game:", "history:", "aside:");
      const { games, history, set_aside } = JSON.parse(
        (await ask("export_all", { entries: stored })).text,
      );
      const played = games.flatMap(({ moves }) => moves.map(({ number }) => number));
      const results = new Set();
      for (const record of history) {
        const { id, day, sent } = await ask("review_game", { record });
        played.push(...sent);
        results.add(day ?? id);
      }
      const { groups } = await ask("statistics", { entries: stored });
      const because = `seed ${seed}`;
      const lost = [...world.promised.guesses].filter(
        (n) => !played.includes(n) && !world.returned.has(n),
      );
      assert.deepEqual(lost, [], because);
      assert.deepEqual(
        [...world.promised.results].filter((record) => !history.includes(record)),
        [],
        because,
      );
      assert.equal(
        groups.reduce((sum, group) => sum + group.unassisted.games, 0),
        results.size,
        because,
      );
      assert.deepEqual(
        [world.browser.overwritten, set_aside, last.session.waiting],
        [[], {}, []],
        because,
      );
      // The released host tells no frame of another's changes, so there they meet only at a reload.
      for (const { session } of neverFull ? [] : world.tabs) {
        if (session.slot === SLOTS[1])
          assert.deepEqual(session.view.sent, last.session.view.sent, because);
      }
      seen.guesses += world.promised.guesses.size;
      seen.results += world.promised.results.size;
      seen.returned += world.returned.size;
    }
    assert.ok(
      Object.values(seen).every((count) => count >= SEEDS),
      JSON.stringify(seen),
    );
  });
}
