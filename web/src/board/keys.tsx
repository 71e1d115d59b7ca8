/** The entry, the notes row and the keypad. Nothing in here moves during a game. */
import type { VNode } from "preact";
import { LENGTHS } from "../engine/contract.ts";
import { DIGITS, refuseDigit, refuseSending } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import {
  askCoach,
  cycleNote,
  deleteDigit,
  giveUp,
  randomSecret,
  send,
  typeDigit,
} from "../state/commands.ts";
import { t } from "../text/i18n.ts";
import { Button } from "../widgets/controls.tsx";
import { Status } from "./status.tsx";

export function Keys({ app }: { app: App }): VNode {
  const settingUp = app.view.phase === "setup";
  return (
    <div class="console keys">
      <Status app={app} />
      <div class="entry-line">
        {!settingUp && <Corner app={app} />}
        <Entry app={app} />
        {!settingUp && (
          <Button class="button quiet" opensDialog onClick={() => giveUp(app)}>
            {t("give_up")}
          </Button>
        )}
      </div>
      {settingUp ? (
        <Button class="button random" onClick={() => randomSecret(app)}>
          {t("random")}
        </Button>
      ) : (
        <Notes app={app} />
      )}
      <Keypad app={app} />
    </div>
  );
}

/** Names the notes row, until the player has asked for help and may want more. */
function Corner({ app }: { app: App }): VNode {
  const { hint, suggestion } = app.session.coaching;
  return app.view.assisted && !hint && !suggestion ? (
    <Button class="button quiet hint" onClick={() => askCoach(app, "hint")}>
      {t("coach.hint")}
    </Button>
  ) : (
    <span class="notes-name" aria-hidden="true">
      {t("notes")}
    </span>
  );
}

function Entry({ app: { session, view, noting } }: { app: App }): VNode {
  const { entry } = session;
  // Until the length is known, the boxes just keep one ahead of the typing.
  const boxes =
    view.unknown === "length"
      ? Math.min(entry.length + 1, Math.max(...LENGTHS))
      : view.rules.digits;
  return (
    <div
      class="entry"
      data-entry={entry}
      role="textbox"
      tabIndex={0}
      aria-label={t(view.phase === "setup" ? "entry.secret" : "entry")}
    >
      {Array.from({ length: boxes }, (_, place) => (
        <span class={!noting && place === entry.length ? "next" : undefined}>{entry[place]}</span>
      ))}
    </div>
  );
}

function Notes({ app }: { app: App }): VNode {
  return (
    <div class={app.noting ? "notes noting" : "notes"} role="group" aria-label={t("notes")}>
      {DIGITS.map((digit) => {
        const mark = app.view.notes[Number(digit)];
        return (
          <button
            type="button"
            key={digit}
            data-digit={digit}
            data-note={mark}
            aria-label={t(`note.${mark}`, { digit })}
            onClick={() => cycleNote(app, digit)}
          >
            <span data-mark={mark}>{digit}</span>
          </button>
        );
      })}
    </div>
  );
}

function Keypad({ app }: { app: App }): VNode {
  const {
    view,
    session: { entry },
  } = app;
  // Greyed-out keys stay pressable, so that they can say why they refuse.
  const key = (label: string, kind: string, refused: unknown, press: () => void): VNode => (
    <Button class={`key ${kind}`} aria-disabled={Boolean(refused)} onClick={press}>
      {label}
    </Button>
  );
  return (
    <div class="keypad">
      <div role="group" aria-label={t("keypad")}>
        {[..."1234567890"].map((digit) =>
          key(digit, "digit", refuseDigit(entry, digit, view), () => typeDigit(app, digit)),
        )}
      </div>
      {key(t("delete"), "delete", false, () => deleteDigit(app))}
      {key(t(view.phase === "setup" ? "start" : "guess"), "send", refuseSending(entry, view), () =>
        send(app),
      )}
    </div>
  );
}
