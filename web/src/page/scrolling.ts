/** Keys that scroll. Left to the browser, they would go on to scroll a host's page. */

const LINE_PX = 40;

/** In pages; a line is told apart by being less than one. */
const DISTANCES: Record<string, number> = {
  ArrowUp: -0.1,
  ArrowDown: 0.1,
  ArrowLeft: 0,
  ArrowRight: 0,
  PageUp: -1,
  PageDown: 1,
  " ": 1,
  Home: -1e4,
  End: 1e4,
};

export function scrollByKey(event: KeyboardEvent): void {
  const { key, target, shiftKey } = event;
  const pages = DISTANCES[key];
  if (pages === undefined || !(target instanceof Element)) return;
  const owners =
    key === " "
      ? "button, summary, input, select, textarea"
      : key.startsWith("Page")
        ? "select"
        : "input[type=text], select, textarea";
  if (target.closest(owners)) return;
  event.preventDefault();
  const dialog = target.closest("dialog")?.querySelector(".dialog-body");
  const around = [
    target.closest(".coach-words, .ending"),
    dialog,
    ...(dialog ? [] : [document.querySelector(".page"), document.scrollingElement]),
  ];
  const direction = key === " " && shiftKey ? -1 : Math.sign(pages);
  // The first that can move does.
  around.some((box) => {
    if (!box) return false;
    const before = box.scrollTop;
    box.scrollTop +=
      direction * (Math.abs(pages) < 1 ? LINE_PX : Math.abs(pages) * 0.9 * box.clientHeight);
    return box.scrollTop !== before;
  });
}
