/** The path's map: a way that winds through the exercise book, with a page for each chapter. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PATH, type StopRow, type Topic } from "../engine/contract.ts";
import { chapterOf, stopAt } from "../engine/path.ts";
import type { App } from "../state/app.ts";
import { openStop } from "../state/lessons.ts";
import { shareStop } from "../state/sharing.ts";
import { t } from "../text/i18n.ts";
import { lessonName } from "../text/lessons.ts";
import { pathStars, stopKind, stopName } from "../text/path.ts";
import { Button, Icon } from "../widgets/controls.tsx";
import { Doodle } from "../widgets/face.tsx";
import { useLink } from "../widgets/link.ts";
import { Modal, type Props } from "./dialog.tsx";

const STOPS = PATH.map((_, i) => i + 1);
const CHAPTERS = [...new Set(STOPS.map(chapterOf))];
const MOST_ACROSS = 4;

const stopsOf = (topic: Topic): number[] => STOPS.filter((stop) => chapterOf(stop) === topic);

/** The way crosses the page once for each of these, and turns back for the next. */
const STRETCHES = CHAPTERS.map(stopsOf).flatMap((stops) =>
  stops.length > MOST_ACROSS ? [stops.slice(0, 3), stops.slice(3)] : [stops],
);

const runsBack = (stop = 1): boolean => STRETCHES.findIndex((one) => one.includes(stop)) % 2 === 1;

export function Path({ app, dialog }: Props): VNode {
  const { path } = app.career ?? {};
  const [next, here] = [path?.next, app.view.stop];
  const hasLinks = useLink({}) !== null;
  const book = useRef<HTMLDivElement>(null);
  // Only as it opens and as the stars first come, so that nothing moves under a finger.
  useLayoutEffect(
    () => queueMicrotask(() => book.current && turnTo(book.current, placeOf(app))),
    [Boolean(path)],
  );
  return (
    <Modal app={app} dialog={dialog} title={t("path")}>
      <div class="field path-head">
        <b>
          <i class="star" /> {path ? pathStars(starsIn(app, STOPS)) : "…"}
        </b>
        {next && (
          <Button class="button primary" data-go-on onClick={() => openStop(app, next)}>
            {t(path?.stars.some(Boolean) ? "path.go" : "path.begin", { stop: next })}
          </Button>
        )}
      </div>
      <div class="book" ref={book} aria-busy={!path}>
        {CHAPTERS.map((topic) => (
          <Chapter key={topic} app={app} topic={topic} />
        ))}
      </div>
      <p class="muted">{t("path.about")}</p>
      {here && hasLinks && (
        <Button opensDialog onClick={() => shareStop(app, here)}>
          {t("path.share", { stop: here })}
        </Button>
      )}
    </Modal>
  );
}

/** The stop on the board until it has its stars, and else the one to go to next. */
function placeOf({ view: { stop }, career }: App): number | null {
  const next = career?.path.next ?? null;
  return stop && !career?.path.stars[stop - 1] ? stop : next;
}

function starsIn({ career }: App, stops: number[]): number {
  return stops.reduce((sum, stop) => sum + (career?.path.stars[stop - 1] ?? 0), 0);
}

/** No further than it must, so that the stars before it stay in view. */
function turnTo(book: HTMLElement, stop: number | null): void {
  const body = book.parentElement;
  const leaf = book.querySelector(`[data-stop="${stop}"]`)?.closest("details");
  if (body && leaf) body.scrollTop = leaf.offsetTop + leaf.offsetHeight + 12 - body.clientHeight;
}

function Chapter({ app, topic }: { app: App; topic: Topic }): VNode {
  const stops = stopsOf(topic);
  const isFinished = app.career?.path.finished.includes(topic);
  const isFolded = isFinished && !stops.includes(placeOf(app) ?? 0);
  const leaf = useRef<HTMLDetailsElement>(null);
  // Not as an attribute, or the next drawing would fold a page that the player has just opened.
  useLayoutEffect(() => void leaf.current?.toggleAttribute("open", !isFolded), [isFolded]);
  return (
    <details class="leaf" ref={leaf} data-chapter={topic}>
      <summary data-back={runsBack(stops[0]) || undefined}>
        <h3 data-stops={`${stops[0]}–${stops.at(-1)}`}>{lessonName(topic)}</h3>
        <small class="page-stars">
          <i class="star" /> {pathStars(starsIn(app, stops), stops.length)}
        </small>
      </summary>
      {STRETCHES.filter(([first = 0]) => stops.includes(first)).map((stretch) => (
        <div class="stretch" data-back={runsBack(stretch[0]) || undefined}>
          {stretch.map((stop) => (
            <Stop key={stop} app={app} stop={stop} />
          ))}
        </div>
      ))}
    </details>
  );
}

function Stop({ app, stop }: { app: App; stop: number }): VNode {
  const stars = app.career?.path.stars[stop - 1];
  const detail = t("end.stars", { count: stars ?? 0 });
  const isHere = stop === placeOf(app);
  const row = stopAt(stop);
  return (
    <Button
      class="stop"
      data-stop={stop}
      data-stars={stars}
      aria-current={isHere ? "step" : undefined}
      title={t("game.name", { name: stopName(stop), detail })}
      onClick={() => openStop(app, stop)}
    >
      {isHere && <em>{t("match.you")}</em>}
      <span class="picture">{row && <Picture {...row} isBeaten={Boolean(stars)} />}</span>
      <b>{stop}</b> <small>{stopKind(stop)}</small>{" "}
      <span role="img" aria-label={detail}>
        {[1, 2, 3].map((star) => (
          <i class={star <= (stars ?? 0) ? "star" : "star unearned"} />
        ))}
      </span>
    </Button>
  );
}

function Picture({ mode, level = "easy", isBeaten }: StopRow & { isBeaten: boolean }): VNode {
  if (mode === "path-race") return <Doodle level={level} mood={isBeaten ? "beaten" : "ready"} />;
  const pictures = {
    lesson: "book",
    "path-puzzle": "piece",
    "path-hunt": "lens",
    "path-think": "thought",
  } as const;
  return <Icon picture={pictures[mode]} />;
}
