// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function layoutFaults(mayScroll) {
  const faults = [];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const fault = (what, element) => faults.push(`${what}: ${element.outerHTML.slice(0, 90)}`);
  const inside = (a, b) =>
    a.left >= b.left - 1 &&
    a.right <= b.right + 1 &&
    a.top >= b.top - 1 &&
    a.bottom <= b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const { scrollWidth, scrollHeight } = document.documentElement;
  const height = mayScroll ? scrollHeight : innerHeight;
  const screen = new DOMRect(0, -scrollY, innerWidth, height);
  if (scrollWidth > innerWidth || scrollHeight > height) faults.push("the page scrolls");

  const parts = all("header, .sheet, .coach, .places, .board .notice, .console");
  for (const [i, part] of parts.entries()) {
    if (!inside(box(part), screen)) fault("off the screen", part);
    if (parts.slice(i + 1).some((other) => overlap(box(part), box(other)))) fault("covered", part);
  }
  for (const page of all(".page")) if (box(page).height < 32) fault("no room for a row", page);
  for (const row of all(".lit, .broken", document.querySelector(".page"))) {
    if (!inside(box(row), box(row.closest(".page")))) fault("marked but out of view", row);
  }
  for (const control of all("header button, header select, h1")) {
    if (!inside(box(control), screen)) fault("off the screen", control);
  }
  for (const dialog of all("dialog")) if (!inside(box(dialog), screen)) fault("cut", dialog);

  const holders = "header, .masthead, .choices, .heads > div, li.row, .console, .tools";
  for (const holder of all(`${holders}, button, .actions, .field, .dialog-body`)) {
    if (holder.scrollWidth > holder.clientWidth + 1) fault("too wide", holder);
  }
  for (const holder of all(".status, .key, .button, .ending")) {
    if (holder.scrollHeight > holder.clientHeight + 2) fault("too tall", holder);
  }
  for (const clue of all(".row .pins")) {
    if (box(clue).height > box(clue.closest(".row")).height - 2) fault("touches the next", clue);
  }
  for (const page of mayScroll ? [] : all(".race-setup .page")) {
    if (page.scrollHeight > page.clientHeight + 1) fault("not all in view", page);
  }
  for (const entry of all("[data-entry]")) {
    if (!inside(box(entry), box(entry.closest(".page")))) fault("out of view", entry);
    if (all(".page .lit").some((row) => overlap(box(row), box(entry))))
      fault("on a marked row", entry);
  }
  for (const element of all("body *")) {
    if (ownTexts(element).length === 0 || !element.checkVisibility()) continue;
    if (fontSizeOf(element) < 11.95) fault("under 12 px", element);
  }
  // Beside the keypad, a screen this narrow has no room for ten cells of 24.
  const narrow = innerWidth > innerHeight && innerWidth < 600;
  for (const target of all("button, select, a, input:not(.unseen), textarea")) {
    if (!target.checkVisibility()) continue;
    const least = target.closest(".keypad") ? 44 : narrow && target.closest(".places") ? 20 : 24;
    if (Math.min(box(target).width, box(target).height) < least) fault("too small", target);
  }
  return [...faults, ...inkFaults(mayScroll), ...wrapFaults()];
}
