/** The last view of a game, to draw before Python starts. It is good only beside its own save. */
import { type Changes, CONTRACT, type View } from "../engine/contract.ts";
import { isNamed, type Selection, slotOf } from "../engine/slots.ts";
import { readChecked, withChecksum } from "./checksummed.ts";
import type { Store } from "./store.ts";

/** Dailies of one length share a name, and so do named games, or their views would pile up. */
function nameFor({ mode, rules }: Selection): string {
  return isNamed(mode) ? `view:${mode}` : `view:${mode}-${rules}`;
}

export function cachedView(
  store: Store,
  selection: Selection,
): { view: View; save: string } | null {
  const [save, ...others] = new Set(Object.values(store.entries(`game:${slotOf(selection)}`)));
  if (save === undefined || others.length > 0) return null;
  const texts = Object.values(store.entries(nameFor(selection)));
  const view = texts.map((text) => readChecked<View>(text, CONTRACT + save)).findLast(Boolean);
  return view ? { view, save } : null;
}

export function cachingView(store: Store, selection: Selection, view: View, save: string): Changes {
  const [name, text] = [nameFor(selection), withChecksum(view, CONTRACT + save)];
  const copies = store.entries(name);
  if (Object.values(copies).join() === text) return { add: [], drop: [] };
  return { add: [{ name, text }], drop: Object.keys(copies) };
}
