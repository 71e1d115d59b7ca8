/** Where the page has ink: each line of visible text, and each drawing. */
// biome-ignore-all lint/correctness/noUnusedVariables: the files beside this one call these

const pen = new OffscreenCanvas(1, 1).getContext("2d");

/** An open modal dialog hides the rest of the page. */
function surface() {
  return [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
}

function isShown(element) {
  // Such an element has no box of its own to ask about.
  if (getComputedStyle(element).display === "contents") return isShown(element.parentElement);
  return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/** What is meant only for screen readers is kept in a box of one pixel. */
function isPinhole(element) {
  const { width, height } = element.getBoundingClientRect();
  return Math.max(width, height) <= 1 && getComputedStyle(element).overflow === "hidden";
}

function shownElements(within = surface()) {
  const shown = [...within.children].filter((child) => isShown(child) && !isPinhole(child));
  return [within, ...shown.flatMap((child) => shownElements(child))];
}

function ownTexts(element) {
  return [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
}

/** As drawn: an SVG scales its text. */
function fontSizeOf(element) {
  const scale = element.getScreenCTM?.().a ?? 1;
  return Number.parseFloat(getComputedStyle(element).fontSize) * scale;
}

/** One rectangle for each line that these characters of a text node stand on. */
function lineBoxes(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
}

/** A line's box is as high as the font, so tight lines would seem to overlap where no ink does. */
function textInk(node) {
  const { fontStyle, fontWeight, fontFamily } = getComputedStyle(node.parentElement);
  pen.font = `${fontStyle} ${fontWeight} 100px ${fontFamily}`;
  const metrics = pen.measureText(node.data.slice(0, 200));
  const fontHeight = metrics.fontBoundingBoxAscent + metrics.fontBoundingBoxDescent;
  const above = (metrics.fontBoundingBoxAscent - metrics.actualBoundingBoxAscent) / fontHeight;
  const inked = (metrics.actualBoundingBoxAscent + metrics.actualBoundingBoxDescent) / fontHeight;
  return lineBoxes(node, node.data.search(/\S/), node.data.trimEnd().length).map(
    ({ x, y, width, height }) => new DOMRect(x, y + above * height, width, inked * height),
  );
}

function hasBackground(element) {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return backgroundImage !== "none" || !/^rgba\(.*, 0\)$/.test(backgroundColor);
}

function hasBorder(element) {
  return Number.parseFloat(getComputedStyle(element).borderTopWidth) > 0;
}

/** Pins and pegs are boxes that CSS paints, within something that is named as a picture. */
function isDrawing(element) {
  if (element.matches("svg, img, canvas")) return true;
  if (element instanceof SVGElement || !element.closest("[role=img]")) return false;
  return hasBackground(element) || hasBorder(element);
}

/** An icon has empty space round its shapes. */
function drawingInk(element) {
  const isIcon = element.matches("svg:not([role=img], :empty)");
  const boxes = (isIcon ? [...element.children] : [element]).map((shape) =>
    shape.getBoundingClientRect(),
  );
  const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return new DOMRect(left, top, right - left, bottom - top);
}

function nameOf(element) {
  const named = element.closest("[class]") ?? element;
  const words = element.textContent.trim() || element.closest("[aria-label]")?.ariaLabel || "";
  return `"${words.slice(0, 40)}" in ${[named.localName, ...named.classList].join(".")}`;
}

/** Each mark is a `box` of ink, with the `element` that it belongs to and any `text` node. */
function inkMarks() {
  return shownElements().flatMap((element) => {
    const lines = ownTexts(element).flatMap((text) =>
      textInk(text).map((box) => ({ element, text, box })),
    );
    return isDrawing(element) ? [{ element, box: drawingInk(element) }, ...lines] : lines;
  });
}
