/** How to play, and the licences behind it. */
import { clue, written } from "../board/marks.ts";
import { readNotices } from "../build.ts";
import { type Child, h } from "../dom.ts";
import { cluePart, t } from "../i18n.ts";
import { button, otherGames } from "../widgets.ts";
import { openDialog, waiting } from "./dialog.ts";

const EXAMPLE_SECRET = "4096";
const EXAMPLES = [
  { guess: "4567", plus: 1, minus: 1 },
  { guess: "4012", plus: 2, minus: 0 },
  { guess: "9640", plus: 0, minus: 4 },
  { guess: "1235", plus: 0, minus: 0 },
];
const TOPICS = ["controls", "notes", "modes", "levels", "size", "strategy", "origin"];

export function openHelp(): void {
  openDialog({
    name: "help",
    title: () => t("help.title"),
    body: () => [
      prose(t("help.rules", { plus: cluePart("plus", 1), minus: cluePart("minus", 1) })),
      h("h3", {}, t("help.example", { secret: EXAMPLE_SECRET })),
      h(
        "ul",
        { class: "examples" },
        EXAMPLES.map((row) =>
          h("li", {}, written(row.guess), clue(row), h("span", {}, t(`help.example.${row.guess}`))),
        ),
      ),
      TOPICS.map((topic) => [h("h3", {}, t(`help.${topic}.title`)), prose(t(`help.${topic}`))]),
      otherGames(),
      button(t("licences"), openLicences, { "aria-haspopup": "dialog" }),
    ],
  });
}

/** A message of several lines is a list. */
function prose(text: string): Child {
  const lines = text.split("\n").map((line) => h("li", {}, line));
  return lines.length > 1 ? h("ul", {}, lines) : h("p", {}, text);
}

function openLicences(): void {
  let body = waiting;
  const dialog = openDialog({ name: "licences", title: () => t("licences"), body: () => body() });
  readNotices()
    .then(
      (text) => () => h("pre", { lang: "en" }, text),
      () => () => h("p", {}, t("licences.failed")),
    )
    .then((loaded) => {
      body = loaded;
      dialog.redraw();
    });
}
