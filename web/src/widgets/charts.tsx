/** The charts, as inline SVG. Each carries its figures as its name. */
import type { ComponentChildren, VNode } from "preact";
import { listOf, numberText, sentences, t } from "../text/i18n.ts";

const WIDTH = 320;
/** The room for a scale. */
const LEFT = 44;

function Chart({
  height,
  name,
  children,
}: {
  height: number;
  name: string;
  children: ComponentChildren;
}): VNode {
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${height}`}
      text-anchor="middle"
      role="img"
      aria-label={name}
    >
      {children}
    </svg>
  );
}

function Gridline({ value, y }: { value: number; y: number }): VNode {
  return (
    <>
      <path class="rule" d={`M${LEFT} ${y}H${WIDTH}`} />
      <text x={LEFT - 5} y={y + 4} text-anchor="end">
        {numberText(value)}
      </text>
    </>
  );
}

function across(share: number): number {
  return LEFT + 6 + share * (WIDTH - LEFT - 16);
}

/** Game by game, the oldest first. */
export function LostChart({ losses }: { losses: number[] }): VNode {
  const most = 2 * Math.ceil(Math.max(1, ...losses) / 2);
  const y = (lost: number): number => 108 - (100 * lost) / most;
  const points = losses.map((lost, i) => [across(i / (losses.length - 1)), y(lost)]);
  const figures = listOf(losses.map(numberText));
  return (
    <Chart height={116} name={t("stats.lost_chart", { count: losses.length, figures })}>
      {[0, most / 2, most].map((lost) => (
        <Gridline value={lost} y={y(lost)} />
      ))}
      <polyline class="own" points={points.join(" ")} />
      {points.map(([cx, cy]) => (
        <circle cx={cx} cy={cy} r={3} />
      ))}
    </Chart>
  );
}

/** `bars[i]` games took i + 1 guesses; the last bar holds the longer games too. */
export function Histogram({ bars, line }: { bars: number[]; line: number | null }): VNode {
  const [top, floor, step] = [36, 116, WIDTH / bars.length];
  const x = (guesses: number): number => (guesses - 0.5) * step;
  const label = (i: number): string => `${i + 1}${i === bars.length - 1 ? "+" : ""}`;
  const words = bars.flatMap((count, i) => (count ? t("stats.bar", { bar: label(i), count }) : []));
  return (
    <Chart height={134} name={sentences(...words, line && t("sheet.line", { count: line }))}>
      {line && (
        <>
          <path class="line" d={`M${line * step} 2V${floor}`} />
          <text class="line-name" x={line * step - 4} y={13} text-anchor="end">
            ★★★
          </text>
        </>
      )}
      {bars.map((count, i) => {
        const height = count && Math.max(2, (count / Math.max(...bars)) * (floor - top));
        return (
          <>
            <rect x={i * step + 3} y={floor - height} width={step - 6} height={height} rx={2} />
            {count > 0 && (
              <text class="count" x={x(i + 1)} y={floor - height - 4}>
                {count}
              </text>
            )}
            <text x={x(i + 1)} y={floor + 14}>
              {label(i)}
            </text>
          </>
        );
      })}
      <path class="rule" d={`M0 ${floor}H${WIDTH}`} />
    </Chart>
  );
}

/** How many numbers were possible after each guess, on a log scale, beside Master's. */
export function FallingChart({
  name,
  own,
  masterName,
  master,
}: {
  name: string;
  own: number[];
  masterName: string;
  /** Empty if there is nothing to compare with. */
  master: number[];
}): VNode {
  const [top, floor] = [10, 124];
  const most = own[0] ?? 1;
  const rounds = Math.max(own.length, master.length) - 1;
  const x = (round: number): number => across(round / rounds);
  const y = (count: number): number => floor - (Math.log(count) / Math.log(most)) * (floor - top);
  const points = (counts: number[]): string => counts.map((n, i) => `${x(i)},${y(n)}`).join(" ");
  const series = (counts: number[]): string => counts.map(numberText).join(" → ");
  const compared = master.length > 0;
  const ticks = [...Array(rounds + 1).keys()].filter((i) => i % Math.ceil(rounds / 10) === 0);
  return (
    <figure>
      <Chart
        height={144}
        name={t("review.chart_name", {
          name,
          own: series(own),
          compared,
          rival: masterName,
          master: series(master),
        })}
      >
        {[1, 10, 100, 1000, 10_000]
          .filter((count) => count <= most)
          .map((count) => (
            <Gridline value={count} y={y(count)} />
          ))}
        {ticks.map((i) => (
          <text x={x(i)} y={floor + 17}>
            {i}
          </text>
        ))}
        {compared && <polyline class="master" points={points(master)} />}
        <polyline class="own" points={points(own)} />
        {own.map((count, i) => (
          <circle cx={x(i)} cy={y(count)} r={3} />
        ))}
      </Chart>
      <figcaption>
        <span class="own">{name}</span>
        {compared && <span class="master">{masterName}</span>}
      </figcaption>
    </figure>
  );
}
