/** Keeps in view what matters on the sheet, and otherwise leaves it where the player has put it. */

/** The rows that something points at, with the others folded if need be; else the newest row. */
export function scrollSheet(root: Element): void {
  const page = root.querySelector<HTMLElement>(".page");
  if (!page) return;
  const lit = [...page.querySelectorAll<HTMLElement>(".lit, .broken")];
  const rows = page.querySelectorAll(".row").length;
  const state = `${rows} ${page.clientHeight} ${page.clientWidth} ${lit.map((row) => row.dataset.round)}`;
  if (page.dataset.scrolledFor === state) return;
  page.dataset.scrolledFor = state;
  const [first, last] = [lit[0], lit.at(-1)];
  // The entry stays in view, at the foot of the page.
  const entry = page.querySelector<HTMLElement>(".writing");
  const overflows = (): boolean =>
    first !== undefined &&
    bottomOf(last) - first.offsetTop + (entry?.offsetHeight ?? 0) > page.clientHeight + 1;
  delete page.dataset.folded;
  for (const how of ["rows", "tight"]) if (overflows()) page.dataset.folded = how;
  const newest = [...page.querySelectorAll<HTMLElement>(".sides, .secret-entry")].at(-1);
  const bottom = bottomOf(newest);
  page.scrollTop = Math.min(first?.offsetTop ?? bottom, bottom - page.clientHeight);
}

function bottomOf(element?: HTMLElement): number {
  return element ? element.offsetTop + element.offsetHeight : 0;
}
