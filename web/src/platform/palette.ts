/** Hands a host's colours to theme.css, unless they could not be read. */
import { branded } from "./brand.ts";

/** Close to WCAG's relative luminance, with its 0.05 for flare. */
function light(colour: string): number {
  const level = (i: number): number => Number(`0x${colour.slice(2 * i + 1, 2 * i + 3)}`) / 255;
  return [0.21, 0.72, 0.07].reduce((sum, weight, i) => sum + weight * level(i) ** 2.2, 0.05);
}

/** For each theme, the light of its weakest ink and of its own paper. */
const THEMES = [
  ["", 0.176, 1],
  ["dark-", 0.5, 0.07],
] as const;

export function applyPalette(): void {
  for (const [dark, ink, ownPaper] of THEMES) {
    const applied = (name: string, against: number): number | undefined => {
      const colour = branded(dark + name);
      const own = light(colour);
      if (/^#[\da-f]{6}$/i.test(colour) && (own > 4.5 * against || against > 4.5 * own)) {
        document.documentElement.style.setProperty(`--own-${dark}${name}`, colour);
        return own;
      }
      if (colour) console.warn("Unreadable", colour);
    };
    applied("accent", applied("paper", ink) ?? ownPaper);
  }
}
