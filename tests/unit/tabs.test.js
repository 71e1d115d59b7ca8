// Tabs, a host, crashes and full storage in random order, with the real sessions and engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bridgeTo } from "../../web/src/engine/bridge.ts";
import { declared } from "../../web/src/engine/slots.ts";
import { Requests } from "../../web/src/state/requests.ts";
import { Session } from "../../web/src/state/session.ts";
import { nameOf, Store } from "../../web/src/storage/store.ts";
import { Browser } from "./browser.js";
import { ask, call, dice, slots } from "./engine.js";

const GAMES = slots(4);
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

const isPlayedOnce = (mode) => ["day", "code", "word"].includes(declared(mode).named_by);
const settled = () => new Promise(setImmediate);

class World {
  browser = new Browser();
  /** Guesses and results that a tab had safely stored, and guesses that one handed back. */
  promised = { guesses: new Set(), results: new Set() };
  returned = new Set();
  /** The tab that each guess was typed in. */
  owners = new Map();
  /** A game that leaves no record takes its guesses with it when it ends. */
  unrecorded = new Set();
  number = 1000;

  constructor(seed, embed) {
    Object.assign(this, dice(seed), { embed, clock: Date.UTC(2026, 2, 15) });
    // Each mode in turn, with Solo beside it to share its history.
    this.games = [GAMES[seed % GAMES.length], GAMES[0]];
    Date.now = () => this.clock;
    crypto.getRandomValues = (bytes) => bytes.map(() => this.below(256));
    globalThis.setTimeout = () => {};
  }

  get tabs() {
    return [...this.browser.tabs];
  }

  /** With the `id` of a tab that has died, this is its reload. */
  open(slot, id = String(this.below(1e9))) {
    const tab = this.browser.open(this.embed);
    const store = new Store(tab.keeper);
    const queued = (asked) => {
      const { command, due } = JSON.parse(asked.request).request.action ?? {};
      if (due === "guess" && this.owners.get(command.number))
        assert.equal(this.owners.get(command.number), id, "a tab played another's guess");
      return new Promise((answer) => tab.queues.engine.push(async () => answer(await call(asked))));
    };
    const requests = new Requests(bridgeTo(queued), store);
    // A sandboxed frame is not told which tabs are open.
    const openIds = async () => (this.embed ? null : this.tabs.map((other) => other.id));
    Object.assign(tab, { id, store, requests, unsure: { guesses: [], results: [] } });
    tab.session = new Session(slot, {
      requests,
      store,
      tab: { id, openIds },
      preferences: () => ({ grade: "easy", count: false }),
      failed: () => assert.fail(`${slot} has a fault`),
      redirected: () => assert.fail(`${slot} does not open`),
      answered: ({ played: { events, view, notice }, handedBack }) => {
        assert.equal(notice, null);
        for (const { number } of handedBack) this.returned.add(number);
        if (view.ending && view.mode === "practice")
          for (const number of view.sent) this.unrecorded.add(number);
        if (events.some(({ type }) => type === "finished") && view.ending?.record)
          tab.unsure.results.push(view.ending.record);
      },
    });
    const { session } = tab;
    tab.onKeys = (keys) =>
      keys.some((key) => nameOf(key) === `game:${session.slot}`) && session.refresh();
    const start = () => {
      session.load(true);
      session.open();
    };
    tab.onRestore = () => {
      void store.flush();
      start();
    };
    start();
    return tab;
  }

  send(tab, number, isMiss) {
    if (tab.session.view.passing) tab.session.takeDevice();
    const { view } = tab.session;
    if (view.ending || view.sent.includes(number)) return;
    const enter = (entered) =>
      tab.session.send({ type: "enter", number: entered, level: "easy", names: ["", ""] });
    if (view.mode === "lesson") {
      if (view.due === "guess") enter(number);
      else if (view.lesson) tab.session.send({ type: view.allowed.at(-1) });
    } else if (view.due === "secret") {
      enter(this.pick(["9876", "8765"]));
    } else if (view.due !== "guess") {
      const { asked: guess, clues, stuck } = view.scoring;
      const [plus, minus] = clues.at(isMiss ? 1 : -1) ?? [];
      if (stuck) tab.session.send({ type: "take_back", kept: 0 });
      else if (guess) tab.session.send({ type: "answer", guess, plus, minus });
    } else {
      // Any tab may send the secret.
      this.owners.set(number, isMiss ? tab.id : null);
      enter(number);
      tab.unsure.guesses.push(number);
    }
  }

  act(tab) {
    const { session, store } = tab;
    const miss = () => {
      do this.number++;
      while (new Set(String(this.number)).size < 4);
      this.send(tab, String(this.number), true);
    };
    const hit = () => {
      const save = Object.values(store.entries(`game:${session.slot}`)).at(-1);
      if (save) this.send(tab, JSON.parse(save).setup.secret ?? "9876", false);
    };
    const tidy = () => tab.requests.change("tidy", { keep: [session.slot] });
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
      plain("rematch"),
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
      if (tab.dying && this.below(2)) this.open(tab.session.slot, tab.id);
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
    if (!tab || (roll < 4 && world.tabs.length < 4))
      world.open(world.pick([world.games[0], ...world.games]));
    else if (roll < 6) tab.writesLeft = world.below(4);
    else if (roll < 10) world.browser.full = !neverFull && roll === 6;
    else if (roll < 26) world.act(tab);
    else
      for (let burst = world.below(6); burst >= 0 && (await world.advance()); burst--)
        await world.takeStock();
    await world.takeStock();
  }
}

/** Each mode is played under one set of rules here, so each group has one page. */
async function gamesInProgressPage(entries) {
  const request = { entries, mode: "solo", rules: "4", lessons: [] };
  let count = 0;
  for (const chosen_group of (await ask("progress", request)).kind?.groups ?? [])
    count += (await ask("progress", { ...request, chosen_group })).kind.games;
  return count;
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
      const last = world.games.map((game) => world.open(game))[0];
      await world.drain();

      const { store } = world.open(GAMES[0]);
      await world.drain();
      const stored = store.entries("game:", "history:", "aside:");
      const { games, history, set_aside } = JSON.parse(
        (await ask("export_all", { entries: stored })).text,
      );
      const played = games.flatMap(({ moves }) => moves.map(({ number }) => number));
      const results = new Set();
      for (const record of history) {
        const { view } = await ask("review", { record, side: "player" });
        const { id, mode, sent, opponent } = view;
        played.push(...sent, ...(opponent?.rows ?? []).map(({ guess }) => guess));
        results.add(isPlayedOnce(mode) ? mode : id);
      }
      const because = `seed ${seed}`;
      const lost = [...world.promised.guesses].filter(
        (n) => !played.includes(n) && !world.returned.has(n) && !world.unrecorded.has(n),
      );
      assert.deepEqual(lost, [], because);
      assert.deepEqual(
        [...world.promised.results].filter((record) => !history.includes(record)),
        [],
        because,
      );
      assert.equal(await gamesInProgressPage(stored), results.size, because);
      assert.deepEqual(
        [world.browser.overwritten, set_aside, last.session.draft.waiting],
        [[], {}, []],
        because,
      );
      // The released host tells no frame of another's changes, so there they meet only at a reload.
      for (const { session } of neverFull ? [] : world.tabs) {
        if (session.slot === world.games[0] && isPlayedOnce(session.view.mode))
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
