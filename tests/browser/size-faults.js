/** What gets smaller when the player asks for larger text. */
// biome-ignore-all lint/correctness/noUnusedVariables: the test calls these

/** A key may give this share of itself to the gaps round it, which grow with the text. */
const MAY_SHRINK = 0.03;

function lineCount(element) {
  const texts = shownElements(element).flatMap(ownTexts);
  const boxes = texts.flatMap((text) => lineBoxes(text)).sort((a, b) => a.top - b.top);
  const startsLine = (box, i) => i === 0 || box.top + box.height / 2 > boxes[i - 1].bottom;
  return boxes.filter(startsLine).length;
}

/** Of each text its font, of each row and control its shorter side, of each drawing its height. */
function measureSizes() {
  const sizes = { text: new Map(), box: new Map() };
  for (const element of shownElements()) {
    if (ownTexts(element).length > 0) sizes.text.set(element, { size: fontSizeOf(element) });
    // A face has the room that the text round it leaves, and so gives way to larger text.
    if (element.closest(".face")) continue;
    if (element.matches("li, tr, button, select, input") || isDrawing(element)) {
      const { width, height } = element.getBoundingClientRect();
      // A chart that fills the width must give some of it to the margins, which grow with the text.
      const size = isDrawing(element) ? height : Math.min(width, height);
      sizes.box.set(element, { size, lines: lineCount(element) });
    }
  }
  return sizes;
}

/** A box is rightly lower once its text needs fewer lines. */
function lossOf(now, before) {
  return !before || now.lines < before.lines ? 0 : 1 - now.size / before.size;
}

/** The worst of each kind of element, since a sheet's rows and digits all shrink together. */
function shrinkFaults(usual) {
  const worst = new Map();
  for (const [what, sizes] of Object.entries(measureSizes())) {
    for (const [element, now] of sizes) {
      const loss = lossOf(now, usual[what].get(element));
      const kind = `${what} ${element.closest("li, button, svg")?.localName}`;
      if (loss > (worst.get(kind)?.loss ?? MAY_SHRINK)) worst.set(kind, { what, element, loss });
    }
  }
  return [...worst.values()].map(
    ({ what, element, loss }) =>
      `smaller by ${Math.round(100 * loss)}%: ${what} of ${nameOf(element)}`,
  );
}

/** In one go, since the board's next drawing would put the player's own setting back. */
function largeTextFaults() {
  const { dataset } = document.documentElement;
  const [setting, usual] = [dataset.text, measureSizes()];
  dataset.text = "large";
  const faults = [...shrinkFaults(usual), ...inkFaults(true), ...wrapFaults()];
  dataset.text = setting;
  return faults;
}
