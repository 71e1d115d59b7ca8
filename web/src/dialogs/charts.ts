/** The two charts, as inline SVG. Each carries its figures as its name. */
import { type Attributes, type Child, h, svg } from "../dom.ts";
import { numberText, t } from "../i18n.ts";

const WIDTH = 320;

function chart(height: number, name: string, ...content: Child[]): SVGElement {
  const box = { class: "chart", viewBox: `0 0 ${WIDTH} ${height}` };
  return svg("svg", { ...box, role: "img", "aria-label": name }, content);
}

function text(x: number, y: number, words: string, attributes: Attributes = {}): SVGElement {
  return svg("text", { x, y, "text-anchor": "middle", ...attributes }, words);
}

/** `bars[i]` games took i + 1 guesses; the last bar holds the longer games too. */
export function histogram(bars: number[], masterMean: number | null): SVGElement {
  const [top, floor, step] = [36, 116, WIDTH / bars.length];
  const x = (guesses: number): number => (guesses - 0.5) * step;
  const label = (i: number): string => `${i + 1}${i === bars.length - 1 ? "+" : ""}`;
  const master = masterMean === null ? "" : t("stats.master", { mean: masterMean });
  const words = bars.flatMap((count, i) => (count ? t("stats.bar", { bar: label(i), count }) : []));
  return chart(
    134,
    [...words, master].join(" "),
    masterMean !== null && [
      svg("path", { class: "master", d: `M${x(masterMean)} 16V${floor}` }),
      text(x(masterMean), 11, master, { class: "master-name" }),
    ],
    bars.map((count, i) => {
      const height = count && Math.max(2, (count / Math.max(...bars)) * (floor - top));
      return [
        svg("rect", { x: i * step + 3, y: floor - height, width: step - 6, height, rx: 2 }),
        count > 0 && text(x(i + 1), floor - height - 4, String(count), { class: "count" }),
        text(x(i + 1), floor + 14, label(i)),
      ];
    }),
    svg("path", { class: "rule", d: `M0 ${floor}H${WIDTH}` }),
  );
}

/** How many numbers were possible after each guess, on a log scale, beside Master's. */
export function fallingChart(name: string, own: number[], master: number[]): HTMLElement {
  const [left, top, floor] = [44, 10, 124];
  const most = own[0] ?? 1;
  const rounds = Math.max(own.length, master.length) - 1;
  const x = (round: number): number => left + 6 + (round / rounds) * (WIDTH - left - 16);
  const y = (count: number): number => floor - (Math.log(count) / Math.log(most)) * (floor - top);
  const line = (counts: number[], kind: string): Child => [
    svg("polyline", { class: kind, points: counts.map((n, i) => `${x(i)},${y(n)}`).join(" ") }),
    kind === "own" && counts.map((n, i) => svg("circle", { cx: x(i), cy: y(n), r: 3 })),
  ];
  const series = (who: string, counts: number[]): string =>
    `${who}: ${counts.map(numberText).join(" → ")}`;
  const masterName = t("review.master");
  return h(
    "figure",
    {},
    chart(
      144,
      `${t("review.chart")}. ${series(name, own)}. ${series(masterName, master)}.`,
      [1, 10, 100, 1000, 10_000]
        .filter((count) => count <= most)
        .map((count) => [
          svg("path", { class: "rule", d: `M${left} ${y(count)}H${WIDTH}` }),
          text(left - 5, y(count) + 4, numberText(count), { "text-anchor": "end" }),
        ]),
      Array.from(
        { length: rounds + 1 },
        (_, i) => i % Math.ceil(rounds / 10) === 0 && text(x(i), floor + 17, String(i)),
      ),
      line(master, "master"),
      line(own, "own"),
    ),
    h(
      "figcaption",
      {},
      h("span", { class: "own" }, name),
      h("span", { class: "master" }, masterName),
    ),
  );
}
