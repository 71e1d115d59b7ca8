// Filling the boxes in any order. In a script, a letter picks a box and < deletes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cursorOf, deleted, typed } from "../../web/src/state/entry.ts";

function after(script) {
  let boxes = { entry: "" };
  for (const key of script) {
    if (key === "<") boxes = deleted(boxes);
    else if (/\d/.test(key)) boxes = typed(boxes, key, 4);
    else boxes = { ...boxes, place: "abcd".indexOf(key) };
  }
  return [boxes.entry, cursorOf(boxes)];
}

for (const [script, ...expected] of [
  ["12", "12", 2],
  ["1234<", "123", 3],
  ["d8", "___8", 0],
  ["d812", "12_8", 2],
  ["d8123", "1238", 4],
  ["d812<", "1__8", 1],
  ["d8<", "", 0],
  ["b12", "_12", 3],
  ["b123", "_123", 0],
  ["b12<", "_1", 2],
  ["1234b9", "1934", 4],
  ["1234b<", "1_34", 1],
]) {
  test(script, () => assert.deepEqual(after(script), expected));
}
