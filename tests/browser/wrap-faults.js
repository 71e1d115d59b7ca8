/** Wraps that part a number, a letter or a punctuation mark from what it belongs to. */

/** In Chinese and Korean one character can be a word, so only alphabets have lone letters. */
const SCRAP = /^[\p{P}\s]*(\p{N}+([.,\s]\p{N}{3})*|[\p{Lu}\p{Ll}])?[\p{P}\s]*$/u;
/** What cannot begin a line when no space comes before it, such as the "s" of a plural. */
const ENDING = /^([.,:;!?)…、。，：；！？）]|['’]?[\p{Lu}\p{Ll}](?![\p{L}\p{N}]))/u;
/** Stands for a tile or a drawing, which counts as a word. */
const TILE = "▯";
const PICTURE = "svg, img, [role=img]";

/** One piece for each line. A space that is not drawn has no box. */
function textPieces(node) {
  const boxes = lineBoxes(node);
  if (boxes.length === 0) return [{ text: node.data }];
  const starts = boxes.map((_, line) => line && startOfLine(node, line));
  return boxes.map((box, line) => ({ box, text: node.data.slice(starts[line], starts[line + 1]) }));
}

/** By halving, since measuring every character would be slow. */
function startOfLine(node, line) {
  let [low, high] = [0, node.length];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (lineBoxes(node, 0, middle).length > line) high = middle;
    else low = middle;
  }
  return low;
}

function isTile(element) {
  return hasBorder(element) || hasBackground(element) || element.matches(PICTURE);
}

function wholePiece(element) {
  const text = isTile(element) || element.querySelector(PICTURE) ? TILE : element.textContent;
  return text ? [{ text, box: element.getBoundingClientRect() }] : [];
}

/** What flows along the element's lines. `null` is a break that the author has asked for. */
function piecesOf(element) {
  const isWrappingRow = getComputedStyle(element).flexFlow === "row wrap";
  return [...element.childNodes].flatMap((node) => {
    if (node instanceof Text) return textPieces(node);
    if (!(node instanceof Element) || !isShown(node) || isPinhole(node)) return [];
    const { display, position } = getComputedStyle(node);
    if (position === "absolute") return [];
    if (node.matches("br")) return [null];
    if (isWrappingRow) return [{ text: " " }, ...wholePiece(node)];
    const isPlain = !isTile(node) || node.getClientRects().length > 1;
    if (display === "contents" || (display === "inline" && isPlain)) return piecesOf(node);
    return display.startsWith("inline") ? wholePiece(node) : [null];
  });
}

/** Each line's text, and the text of the line `before` it if a wrap has parted the two. */
function linesOf(element) {
  const lines = [{ text: "" }];
  let last = null;
  for (const piece of piecesOf(element)) {
    if (piece === null) {
      lines.push({ text: "" });
      last = null;
      continue;
    }
    if (last && piece.box && isBelow(piece.box, last)) {
      lines.push({ text: "", before: lines.at(-1).text });
    }
    lines.at(-1).text += piece.text;
    last = piece.box ?? last;
  }
  return lines;
}

function isBelow(box, last) {
  return box.top + box.height / 2 > last.bottom && box.left < last.right - 1;
}

function isScrap({ text, before }) {
  if (!before?.trim() || !text.trim()) return false;
  const isAskedFor = before.endsWith("\n") || text.startsWith("\n");
  const isListOfNumbers = /\d{3}\s*\d{3,5}\s*$/.test(before);
  if (isAskedFor || isListOfNumbers) return false;
  return SCRAP.test(text) || (/\S$/.test(before) && ENDING.test(text));
}

/** Preformatted text has its author's lines, and inline text is part of the lines round it. */
function wrapsLines(element) {
  if (element instanceof SVGElement) return false;
  const { display, flexFlow, whiteSpaceCollapse } = getComputedStyle(element);
  if (display.endsWith("flex")) return flexFlow === "row wrap" || ownTexts(element).length > 0;
  return whiteSpaceCollapse !== "preserve" && !["inline", "contents"].includes(display);
}

// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function wrapFaults() {
  return shownElements()
    .filter(wrapsLines)
    .flatMap((element) =>
      linesOf(element)
        .filter(isScrap)
        .map(({ text, before }) => {
          const wrap = `${before.trim().slice(-20)} ⏎ ${text.trim().slice(0, 20)}`;
          return `scrap: "${wrap}" of ${nameOf(element)}`;
        }),
    );
}
