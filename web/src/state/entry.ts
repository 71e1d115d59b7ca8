/** The boxes of the entry, which can be filled in any order. `_` is a gap before a digit. */

export interface Boxes {
  entry: string;
  /** The box that the player has picked. Without one, digits go to the first that is empty. */
  place?: number;
}

/** Past the last box if all are full and none is picked. */
export function cursorOf({ entry, place }: Boxes): number {
  return place ?? `${entry}_`.indexOf("_");
}

function put(entry: string, place: number, character: string): string {
  return (entry.padEnd(place, "_").slice(0, place) + character + entry.slice(place + 1)).replace(
    /_+$/,
    "",
  );
}

/** The cursor moves on to the next empty box, and from the end back to the first. */
export function typed(boxes: Boxes, digit: string, length: number): Boxes {
  const cursor = cursorOf(boxes);
  const entry = put(boxes.entry, cursor, digit);
  const next = entry.padEnd(length, "_").indexOf("_", cursor);
  return { entry, place: next < 0 || next === cursorOf({ entry }) ? undefined : next };
}

/** Empties the picked box, else the nearest filled one before the cursor, else the last. */
export function deleted(boxes: Boxes): Boxes {
  const before = boxes.entry.slice(0, cursorOf(boxes) + 1).replace(/_+$/, "");
  const place = (before || boxes.entry).length - 1;
  const entry = put(boxes.entry, place, "_");
  return { entry, place: before && place !== cursorOf({ entry }) ? place : undefined };
}

export function swapped(entry: string, one: number, other: number): string {
  const at = (place: number): string => entry[place] ?? "_";
  return put(put(entry, one, at(other)), other, at(one));
}
