/** The entry, the notes row and the keypad. Nothing in here moves during a game. */
import type { VNode } from "preact";
import { longestOf, refuseDigit, refuseSending } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import {
  askCoach,
  cycleNote,
  deleteDigit,
  listFacts,
  peek,
  pickBox,
  pressDigit,
  randomSecret,
  send,
} from "../state/commands.ts";
import { cursorOf } from "../state/entry.ts";
import { inColors, t } from "../text/i18n.ts";
import { named } from "../text/symbols.ts";
import { Button, Icon } from "../widgets/controls.tsx";
import { Glyph } from "../widgets/marks.tsx";
import { useRoving } from "../widgets/roving.ts";
import { Status } from "./status.tsx";

export function Keys({ app }: { app: App }): VNode {
  const { phase, allowed, learned, duel } = app.view;
  const { listing } = app.session.coaching;
  return (
    <div class="console keys">
      <Status app={app} />
      <div class="entry-line">
        {learned.length > 0 && (
          <Button
            class="button quiet learned"
            aria-expanded={Boolean(listing)}
            onClick={() => listFacts(app, !listing)}
          >
            {t("coach.facts", { count: learned.length })}
          </Button>
        )}
        {phase !== "setup" && learned.length === 0 && (
          <span class="notes-name" aria-hidden="true">
            {t("notes")}
          </span>
        )}
        <Entry app={app} />
        {app.hiding && (
          <Button class="button hint" aria-pressed={app.peeking} onClick={() => peek(app)}>
            {t("duel.peek")}
          </Button>
        )}
        {allowed.includes("hint") && (
          <Button
            class="button hint"
            title={t("coach.costs")}
            onClick={() => askCoach(app, "hint")}
          >
            <Icon picture="bulb" />
            {t("coach.hint")}
          </Button>
        )}
      </div>
      {phase === "setup" ? (
        <Button class="button random" onClick={() => randomSecret(app)}>
          {t("random")}
        </Button>
      ) : (
        <Notes app={app} />
      )}
      {/* A new one each turn, or its tab stop would give away the last key of a secret. */}
      <Keypad key={duel && `${phase}${duel.turn}`} app={app} />
    </div>
  );
}

function Entry({ app }: { app: App }): VNode {
  const { session, view, noting } = app;
  const entry = app.hiding && !app.peeking ? session.entry.replace(/\d/g, "•") : session.entry;
  // Until the length is known, the boxes just keep one ahead of the typing.
  const boxes =
    view.unknown === "length" ? Math.min(entry.length + 1, longestOf(view)) : view.rules.digits;
  const pick = ({ target }: MouseEvent): void => {
    const { place } = (target as HTMLElement).dataset;
    if (place) pickBox(app, Number(place));
  };
  return (
    <div
      class="entry"
      data-entry={entry}
      data-repeats
      role="textbox"
      tabIndex={0}
      aria-label={t(view.phase === "setup" ? "entry.secret" : "entry")}
      onClick={pick}
    >
      {Array.from({ length: boxes }, (_, place) => (
        <span
          data-place={place}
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

function Notes({ app }: { app: App }): VNode {
  const digits = [...app.view.rules.symbols];
  const { group, stop } = useRoving(digits.length);
  return (
    <div
      class={app.noting ? "notes noting" : "notes"}
      role="group"
      aria-label={t("notes")}
      data-repeats
      {...group}
    >
      {digits.map((digit, i) => {
        const mark = app.view.notes[Number(digit)];
        return (
          <button
            type="button"
            key={digit}
            {...stop(i)}
            data-digit={digit}
            data-note={mark}
            aria-label={t(`note.${mark}`, { digit: named(digit) })}
            onClick={() => cycleNote(app, digit)}
          >
            <span data-mark={mark}>
              <Glyph digit={digit} />
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** Greyed-out keys stay pressable, so that they can say why they refuse. */
function Keypad({ app }: { app: App }): VNode {
  const { view, session, noting } = app;
  const digits = [...(inColors() ? view.rules.symbols : "1234567890")];
  // Grey keys would spell out a masked secret.
  const shown = app.hiding ? "" : session.entry;
  const place = Math.min(cursorOf(session), app.hiding ? view.rules.digits - 1 : Infinity);
  const { group, stop } = useRoving(digits.length + 2);
  return (
    <div class="keypad" style={{ "--keys": digits.length / 2 }} {...group}>
      <div role="group" aria-label={t("keypad")} data-repeats>
        {digits.map((digit, i) => (
          <Button
            key={digit}
            class="key digit"
            data-symbol={digit}
            {...stop(i)}
            aria-disabled={!noting && Boolean(refuseDigit(shown, digit, view, place))}
            onClick={() => pressDigit(app, digit)}
          >
            <Glyph digit={digit} />
          </Button>
        ))}
      </div>
      <Button
        class="key delete"
        data-repeats
        {...stop(digits.length)}
        onClick={() => deleteDigit(app)}
      >
        {t("delete")}
      </Button>
      <Button
        class="key send"
        {...stop(digits.length + 1)}
        aria-disabled={Boolean(refuseSending(session.entry, view))}
        onClick={() => send(app)}
      >
        {t(view.phase === "setup" ? "start" : "guess")}
      </Button>
    </div>
  );
}
