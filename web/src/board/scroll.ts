/** Keeps in view what matters on the sheet, and otherwise leaves it where the player has put it. */

let scrolledFor = "";

/** The rows that something points at, with the others folded if need be; else the newest row. */
export function scrollSheet(root: Element): void {
  const page = root.querySelector<HTMLElement>(".page");
  if (!page) return;
  // If the sheet has no room to explain a clue, the line above the entry does.
  const tutor = page.querySelector<HTMLElement>("[data-tutor] p");
  root.toggleAttribute(
    "data-tutor-hidden",
    tutor !== null && tutor.offsetLeft > page.clientWidth / 2,
  );
  const lit = [...page.querySelectorAll<HTMLElement>(".lit, .broken")];
  const rows = page.querySelectorAll(".row").length;
  const state = `${rows} ${page.clientHeight} ${page.clientWidth} ${lit.map((row) => row.dataset.guess)}`;
  if (scrolledFor === state) return;
  scrolledFor = state;
  const [first, last] = [lit[0], lit.at(-1)];
  page.toggleAttribute("data-folded", false);
  if (first && last) {
    const span = last.offsetTop + last.offsetHeight - first.offsetTop;
    page.toggleAttribute("data-folded", span > page.clientHeight);
  }
  const bottom = page.querySelector<HTMLElement>(".sides")?.offsetHeight ?? 0;
  page.scrollTop = Math.min(first?.offsetTop ?? bottom, bottom - page.clientHeight);
}
