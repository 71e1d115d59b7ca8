/** The path's map: a page of the exercise book for each chapter, which fills with stars. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PATH } from "../engine/contract.ts";
import { chapterOf } from "../engine/path.ts";
import type { App } from "../state/app.ts";
import { openStop } from "../state/lessons.ts";
import { linkTo, shareStop } from "../state/sharing.ts";
import { t } from "../text/i18n.ts";
import { lessonName } from "../text/lessons.ts";
import { pathStars, stopKind, stopName } from "../text/path.ts";
import { Button } from "../widgets/controls.tsx";
import { Modal, type Props } from "./dialog.tsx";

const STOPS = PATH.map((_, i) => i + 1);
const CHAPTERS = [...new Set(STOPS.map(chapterOf))];

export function Path({ app, dialog }: Props): VNode {
  const { path } = app.career ?? {};
  const [next, here] = [path?.next, app.view.stop];
  const book = useRef<HTMLDivElement>(null);
  // Only as it opens, so that nothing moves under a finger.
  useLayoutEffect(
    () => queueMicrotask(() => book.current && turnTo(book.current, here ?? next)),
    [],
  );
  return (
    <Modal app={app} dialog={dialog} title={t("path")} wide>
      <div class="field path-head">
        <b>
          <i class="star" /> {path ? pathStars(path.stars.reduce((sum, each) => sum + each)) : "…"}
        </b>
        {next && (
          <Button class="button primary" data-go-on onClick={() => openStop(app, next)}>
            {t(path?.stars.some(Boolean) ? "path.go" : "path.begin", { stop: next })}
          </Button>
        )}
      </div>
      <div class="book" ref={book} aria-busy={!path}>
        {CHAPTERS.map((topic) => (
          <section class="leaf" key={topic}>
            <h3>{lessonName(topic)}</h3>
            {STOPS.filter((stop) => chapterOf(stop) === topic).map((stop) => (
              <Stop key={stop} app={app} stop={stop} />
            ))}
          </section>
        ))}
      </div>
      <p class="muted">{t("path.about")}</p>
      {here && linkTo({}) && (
        <Button opensDialog onClick={() => shareStop(app, here)}>
          {t("path.share", { stop: here })}
        </Button>
      )}
    </Modal>
  );
}

/** No further than it must, so that the stars before it stay in view. */
function turnTo(book: HTMLElement, stop?: number | null): void {
  const [body, leaf] = [
    book.parentElement,
    book.querySelector(`[data-stop="${stop}"]`)?.parentElement,
  ];
  if (body && leaf) body.scrollTop = leaf.offsetTop + leaf.offsetHeight + 12 - body.clientHeight;
}

function Stop({ app, stop }: { app: App; stop: number }): VNode {
  const path = app.career?.path;
  const stars = path?.stars[stop - 1];
  const detail = t("end.stars", { count: stars ?? 0 });
  return (
    <Button
      class="stop"
      data-stop={stop}
      data-stars={stars}
      aria-current={stop === path?.next ? "step" : undefined}
      title={t("game.name", { name: stopName(stop), detail })}
      onClick={() => openStop(app, stop)}
    >
      <b>{stop}</b> <small>{stopKind(stop)}</small>{" "}
      <span role="img" aria-label={detail}>
        {[1, 2, 3].map((star) => (
          <i class={star <= (stars ?? 0) ? "star" : "star unearned"} />
        ))}
      </span>
    </Button>
  );
}
