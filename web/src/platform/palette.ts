/** Hands a host's colours to theme.css. */
import { check } from "./brand.ts";

export function applyPalette(): void {
  for (const [name, colour] of Object.entries(check.colours()))
    if (colour) document.documentElement.style.setProperty(`--own-${name}`, colour);
}
