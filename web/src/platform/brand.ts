/**
 * What a host has made its own, when building or in the frame's address. The builder and embed.js
 * check it all and give reasons, so this only keeps a hand-written address from doing harm.
 */
import { options } from "./build.ts";
import { isFramed } from "./host.ts";

// Only in a frame: anyone can write a link, and it must not dress the site up as something else.
const query = new URLSearchParams(isFramed() ? location.search : "");

export const branded = (name: string): string => query.get(name) ?? options.brand?.[name] ?? "";

// A file is for a portal that is opened from a disk. No browser lets a site link to one.
const isWebAddress = (url: string): boolean => /^(https?|file):/i.test(url);

export const title = branded("game-title");

export const publicUrl = [branded("public-url")].find(isWebAddress);

/** A line for each: its address, a space and its name. */
export const otherGames = branded("other-games")
  .split("\n")
  .filter(isWebAddress)
  .map((line) => line.split(/ (.*)/));

/** A frame can leave out more than its build does, but never bring anything back. */
export const leftOut = `${options.brand?.without},${branded("without")}`.split(",");
