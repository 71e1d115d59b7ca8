/** The notes row and the keypad. Nothing in here moves during a game. */
import type { VNode } from "preact";
import { refuseDigit } from "../engine/typing.ts";
import type { App } from "../state/app.ts";
import { cursorOf } from "../state/entry.ts";
import { cycleNote } from "../state/noting.ts";
import { deleteDigit, pressDigit, randomSecret, refusalToSend, send } from "../state/typing.ts";
import { inColors, t } from "../text/i18n.ts";
import { named } from "../text/symbols.ts";
import { Button } from "../widgets/controls.tsx";
import { Glyph } from "../widgets/marks.tsx";
import { useRoving } from "../widgets/roving.ts";
import { Status } from "./caption.tsx";
import { isTried } from "./drawing.ts";
import { Passing } from "./duel.tsx";
import { PlacesButton } from "./place-notes.tsx";
import { Tools } from "./tools.tsx";

export function Keys({ app }: { app: App }): VNode {
  const { phase, due, duel, passing, rival } = app.view;
  return (
    <div
      class="console keys"
      data-passing={passing || undefined}
      {...(passing && { tabIndex: -1, "data-keys": true })}
    >
      <Status app={app} />
      {!(rival && due === "secret") && <Tools app={app} />}
      {phase === "setup" ? (
        <Button class="button random" onClick={() => randomSecret(app)}>
          {t("random")}
        </Button>
      ) : due === "tell" ? (
        <p class="random explained">{t("think.promise")}</p>
      ) : (
        <div class="notes-line">
          <Notes app={app} />
          <PlacesButton app={app} />
        </div>
      )}
      {/* A new one each turn, or its tab stop would give away the last key of a secret. */}
      {due !== "choose" && <Keypad key={duel && `${phase}${duel.turn}`} app={app} />}
      {app.duel && passing && <Passing app={app} duel={app.duel} />}
    </div>
  );
}

function Notes({ app }: { app: App }): VNode {
  const digits = [...app.view.rules.symbols];
  const { group, stop } = useRoving(digits.length);
  return (
    <div
      class={app.noting ? "notes noting" : "notes"}
      data-what-if={app.view.whatIf && ""}
      role="group"
      aria-label={t("notes")}
      data-repeats
      {...group}
    >
      {digits.map((digit, i) => {
        const mark = app.view.notes[Number(digit)] ?? "none";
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
            <span data-mark={mark} data-pencil={isTried(app.view, digit, null) || undefined}>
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
  const tells = view.due === "tell";
  const digits = [...(inColors() ? view.rules.symbols : "1234567890")];
  // Grey keys would spell out a masked secret.
  const shown = app.hiding ? "" : session.entry;
  const place = Math.min(cursorOf(session), app.hiding ? view.rules.digits - 1 : Infinity);
  const { group, stop } = useRoving(digits.length + 2);
  const isResting = view.hasNotes && view.reader !== undefined;
  return (
    <div class="keypad" style={{ "--keys": digits.length / 2 }} {...group}>
      <div role="group" aria-label={t("keypad")} data-repeats>
        {digits.map((digit, i) => (
          <Button
            key={digit}
            class="key digit"
            data-symbol={digit}
            {...stop(i)}
            aria-disabled={
              !noting && (isResting || Boolean(refuseDigit(shown, digit, view, place)))
            }
            onClick={() => pressDigit(app, digit)}
          >
            <span
              data-mark={app.hiding || tells ? undefined : view.notes[Number(digit)]}
              data-pencil={isTried(view, digit, null) || undefined}
            >
              <Glyph digit={digit} />
            </span>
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
        aria-disabled={Boolean(refusalToSend(app))}
        onClick={() => send(app)}
      >
        {t(view.phase === "setup" ? "start" : tells || view.lesson ? "think.tell" : "guess")}
      </Button>
    </div>
  );
}
