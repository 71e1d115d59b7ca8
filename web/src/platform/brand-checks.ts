/**
 * The only checks on what a host sets. The frame runs them on its address and the builder on its
 * flags, so nothing here may touch the page or the build's options.
 */

/** Values by the names that they have in a frame's address. */
export type Texts = Record<string, string | undefined>;
export type Link = [url: string, name: string];
export interface Ignored {
  name: string;
  value: string;
  reason: string;
}
/** All that there is to offer. No mode, game or length shares its name with another. */
export interface Catalogue {
  MODES: Record<string, { needs: readonly string[]; repeatable: boolean; named_by: string }>;
  HOST_MODES: readonly string[];
  GAMES: readonly string[];
  LENGTHS: readonly number[];
}
type Rgb = number[];

const LONGEST_TITLE = 30;
const LONGEST_NAME = 60;
const NOTHING_TO_PLAY =
  "That leaves nothing to play: a challenge needs a code, Color Code has no daily, " +
  "and a frame can only narrow what its build offers.";
const READABLE = 4.5;
/** As in theme.css. `shade` makes, from the paper, the desk or key where text is hardest to read. */
const LIGHT = { name: "light", paper: "#fcf9f0", weakestInk: "#a8450a", shade: -0.05 };
const DARK = { name: "dark", paper: "#222c31", weakestInk: "#a9b4b8", shade: 0.07 };
type Theme = typeof LIGHT;

const rgbOf = (colour: string): Rgb =>
  (colour.match(colour.length > 4 ? /\w\w/g : /\w/g) ?? []).map((hex) =>
    Number.parseInt(hex.padEnd(2, hex), 16),
  );

const hexOf = (colour: Rgb): string =>
  `#${colour.map((value) => value.toString(16).padStart(2, "0")).join("")}`;

/** Towards white, or by a negative share towards black. */
const shaded = (colour: Rgb, share: number): Rgb =>
  colour.map((value) => Math.round(value + share * (share > 0 ? 255 - value : value)));

/** WCAG's relative luminance, plus its 0.05 for flare. */
function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour.map((value) =>
    value > 10 ? ((value / 255 + 0.055) / 1.055) ** 2.4 : value / 3294.6,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

/** Below 1 if the text is on the wrong side of the paper for this theme. */
function contrast(text: string, paper: string, theme: Theme): number {
  const ratio = luminance(rgbOf(text)) / luminance(shaded(rgbOf(paper), theme.shade));
  return theme === DARK ? ratio : 1 / ratio;
}

function lightened(accent: string, paper: string): string {
  if (contrast(accent, paper, DARK) >= READABLE) return accent;
  return lightened(hexOf(shaded(rgbOf(accent), 0.05)), paper);
}

/** Stops one value's check. The message says why. */
class Unusable extends Error {}

function readColour(text: string, ratioOf: (colour: string) => number, problem: string): string {
  if (!/^#([\da-f]{3}){1,2}$/i.test(text))
    throw new Unusable("That is not a colour like #1f4e9e or #06c.");
  const ratio = ratioOf(text);
  if (ratio >= READABLE) return hexOf(rgbOf(text));
  const shown = Math.max(1, Math.floor(ratio * 10) / 10).toFixed(1);
  throw new Unusable(`${problem}: the contrast would be ${shown}, and must be ${READABLE}.`);
}

function readPaper(text: string, theme: Theme): string {
  const fault = theme === DARK ? "light" : "dark";
  const problem = `The paper ${text} is too ${fault} for the ${theme.name} theme's inks`;
  return readColour(text, (paper) => contrast(theme.weakestInk, paper, theme), problem);
}

function readAccent(text: string, theme: Theme, paper = theme.paper): string {
  const problem = `The accent ${text} is too ${theme.name} for the ${theme.name} theme's paper`;
  return readColour(text, (accent) => contrast(accent, paper, theme), problem);
}

function readName(text: string, what: string, longest: number): string {
  const name = text.trim().replace(/\s+/g, " ");
  if (name && [...name].length <= longest) return name;
  throw new Unusable(`${what} is 1 to ${longest} characters long.`);
}

function readAddress(text: string, mayBeFile = false): string {
  // Browsers drop or reinterpret these characters, and would open another address than was meant.
  const isPlain = !/[\s\p{C}]|^[^?#]*\\/u.test(text);
  const isAllowed = /^https?:\/\/[^/]/i.test(text) || (mayBeFile && /^file:/i.test(text));
  try {
    if (isPlain && isAllowed && new URL(text).port !== "0") return text;
  } catch {
    // Malformed, which has the same remedy.
  }
  throw new Unusable("That is not a full http:// or https:// address.");
}

/** A line for each game: its address, a space and its name. */
export const linksIn = (lines = ""): Link[] =>
  [...lines.matchAll(/^(\S+) ?(.*)/gm)].map(([, url = "", name = ""]) => [url, name]);

/** The names in `known` that a comma-separated list lacks. */
function unlisted(text: string, kind: string, known: readonly string[]): string[] {
  const words = text.trim().split(/[\s,]+/);
  const unknown = words.find((word) => !known.includes(word));
  if (unknown === undefined) return known.filter((word) => !words.includes(word));
  throw new Unusable(`'${unknown}' is not one of the ${kind}. Choose from: ${known.join(", ")}.`);
}

/** Adds to `names` all that goes with them. `home` is where play begins, if it can. */
function leaveOut(names: string[], { MODES, GAMES, LENGTHS }: Catalogue) {
  const stays = (name: string): boolean =>
    !names.includes(name) &&
    (MODES[name]?.needs ?? []).every((need) => need === name || stays(need));
  const modes = Object.keys(MODES).filter(stays);
  const repeatable = modes.find((mode) => MODES[mode]?.repeatable);
  const home = repeatable ?? modes.find((mode) => MODES[mode]?.named_by === "day");
  // Color Code has no daily, so only a repeatable mode can deal it.
  const games = GAMES.filter((game) => stays(game) && (repeatable || game !== "colors"));
  const lengths = LENGTHS.filter((length) => stays(`${length}`));
  const offered = [...modes, ...games, ...lengths];
  return {
    without: [...Object.keys(MODES), ...GAMES, ...LENGTHS]
      .filter((name) => !offered.includes(name))
      .map(String),
    home: games.length > 0 && lengths.length > 0 ? home : undefined,
  };
}

/** Each method returns what can be used, and tells `onIgnored` of the rest. */
export class BrandCheck {
  /** `given` wins over `built`, which is what these checks returned to the builder. */
  constructor(
    private readonly given: Texts,
    private readonly built: Texts,
    private readonly onIgnored: (ignored: Ignored) => void,
  ) {}

  private read<T>(name: string, read: (text: string) => T, from = this.given): T | undefined {
    const value = from[name];
    try {
      return value === undefined ? undefined : read(value);
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      this.onIgnored({ name, value: `${value}`, reason: error.message });
    }
  }

  /** The built value is read again, since a built accent may not suit a given paper. */
  private either(name: string, read: (text: string) => string): string | undefined {
    return this.read(name, read) ?? this.read(name, read, this.built);
  }

  title(): string | undefined {
    return this.either("game-title", (text) => readName(text, "A title", LONGEST_TITLE));
  }

  publicUrl(): string | undefined {
    return this.either("public-url", readAddress);
  }

  /** Only a page that is itself on a disk can link to a file. */
  otherGames(isOnDisk = false, links = linksIn(this.given["other-games"])): Link[] {
    const usable = links.flatMap(([url, name]) => {
      const read = (): Link[] => [
        [readAddress(url, isOnDisk), readName(name, "The name of another game", LONGEST_NAME)],
      ];
      return this.read("other-games", read, { "other-games": `${url} ${name}`.trim() }) ?? [];
    });
    const replaces = usable.length > 0 || this.given["other-games"] === "";
    return replaces ? usable : linksIn(this.built["other-games"]);
  }

  /** Starts from what the build leaves out and only adds to it, so nothing can be brought back. */
  offers(catalogue: Catalogue): { without: string[]; home?: string } {
    const { GAMES, LENGTHS, HOST_MODES } = catalogue;
    let offers = leaveOut(this.built.without?.split(",") ?? [], catalogue);
    const narrow = (names: string[]): void => {
      const narrower = leaveOut([...offers.without, ...names], catalogue);
      if (!narrower.home) throw new Unusable(NOTHING_TO_PLAY);
      offers = narrower;
    };
    const lists = { games: GAMES, lengths: LENGTHS.map(String), modes: HOST_MODES };
    for (const [kind, known] of Object.entries(lists))
      this.read(kind, (text) => narrow(unlisted(text, kind, known)));
    this.read("without", (text) => narrow(text.split(",")));
    return offers;
  }

  /** Each as `#rrggbb`. */
  colours(): Texts {
    const paper = this.either("paper", (text) => readPaper(text, LIGHT));
    const darkPaper = this.either("dark-paper", (text) => readPaper(text, DARK));
    const onPaper = (text: string): string => readAccent(text, LIGHT, paper);
    const accent = this.read("accent", onPaper);
    // With none given, the dark theme borrows an accent, as much lighter as it must be.
    const borrowed = accent ?? this.built["dark-accent"];
    return {
      paper,
      accent: accent ?? this.read("accent", onPaper, this.built),
      "dark-paper": darkPaper,
      "dark-accent":
        this.read("dark-accent", (text) => readAccent(text, DARK, darkPaper)) ??
        (borrowed && lightened(borrowed, darkPaper ?? DARK.paper)),
    };
  }
}
