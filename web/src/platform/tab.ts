/** This browser tab: its address, what it remembers through a reload, and which others are open. */
import { isFramed, postToHost } from "./host.ts";
import { followInCanonical, unprefixed } from "./public-address.ts";
import { randomHex } from "./random.ts";

export type Memory = Record<string, unknown>;

export interface Tab {
  /** Lasts through a reload. */
  id: string;
  query(): URLSearchParams;
  /** What it remembered as the page loaded. */
  before: Memory;
  /** Whether the page was reloaded or gone back to. A bare frame cannot tell if its host was. */
  isReturning: boolean | "perhaps";
  remember(change: Memory, query?: URLSearchParams): void;
  /** Makes sure that Back stays on this page so many times. A frame leaves its host's Back alone. */
  catchBack(times: number): void;
  /** `use` says whether it had a use for Back. If not, the page is left. */
  onBack(use: () => boolean): void;
  /** For a tab that was duplicated, id and all. */
  takeNewId(): void;
  /** Null where the browser does not tell: in a sandbox, and on plain http. */
  openIds(): Promise<string[] | null>;
}

const LOCK = "bullscows-tab:";

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    // Sandboxes forbid most of this. The stored settings then decide what a reload shows.
    return undefined;
  }
}

export function thisTab(): Tab {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const reloaded = visit !== undefined && visit.type !== "navigate";
  const framed = isFramed();
  // A host's reload makes a new frame, with no history. The tag names it by what it remembered.
  const fromTag = framed && attempt(() => JSON.parse(window.name));
  const source: string = history.state?.source ?? `bullscows:${location.href}`;
  const fromSession = framed && !fromTag && attempt(() => JSON.parse(sessionStorage[source]));
  const before: Memory = { ...(history.state ?? (fromTag || fromSession)) };
  let memory = before;
  let address = location.href;
  /** How many entries this page has put after its own in the browser's list. */
  let depth: number = history.state?.depth ?? 0;

  const tab: Tab = {
    id: typeof before.tab === "string" ? before.tab : randomHex(4),
    query: () => unprefixed(location.search),
    before,
    isReturning: "slot" in before && (reloaded || (!history.state && (fromTag ? true : "perhaps"))),
    remember(change, query) {
      memory = { ...memory, ...change, tab: tab.id, source, depth };
      if (query) address = Object.assign(new URL(address), { search: `${query}` }).href;
      if (query) followInCanonical(query);
      attempt(() => history.replaceState(memory, "", address));
      const state = JSON.stringify(memory);
      if (fromTag) postToHost({ type: "remember", state });
      else if (framed) attempt(() => sessionStorage.setItem(source, state));
    },
    // Entries stay when their dialogs close, since going back by script would race with the player.
    catchBack(times) {
      while (!framed && depth < times) {
        memory = { ...memory, depth: ++depth };
        attempt(() => history.pushState(memory, ""));
      }
    },
    onBack(use) {
      addEventListener("popstate", ({ state }) => {
        const wentBack = state?.depth < depth;
        depth = state?.depth ?? depth;
        tab.remember({});
        if (wentBack && !use()) history.back();
      });
    },
    takeNewId() {
      tab.id = randomHex(4);
      holdLock();
      tab.remember({});
    },
    async openIds() {
      const locks = await navigator.locks?.query().catch(() => null);
      return locks?.held?.map(({ name = "" }) => name.replace(LOCK, "")) ?? null;
    },
  };
  /** The browser lets go of it when the tab closes, however it does. */
  function holdLock(): void {
    const forGood = (): Promise<never> => new Promise(() => {});
    navigator.locks?.request(LOCK + tab.id, { mode: "shared" }, forGood).catch(() => {});
  }
  holdLock();
  return tab;
}
