/** The figure for skill, with what the page has to say of it underneath. */
import type { ComponentChildren, VNode } from "preact";
import { t } from "../text/i18n.ts";

interface Props {
  skill: number;
  children: ComponentChildren;
  [hook: `data-${string}`]: string | number;
}

export function Skill({ skill, children, ...hooks }: Props): VNode {
  return (
    <div class="skill" data-skill={skill} {...hooks}>
      <b>{t("skill", { skill })}</b>
      {children}
    </div>
  );
}
