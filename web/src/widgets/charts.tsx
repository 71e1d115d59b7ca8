/**
 * The charts. Each carries its figures as its name. Only the shapes are SVG: the labels are HTML,
 * so that the browser makes room for them in any font and language.
 */
import type { ComponentChildren, VNode } from "preact";
import { listOf, numberText, sentences, t } from "../text/i18n.ts";

/** In percent of the plot, from its top left corner. */
type Point = [x: number, y: number];

/** A number on an axis, and how far along it stands, in percent. */
interface Tick {
  value: number;
  at: number;
}

/** A bar is as wide as a count of two digits. Longer counts are turned on their side. */
const WIDEST_COUNT = 99;

function LineChart({
  name,
  scale,
  ticks = [],
  own,
  master = [],
}: {
  name: string;
  scale: Tick[];
  ticks?: Tick[];
  own: Point[];
  master?: Point[];
}): VNode {
  return (
    <div class="chart lines" role="img" aria-label={name}>
      {scale.map(({ value, at }) => (
        <span class="scale" style={{ top: `${at}%` }}>
          {numberText(value)}
        </span>
      ))}
      <Plot dots={own}>
        {scale.map(({ at }) => (
          <path d={`M0 ${at}H100`} />
        ))}
        {master.length > 0 && <polyline class="master" points={master.join(" ")} />}
        <polyline class="own" points={own.join(" ")} />
      </Plot>
      {ticks.map(({ value, at }) => (
        <span class="tick" style={{ left: `${at}%` }}>
          {value}
        </span>
      ))}
    </div>
  );
}

/** The lines stretch with the plot, and the dots stay round. */
function Plot({ dots, children }: { dots: Point[]; children: ComponentChildren }): VNode {
  return (
    <svg class="plot" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {children}
      </svg>
      {dots.map(([x, y]) => (
        <circle cx={`${x}%`} cy={`${y}%`} r={3} />
      ))}
    </svg>
  );
}

/** Game by game, the oldest first. */
export function SkillChart({ skills }: { skills: number[] }): VNode {
  const figures = listOf(skills.map(numberText));
  return (
    <LineChart
      name={t("stats.skill_chart", { count: skills.length, figures })}
      scale={[0, 50, 100].map((value) => ({ value, at: 100 - value }))}
      own={skills.map((skill, i) => [(100 * i) / (skills.length - 1), 100 - skill])}
    />
  );
}

/** `bars[i]` games took i + 1 guesses; the last bar holds the longer games too. */
export function Histogram({ bars, line }: { bars: number[]; line: number | null }): VNode {
  const most = Math.max(...bars);
  const label = (i: number): string => `${i + 1}${i === bars.length - 1 ? "+" : ""}`;
  const words = bars.flatMap((count, i) => (count ? t("stats.bar", { bar: label(i), count }) : []));
  return (
    <div
      class="chart bars"
      role="img"
      aria-label={sentences(...words, line && t("sheet.line", { count: line }))}
      data-has-line={line ? "" : undefined}
      data-sideways={most > WIDEST_COUNT || undefined}
    >
      {line && (
        <span class="bars-line" style={{ gridColumnEnd: line + 1 }}>
          ★★★
        </span>
      )}
      {bars.map((count, i) => (
        <>
          <span class="bar" style={{ gridColumn: `${i + 1}` }}>
            {count > 0 && <Bar count={count} share={count / most} />}
          </span>
          <span class="bar-name" style={{ gridColumn: `${i + 1}` }}>
            {label(i)}
          </span>
        </>
      ))}
    </div>
  );
}

function Bar({ count, share }: { count: number; share: number }): VNode {
  return (
    <>
      <span class="count">{numberText(count)}</span>
      <svg style={{ "--share": share }} aria-hidden="true">
        <rect width="100%" height="100%" rx={2} />
      </svg>
    </>
  );
}

/** Numbers of two digits need more room, so a long game names fewer of its rounds. */
function namedRounds(rounds: number): number[] {
  const step = rounds <= 10 ? 1 : Math.ceil(rounds / 6);
  return [...Array(rounds + 1).keys()].filter((round) => round % step === 0);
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
  const most = own[0] ?? 1;
  const rounds = Math.max(own.length, master.length) - 1;
  const x = (round: number): number => (100 * round) / rounds;
  const y = (count: number): number => 100 - (100 * Math.log(count)) / Math.log(most);
  const points = (counts: number[]): Point[] => counts.map((count, i) => [x(i), y(count)]);
  const series = (counts: number[]): string => counts.map(numberText).join(" → ");
  const compared = master.length > 0;
  const powers = [1, 10, 100, 1000, 10_000].filter((count) => count <= most);
  return (
    <figure>
      <LineChart
        name={t("review.chart_name", {
          name,
          own: series(own),
          compared,
          rival: masterName,
          master: series(master),
        })}
        scale={powers.map((value) => ({ value, at: y(value) }))}
        ticks={namedRounds(rounds).map((value) => ({ value, at: x(value) }))}
        own={points(own)}
        master={points(master)}
      />
      <figcaption>
        <span class="own">{name}</span>
        {compared && <span class="master">{masterName}</span>}
      </figcaption>
    </figure>
  );
}
