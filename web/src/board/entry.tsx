/** The number that is being typed, on the sheet's next line. */
import type { VNode } from "preact";
import { longestOf } from "../engine/typing.ts";
import type { App } from "../state/app.ts";
import { cursorOf } from "../state/entry.ts";
import { tapBox } from "../state/typing.ts";
import { t } from "../text/i18n.ts";
import { Glyph } from "../widgets/marks.tsx";

export function Entry({ app }: { app: App }): VNode {
  const { session, view, noting, heldBox } = app;
  const entry = app.hiding && !app.peeking ? session.entry.replace(/\d/g, "•") : session.entry;
  // Until the length is known, the boxes just keep one ahead of the typing.
  const boxes =
    view.unknown === "length" ? Math.min(entry.length + 1, longestOf(view)) : view.rules.digits;
  const tap = ({ target }: MouseEvent): void => {
    const { place } = (target as HTMLElement).dataset;
    if (place) tapBox(app, Number(place));
  };
  return (
    <div
      class="entry"
      data-entry={entry}
      data-repeats
      role="textbox"
      tabIndex={0}
      aria-label={t(view.phase === "setup" || view.scoring?.stuck ? "entry.secret" : "entry")}
      onClick={tap}
    >
      {Array.from({ length: boxes }, (_, place) => (
        <span
          data-place={place}
          data-held={place === heldBox || undefined}
          class={!noting && place === cursorOf(session) ? "next" : undefined}
        >
          {/\d/.test(entry.charAt(place)) ? (
            <Glyph digit={entry.charAt(place)} />
          ) : (
            entry[place] === "•" && "•"
          )}
        </span>
      ))}
    </div>
  );
}

/** A secret is no guess, so it has a line of its own. */
export function SecretEntry({ app }: { app: App }): VNode {
  return (
    <div class="secret-entry">
      <p class="secret-name" aria-hidden="true">
        {t("entry.secret")}
      </p>
      <Entry app={app} />
    </div>
  );
}
