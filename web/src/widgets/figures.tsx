/** Big figures, each over its name. They stand in a `<dl class="figures">`. */
import type { VNode } from "preact";
import { numberText } from "../text/i18n.ts";

interface Props {
  name: string;
  /** Null draws nothing, since a figure for what was never played would mislead. */
  value: number | string | null;
  [hook: `data-${string}`]: string | number | null | undefined;
}

export function Figure({ name, value, ...hooks }: Props): VNode | null {
  if (value === null) return null;
  return (
    <div {...hooks}>
      <dt>{name}</dt>
      <dd>{typeof value === "number" ? numberText(value) : value}</dd>
    </div>
  );
}
