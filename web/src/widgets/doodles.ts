/**
 * The four rivals as pen strokes, on a square of 100. All have their eyes and mouth in the same
 * places, so one set of moods fits every animal. `faces.css` says what each paint looks like.
 */
import type { Level, Mood } from "../engine/contract.ts";

type Pen = "line" | "bold" | "ring" | "sign" | "chalk";
type Fill = "ink" | "white" | "coat" | "patch" | "muzzle" | "horn" | "gold" | "water";
/** A fill with no line round it. */
type Spot = "pupil" | "glint" | "blush";
type Paint = Pen | Fill | Spot;

export interface Stroke {
  paint: Paint;
  path: string;
  /** Drawn on the left, and again as its mirror image on the right. */
  isPair?: boolean;
}

const one = (paint: Paint, path: string): Stroke => ({ paint, path });
const pair = (paint: Paint, path: string): Stroke => ({ paint, path, isPair: true });

function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0`;
}

const NOSTRILS = pair("ink", oval(40, 66.5, 1.1, 1.9));
const WIDE_MUZZLE = one("muzzle", "M50 59C68 58 77 63 76 75S65 91 50 91 24 87 24 75 32 59 50 59");
const BROAD_HEAD = one(
  "coat",
  "M50 25C66 24 76 26 78 38 80 52 76 62 72 72H28C24 62 20 52 22 38 24 27 34 25 50 25",
);
const BULL_EARS = pair("coat", "M24 41C16 38 8 41 5 46 10 53 19 53 25 49");
const NOSE_RING = one("ring", "M47 65a4.3 4.3 0 1 0 6 0");

interface Animal {
  head: Stroke[];
  /** What it wears over its eyes. */
  worn?: Stroke[];
}

const CALF: Animal = {
  head: [
    pair("coat", "M30 37C19 31 6 38 4 53 15 58 27 52 31 46"),
    pair("line", "M25 42Q17 43 12 50"),
    one(
      "coat",
      "M50 24C66 24 75 35 74 49 74 60 69 68 64 74H36C31 68 26 60 26 49 25 35 35 24 50 24",
    ),
    one("white", "M43 25Q50 23 57 25 55 33 50 39 45 33 43 25"),
    one("line", "M43 25Q39 20 34 21M41 26Q36 24 32 27"),
    one("muzzle", "M50 61C64 61 71 66 70 77S61 91 50 91 30 88 30 77 36 61 50 61"),
    pair("ink", oval(43.5, 68, 0.8, 1.3)),
  ],
};

const COW: Animal = {
  head: [
    pair("horn", "M30 31C22 28 20 21 22 14 26 20 31 23 37 25"),
    pair("patch", "M29 35C21 28 9 30 4 35 9 45 21 47 28 43"),
    one("ink", oval(50, 99, 1.2)),
    one("gold", "M44 88Q44 94 41 97H59Q56 94 56 88"),
    one(
      "coat",
      "M50 23C66 22 73 28 74 42 74 54 72 62 70 70H30C28 62 26 54 26 42 27 28 35 23 50 23",
    ),
    one("patch", "M52 23C66 22 71 27 73 34 68 29 65 31 60 31S51 28 52 23"),
    one("patch", "M26 47C31 49 30 54 33 56S32 62 29 64Q26 55 26 47"),
    one("muzzle", "M50 59C66 58 74 63 73 75S63 90 50 90 27 87 27 75 34 59 50 59"),
    NOSTRILS,
  ],
  worn: [pair("line", "M32.5 47 29.5 45.5")],
};

const BULL: Animal = {
  head: [
    one("coat", "M24 58Q8 66 7 88 25 98 50 98T93 88Q92 66 76 58"),
    BULL_EARS,
    pair("horn", "M26 38C9 37 3 24 9 7 13 20 21 25 34 26"),
    BROAD_HEAD,
    one("patch", "M36 26Q50 20 64 26L59 32 55 28 50 34 45 28 41 32Z"),
    WIDE_MUZZLE,
    NOSTRILS,
    NOSE_RING,
  ],
};

const OLD_BULL: Animal = {
  head: [
    one("coat", "M23 54Q3 62 2 87 22 98 50 98T98 87Q97 62 77 54"),
    BULL_EARS,
    pair("horn", "M25 40C0 39-4 13 20 2 11 15 17 25 35 26"),
    pair("line", "M15 37 19 28M7 29 15 23"),
    BROAD_HEAD,
    one("white", "M36 26Q36 20 43 22 46 17 51 21 58 18 60 23 66 23 63 28 50 33 36 26"),
    one("white", "M31 84Q31 95 40 96 44 102 50 104 56 102 60 96 69 95 69 84"),
    WIDE_MUZZLE,
    NOSTRILS,
    NOSE_RING,
  ],
  worn: [pair("ring", `${oval(37, 48.5, 11, 9.5)}M26 46 22 43M48 47H50`)],
};

const ANIMALS: Record<Level, Animal> = { easy: CALF, medium: COW, hard: BULL, master: OLD_BULL };

const BRIGHT_EYES = [
  pair("ink", oval(38, 48, 3.3, 4)),
  one("glint", oval(39, 46.5, 1.2) + oval(63, 46.5, 1.2)),
];
const OPEN_EYES = pair("white", oval(38, 48, 5.5, 6));
const WORRIED_BROWS = pair("line", "M31 39Q38 39 44 34");

/** Eyes, a mouth and mostly a sign, which is what still shows on a small face. */
const MOODS: Record<Mood, Stroke[]> = {
  ready: [...BRIGHT_EYES, one("line", "M41 79Q50 86 59 79")],
  "at-a-loss": [
    OPEN_EYES,
    one("pupil", oval(39.5, 46, 2.7) + oval(63.5, 46, 2.7)),
    one("line", "M32 39 44 38M56 36Q62 31 68 36M40 82q3-4 6.5-1t7 0 6.5 0"),
    one("sign", "M44 6C44-2 57-2 56 6 55 10 50 9 50 14M50 19.5v.1"),
  ],
  "closing-in": [
    pair("white", "M31 46H45Q44 54 38 54T31 46"),
    one("pupil", oval(36.5, 49, 2.7) + oval(60, 49, 2.7)),
    one("line", "M33 40H44M56 38Q62 34 68 38M41 80Q52 86 60 78"),
  ],
  sure: [
    ...BRIGHT_EYES,
    pair("line", "M32 39Q38 34 44 38"),
    one("ink", "M38 77H62Q60 87 50 87T38 77"),
    one("glint", "M39 77H61L59.5 81.5H40.5Z"),
    one("gold", "M46 17C46 13 42 12 42 7a8 7.5 0 0 1 16 0C58 12 54 13 54 17V20H46Z"),
    pair("line", "M37 3 33 1M37 11 33 13M46 17H50"),
  ],
  won: [
    pair("bold", "M32 50Q38 41 44 50"),
    one("ink", "M39 77H61Q59 87 50 87T39 77"),
    one("blush", "M44 84Q50 79 56 84 50 88 44 84"),
    one("gold", "M38 23 34 6 43 13 50 2 57 13 66 6 62 23Q50 20 38 23"),
  ],
  // No tears, or a child would be sorry to have won.
  beaten: [
    pair("bold", "M32 48Q38 53 44 47"),
    WORRIED_BROWS,
    one("line", "M42 83Q50 77 58 83"),
    one("bold", "M41 23 38 1"),
    one("white", "M38 1Q45-2 52 1T66 0L68 14Q61 18 54 15T40 15Z"),
  ],
  drawn: [
    ...BRIGHT_EYES,
    pair("line", "M32 38Q38 36 44 37"),
    one("line", "M41 81Q52 82 59 79"),
    one("sign", "M42 5H58M42 13H58"),
  ],
  sheepish: [
    OPEN_EYES,
    one("pupil", oval(36, 49.5, 2.7) + oval(60, 49.5, 2.7)),
    WORRIED_BROWS,
    pair("blush", oval(33, 59.5, 6.5, 4)),
    one("line", "M43 80Q48 84 52 82T59 78"),
    one("water", "M77 15C70 25 71 31 77 31S84 25 77 15"),
  ],
};

const MAGNIFYING_GLASS = [
  one("ink", "M19 79 23 77 34 94 30 96Z"),
  one("gold", oval(14, 68, 13)),
  one("water", oval(14, 68, 9)),
  one("line", "M9 68Q9 63 14 63"),
];

/** From the back to the front. A rival who is close has the glass out, until it is sure. */
export function strokesOf(level: Level, mood: Mood, isClose: boolean): Stroke[] {
  const { head, worn = [] } = ANIMALS[level];
  const held = isClose && mood !== "sure" ? MAGNIFYING_GLASS : [];
  const strokes = [...head, ...worn, ...MOODS[mood], ...held];
  return [...chalkUnder(strokes), ...strokes];
}

/** A wider line under all the others. On slate it shows round the edge, where ink would not. */
function chalkUnder(strokes: Stroke[]): Stroke[] {
  const inked = strokes.filter(({ paint }) => paint !== "sign");
  const joined = (some: Stroke[]): string => some.map(({ path }) => path).join("");
  return [
    one("chalk", joined(inked.filter(({ isPair }) => !isPair))),
    pair("chalk", joined(inked.filter(({ isPair }) => isPair))),
  ];
}
