/** Where the parts of the board stand. A game fills them, and so does a position in a review. */
import type { ComponentChildren, VNode } from "preact";
import type { RulesView } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { t } from "../text/i18n.ts";

/** Attributes for the styles and the tests. */
type Flags = Record<`data-${string}`, string | number | boolean | undefined>;

interface Parts {
  header: ComponentChildren;
  notices: ComponentChildren;
  sheet: VNode;
  /** Beside or under the sheet: the rival, the coach, and the grid of notes. */
  aside: VNode;
  /** The keys, or whatever takes their place. */
  children: ComponentChildren;
}

export function Layout({
  app,
  rules,
  seats = 1,
  header,
  notices,
  sheet,
  aside,
  children,
  ...flags
}: { app: App; rules: RulesView; seats?: number } & Parts & Flags): VNode {
  return (
    <div
      class="board"
      inert={app.paused}
      style={{ "--digits": rules.digits, "--symbols": rules.symbols.length }}
      {...flags}
    >
      <header>{header}</header>
      <main>
        <div class="desk">
          <div class="notices">{notices}</div>
          <div class="spread" data-seats={seats}>
            {sheet}
            {aside}
          </div>
        </div>
        {children}
      </main>
    </div>
  );
}

interface SheetParts {
  /** Further classes, for a sheet with two columns. */
  kind?: string;
  style?: Record<string, number>;
  above?: ComponentChildren;
  heads?: ComponentChildren;
  below?: ComponentChildren;
  /** What is written on the squares. */
  children: ComponentChildren;
}

export function Sheet({
  kind,
  above,
  heads,
  below,
  children,
  ...flags
}: SheetParts & Flags): VNode {
  return (
    <section class={kind ? `sheet ${kind}` : "sheet"} {...flags}>
      {above}
      {heads && <div class="heads">{heads}</div>}
      <div class="page" tabIndex={0} role="group" aria-label={t("sheet.page")}>
        {children}
      </div>
      {below}
    </section>
  );
}
