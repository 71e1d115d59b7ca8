// Checks the builder's flags as a frame checks its address. Writes the usable values as JSON, or
// fails with the reasons. The builder bundles this first, since Node 20 cannot run TypeScript.
import { HOST_MODES, LENGTHS, MODES } from "../src/engine/contract.ts";
import { GAMES } from "../src/engine/house-rules.ts";
import { BrandCheck, type Link, type Texts } from "../src/platform/brand-checks.ts";

declare const BUILD_REQUEST: string;
const [given, links]: [Texts, Link[]] = JSON.parse(BUILD_REQUEST);

const check = new BrandCheck(given, {}, ({ name, value, reason }) => {
  console.error(`Cannot use ${name}="${value}". ${reason}`);
  process.exitCode = 1;
});
const usable = {
  ...check.colours(),
  "game-title": check.title(),
  "public-url": check.publicUrl(),
  "other-games": check
    .otherGames(false, links)
    .map((link) => link.join(" "))
    .join("\n"),
  without: check.offers({ MODES, HOST_MODES, GAMES, LENGTHS }).without.join(),
};
console.log(JSON.stringify(usable, (_, value) => value || undefined));
