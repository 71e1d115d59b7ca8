/** How to play, and the licences behind it. */
import type { VNode } from "preact";
import { LEVELS } from "../engine/contract.ts";
import { areUsual } from "../engine/house-rules.ts";
import { FEATURES, modesOf, OFFERED } from "../engine/offers.ts";
import { changeRules } from "../state/commands.ts";
import { openLicences } from "../state/dialog-commands.ts";
import { cluePart, inColors, sentences, t } from "../text/i18n.ts";
import { rulesWords } from "../text/rules.ts";
import { Button, OtherGames, Working } from "../widgets/controls.tsx";
import { Examples } from "../widgets/examples.tsx";
import { Doodle } from "../widgets/face.tsx";
import { DrawnLegend } from "../widgets/legend.tsx";
import { Modal, type Props } from "./dialog.tsx";

const TOPICS = ["controls", "notes", "modes", "levels", "size", "strategy", "origin"] as const;
const WAYS = ["solo", "race", "think", "daily", "daily-puzzle", "puzzle", "duel"] as const;
const CONTROLS = ["keys", "boxes", "copy", "undo", "clue", "grey", "letters", "saved"] as const;

export function Help({ app, dialog }: Props): VNode {
  const { rules } = app.view;
  const plain = areUsual(rules) && !inColors();
  const ways = WAYS.filter((mode) => modesOf(rules).includes(mode));
  const hidden: Record<string, boolean> = {
    origin: inColors(),
    levels: !FEATURES.races,
    modes: ways.length === 0,
  };
  const controls = CONTROLS.filter((name) => name !== "grey" || !inColors());
  const topics = {
    controls: <Prose lines={controls.map((name) => t(`help.controls.${name}`))} />,
    notes: <Prose lines={[t("help.notes"), sentences(t("help.places"), t("caption.places"))]} />,
    modes: <Prose lines={ways.map((mode) => t(`help.mode.${mode}`))} />,
    levels: <Rivals />,
    size: <p>{plain ? t("help.size") : t("rules.size", { count: app.view.size })}</p>,
    strategy: <Prose lines={tips(plain ? "strategy" : "any_rules")} />,
    origin: <p>{t("help.origin")}</p>,
  };
  const toColors = (): void => {
    app.close(dialog);
    changeRules(app, { game: "colors" });
  };
  return (
    <Modal app={app} dialog={dialog} title={t("help.title")}>
      <p>
        {t("help.rules", {
          count: rules.digits,
          rules: rulesWords(rules),
          plus: cluePart("plus", 1),
          minus: cluePart("minus", 1),
        })}{" "}
        {rules.repeats && t("help.repeats")}
      </p>
      <DrawnLegend />
      <Examples view={app.view} />
      {TOPICS.filter((name) => !hidden[name]).map((name) => (
        <details key={name}>
          <summary>{t(`help.${name}.title`)}</summary>
          {topics[name]}
        </details>
      ))}
      {!inColors() && OFFERED.games.includes("colors") && (
        <Button class="item" onClick={toColors}>
          <b>{t("help.try_colors")}</b>
          <small>{t("menu.game")}</small>
        </Button>
      )}
      <OtherGames />
      <Button class="button small" opensDialog onClick={() => openLicences(app)}>
        {t("licences")}
      </Button>
    </Modal>
  );
}

function Rivals(): VNode {
  return (
    <div class="rivals">
      {LEVELS.map((level) => (
        <p key={level}>
          <Doodle level={level} />
          {t(`help.level.${level}`)}
        </p>
      ))}
      <p>{t("help.moods")}</p>
    </div>
  );
}

function tips(rules: "strategy" | "any_rules"): string[] {
  const racing = FEATURES.races;
  return [
    ...(["spread", "nothing", "notes", "change"] as const).map((tip) => t(`help.${rules}.${tip}`)),
    sentences(t(`help.${rules}.fit`), racing && t("help.racing.round")),
    ...(racing ? [t("help.racing.opening")] : []),
  ];
}

function Prose({ lines }: { lines: string[] }): VNode {
  return lines.length > 1 ? (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  ) : (
    <p>{lines[0]}</p>
  );
}

export function Licences({ app, dialog }: Props<"licences">): VNode {
  const { text } = dialog;
  return (
    <Modal app={app} dialog={dialog} title={t("licences")}>
      {text === null ? (
        <Working />
      ) : text ? (
        <pre lang="en">{text}</pre>
      ) : (
        <p>{t("licences.failed")}</p>
      )}
    </Modal>
  );
}
