/** What a host has made its own, when building or in the frame's address. */
import { BrandCheck } from "./brand-checks.ts";
import { options } from "./build.ts";
import { isFramed } from "./host.ts";

// Only in a frame: anyone can write a link, and it must not dress the site up as something else.
const given = Object.fromEntries(new URLSearchParams(isFramed() ? location.search : ""));

export const check = new BrandCheck(given, options.brand ?? {}, ({ name, value, reason }) =>
  console.warn(`Bulls and Cows ignores ${name}="${value}". ${reason}`),
);

/** Unchecked, since the settings pass over a language or theme that they do not know. */
export const branded = (name: "default-lang" | "default-theme"): string =>
  given[name] ?? options.brand?.[name] ?? "";

export const title = check.title() ?? "";
export const publicUrl = check.publicUrl();
/** Whether that address is a page that holds the tag, and not the game's own. */
export const isOnHostPage = given["public-page"] === "host";
/** Whether the host makes each link itself, as a portal's SDK does. */
export const hostMakesLinks = given.links === "host";
export const otherGames = check.otherGames(isFramed() && location.protocol === "file:");
