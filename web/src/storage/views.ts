/** The last view of a game, to draw before Python starts. It is good only beside its own save. */
import { type Changes, CONTRACT, type View } from "../engine/contract.ts";
import { isDaily, isNamed, modeOf, nameIn } from "../engine/slots.ts";
import { readChecked, withChecksum } from "./checksummed.ts";
import type { Store } from "./store.ts";

/** Dailies of one length share a name, and so do named games, or their views would pile up. */
function nameFor(slot: string): string {
  const mode = modeOf(slot);
  if (isDaily(mode)) return `view:${mode}-${nameIn(slot)[0]}`;
  return `view:${isNamed(mode) ? mode : slot}`;
}

export function cachedView(store: Store, slot: string): { view: View; save: string } | null {
  const [save, ...others] = new Set(Object.values(store.entries(`game:${slot}`)));
  if (save === undefined || others.length > 0) return null;
  const texts = Object.values(store.entries(nameFor(slot)));
  const view = texts.map((text) => readChecked<View>(text, CONTRACT + save)).findLast(Boolean);
  return view ? { view, save } : null;
}

export function cachingView(store: Store, slot: string, view: View, save: string): Changes {
  const [name, text] = [nameFor(slot), withChecksum(view, CONTRACT + save)];
  const copies = store.entries(name);
  if (Object.values(copies).join() === text) return { add: [], drop: [] };
  return { add: [{ name, text }], drop: Object.keys(copies) };
}
