/** Ink that lies on other ink, is cut off, or runs into the next label of a chart. */

/** Boxes are rounded to pixels, and a letter does not fill the corners of its own. */
const SLACK = 1.5;
/** Two labels that are closer than this share of their font's size read as one. */
const LEAST_GAP = 0.25;
const ACROSS = { start: "left", end: "right", overflow: "overflowX" };
const DOWN = { start: "top", end: "bottom", overflow: "overflowY" };

/** How far two boxes share an axis. A gap between them is negative. */
function shared(a, b, { start, end }) {
  return Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
}

function sticksOut(box, room, { start, end }) {
  return box[start] < room[start] - SLACK || box[end] > room[end] + SLACK;
}

function trimmed(box, room, { start, end }) {
  const { left, right, top, bottom } = box;
  const ends = { [start]: Math.max(box[start], room[start]), [end]: Math.min(box[end], room[end]) };
  return { left, right, top, bottom, ...ends };
}

/** The element, and those round it that can clip it. A positioned box escapes some. */
function holdersOf(element) {
  if (!element || element === document.body) return [];
  const isPlaced = ["absolute", "fixed"].includes(getComputedStyle(element).position);
  const next = isPlaced && element instanceof HTMLElement ? "offsetParent" : "parentElement";
  return [element, ...holdersOf(element[next])];
}

function scrolls(holder, axis) {
  return ["auto", "scroll"].includes(getComputedStyle(holder)[axis.overflow]);
}

function clips(holder, axis) {
  return getComputedStyle(holder)[axis.overflow] !== "visible";
}

/** Scrolling reaches all that lies past the end, and nothing before the start, unless reversed. */
function scrollRoom(holder) {
  const { x, y } = holder.getBoundingClientRect();
  const left = x + holder.clientLeft - holder.scrollLeft;
  const top = y + holder.clientTop - holder.scrollTop;
  const isReversed = getComputedStyle(holder).flexDirection === "column-reverse";
  return { left, top: isReversed ? -Infinity : top, right: Infinity, bottom: Infinity };
}

/** A paragraph or a line that has no room may be wrapped whole into a column that is out of sight. */
function isPutAway(element, holder) {
  const isBeside = shared(element.getBoundingClientRect(), holder.getBoundingClientRect(), ACROSS);
  const { flexFlow, columnWidth } = getComputedStyle(holder);
  return isBeside <= 0 && (flexFlow === "column wrap" || columnWidth !== "auto");
}

/** Adds the part that is `seen`, the `scroller` that moves it, and the `cutter` that spoils it. */
function clipped(mark) {
  let [seen, scroller, cutter] = [mark.box, null, null];
  for (const holder of holdersOf(mark.element)) {
    for (const axis of [ACROSS, DOWN].filter((one) => clips(holder, one))) {
      if (isPutAway(mark.element, holder)) return [];
      const box = holder.getBoundingClientRect();
      const room = scrolls(holder, axis) ? scrollRoom(holder) : box;
      if (sticksOut(seen, room, axis)) cutter ??= holder;
      if (scrolls(holder, axis)) scroller ??= holder;
      seen = trimmed(seen, box, axis);
    }
  }
  return [{ ...mark, seen, scroller, cutter }];
}

function cutFaults({ element, seen, cutter }, frame) {
  if (cutter) return [`cut: ${nameOf(element)} by ${cutter.classList[0] ?? cutter.localName}`];
  const isScrolledAway = seen.right <= seen.left || seen.bottom <= seen.top;
  const isOut = !isScrolledAway && [ACROSS, DOWN].some((axis) => sticksOut(seen, frame, axis));
  return isOut ? [`cut: ${nameOf(element)} by the frame`] : [];
}

function layerOf(element) {
  const layers = holdersOf(element).map((holder) => Number(getComputedStyle(holder).zIndex));
  return layers.find(Number.isFinite) ?? 0;
}

/** Whether `lower` has scrolled under an opaque sticky row that holds `upper`. */
function isUnderStickyRow(lower, upper) {
  const row = holdersOf(upper.element).find((one) => getComputedStyle(one).position === "sticky");
  if (!row || row.contains(lower.element) || !hasBackground(row)) return false;
  const isLater = row.compareDocumentPosition(lower.element) & Node.DOCUMENT_POSITION_FOLLOWING;
  const height = layerOf(lower.element) - layerOf(row);
  const isAbove = height > 0 || (height === 0 && isLater && layerOf(row) > 0);
  return !isAbove;
}

/** A drawing may hold text, and its shapes may lie on each other. */
function areOneThing(a, b) {
  if (a.text && b.text) return a.text === b.text;
  if (a.element.contains(b.element) || b.element.contains(a.element)) return true;
  const picture = a.element.closest("[role=img]");
  return !a.text && !b.text && picture !== null && picture === b.element.closest("[role=img]");
}

function lieOnEachOther(a, b) {
  // What scrolls together is compared even out of view, since a player will scroll to it.
  const part = a.scroller && a.scroller === b.scroller ? "box" : "seen";
  if (shared(a[part], b[part], DOWN) <= SLACK) return false;
  if (shared(a[part], b[part], ACROSS) <= SLACK) return false;
  return !areOneThing(a, b) && !isUnderStickyRow(a, b) && !isUnderStickyRow(b, a);
}

function runTogether(a, b) {
  if (!a.text || !b.text || a.element === b.element) return false;
  if (!a.element.closest("svg, .chart")?.contains(b.element)) return false;
  const gap = -shared(a.box, b.box, ACROSS);
  return shared(a.box, b.box, DOWN) > 0 && gap < LEAST_GAP * fontSizeOf(a.element);
}

function pairFaults(a, b) {
  const fault = lieOnEachOther(a, b) ? "overlap" : runTogether(a, b) && "run together";
  return fault ? [`${fault}: ${nameOf(a.element)} and ${nameOf(b.element)}`] : [];
}

// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function inkFaults(mayScroll) {
  const height = mayScroll ? document.documentElement.scrollHeight : innerHeight;
  const frame = new DOMRect(0, -scrollY, innerWidth, height);
  const marks = inkMarks().flatMap(clipped);
  const faults = marks.flatMap((mark) => cutFaults(mark, frame));
  // From the top down, so that each mark is compared only with the few that are level with it.
  marks.sort((a, b) => a.box.top - b.box.top);
  for (const [i, mark] of marks.entries()) {
    for (let next = i + 1; marks[next]?.box.top < mark.box.bottom; next++) {
      faults.push(...pairFaults(mark, marks[next]));
    }
  }
  return [...new Set(faults)];
}
