// The real engine, in the Python that runs the tests, one request a line.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { bridgeTo } from "../../web/src/engine/bridge.ts";
import { USUAL } from "../../web/src/engine/house-rules.ts";
import { MODE_NAMES, slotFor } from "../../web/src/engine/slots.ts";

const SERVE = `import sys
from bullscows.bridge import handle
for line in sys.stdin: print(handle(line), flush=True)`;

const python = spawn(process.env.PYTHON, ["-X", "utf8", "-c", SERVE], {
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
after(() => python.stdin.end());

export async function call({ request }) {
  python.stdin.write(`${request}\n`);
  return (await answers.next()).value;
}

export const ask = bridgeTo(call);

/** Seeded chance: `below(n)` and `pick(items)`. */
export function dice(seed) {
  let state = seed * 2654435761 + 1;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

const CODES = { 4: "B9K-81N-NA7", 5: "B00G-DKAE-08" };

/** One game of each mode, on 14 March 2026. */
export function slots(digits) {
  const names = {
    challenge: CODES[digits],
    match: CODES[digits],
    room: "tiger42_2",
    lesson: "cover",
    "path-puzzle": 4,
    "path-hunt": 24,
    "path-think": 19,
    "path-race": 27,
  };
  return MODE_NAMES.map((mode) =>
    names[mode] ? `${mode}-${names[mode]}` : slotFor(mode, { ...USUAL, digits }, "2026-03-14"),
  );
}
