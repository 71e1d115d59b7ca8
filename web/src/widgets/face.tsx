/** Draws a rival's face. */
import type { SVGAttributes, VNode } from "preact";
import type { Level, Mood } from "../engine/contract.ts";
import { t } from "../text/i18n.ts";
import { moodWords } from "../text/rivals.ts";
import { strokesOf } from "./doodles.ts";

export interface Look {
  level: Level;
  mood?: Mood;
  is_close?: boolean;
}

const MIRROR = "matrix(-1 0 0 1 100 0)";

/** Only an ornament, unless its attributes make more of it. */
export function Doodle({
  level,
  mood = "ready",
  is_close = false,
  ...attributes
}: Look & SVGAttributes<SVGSVGElement>): VNode {
  return (
    <svg class={`face ${level}`} viewBox="0 0 100 100" aria-hidden="true" {...attributes}>
      {/* A new mood is a new element, so that it is seen to come. */}
      <g key={mood}>
        {strokesOf(level, mood, is_close).map(({ paint, path, isPair }) => (
          <>
            <path data-paint={paint} d={path} />
            {isPair && <path data-paint={paint} d={path} transform={MIRROR} />}
          </>
        ))}
      </g>
    </svg>
  );
}

export function Face({ level, mood = "ready", is_close = false }: Look): VNode {
  const words = { name: t(`level.${level}`), level, mood: moodWords({ mood, is_close }) };
  return (
    <Doodle
      {...{ level, mood, is_close }}
      role="img"
      aria-hidden={undefined}
      aria-label={t("rival.face", words)}
      data-rival={level}
      data-mood={mood}
    />
  );
}
