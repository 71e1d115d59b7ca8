/** How to play, and the licences behind it. */
import type { VNode } from "preact";
import { rulesName } from "../engine/early.ts";
import { areUsual } from "../engine/house-rules.ts";
import { offers } from "../engine/offers.ts";
import { readNotices } from "../runtime/texts.ts";
import { changeRules } from "../state/commands.ts";
import { MODES } from "../storage/settings.ts";
import { capitalised, cluePart, inColors, t } from "../text/i18n.ts";
import { rulesWords } from "../text/rules.ts";
import { named } from "../text/symbols.ts";
import { Button, OtherGames, Working } from "../widgets/controls.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Clue, Written } from "../widgets/marks.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { Size } from "./rules.tsx";

/** A guess, its clue, which sentence explains it, and the digits that the sentence names. */
type Example = [guess: string, plus: number, minus: number, why: string, digits?: string];

const WITH_ZERO: Example[] = [
  ["4567", 1, 1, "mixed", "46"],
  ["4012", 2, 0, "placed", "40"],
  ["9640", 0, 4, "all"],
  ["1235", 0, 0, "none"],
];
/** These keep to six symbols, so that they can be colours. The last two need repeats. */
const WITHOUT_ZERO: Example[] = [
  ["4562", 1, 1, "mixed", "46"],
  ["4152", 2, 0, "placed", "41"],
  ["6341", 0, 4, "all"],
  ["2255", 0, 0, "none"],
  ["4444", 1, 0, "once", "4"],
];
const TOPICS = ["controls", "notes", "modes", "levels", "size", "strategy", "origin"];

export function Help({ app, dialog }: Props): VNode {
  const { rules } = app.view;
  const [secret, examples] =
    rules.symbols.includes("0") && !rules.repeats
      ? ["4096", WITH_ZERO]
      : ["4136", WITHOUT_ZERO.slice(0, rules.repeats ? undefined : -2)];
  const plain = areUsual(rules) && !inColors();
  const ways = t("help.modes")
    .split("\n")
    .filter((line) => MODES.every((mode) => offers(mode) || !line.startsWith(t(`mode.${mode}`))));
  const hidden: Record<string, boolean> = {
    origin: inColors(),
    levels: !offers("race"),
    modes: ways.length === 0,
  };
  const topic = (name: string): VNode => {
    if (name === "modes") return <Prose text={ways.join("\n")} />;
    if (!plain && name === "size") return <Size app={app} rules={rulesName(rules)} />;
    if (name !== "strategy") return <Prose text={t(`help.${name}`)} />;
    const racing = offers("race") ? ` ${t("help.racing")}` : "";
    return <Prose text={t(plain ? "help.strategy" : "help.any_rules") + racing} />;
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
      <h3>
        {t("help.example", { secret: inColors() ? "" : secret })}
        {inColors() && <Written number={secret} />}
      </h3>
      <ul class="examples" data-secret={secret}>
        {examples.map(([guess, plus, minus, why, [one = "", other = ""] = ""]) => (
          <li key={guess} data-example={[guess, plus, minus]}>
            <Written number={guess} />
            <Clue plus={plus} minus={minus} />
            <span>
              {capitalised(t(`help.example.${why}`, { one: named(one), other: named(other) }))}
            </span>
          </li>
        ))}
      </ul>
      {TOPICS.filter((name) => !hidden[name]).map((name) => (
        <details key={name}>
          <summary>{t(`help.${name}.title`)}</summary>
          {topic(name)}
        </details>
      ))}
      {!inColors() && offers("colors") && (
        <Button class="item" onClick={toColors}>
          <b>{t("help.try_colors")}</b>
          <small>{t("menu.game")}</small>
        </Button>
      )}
      <OtherGames />
      <Button class="button quiet" opensDialog onClick={() => app.open({ name: "licences" })}>
        {t("licences")}
      </Button>
    </Modal>
  );
}

/** A message of several lines is a list. */
function Prose({ text }: { text: string }): VNode {
  const lines = text.split("\n");
  return lines.length > 1 ? (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  ) : (
    <p>{text}</p>
  );
}

export function Licences({ app, dialog }: Props): VNode {
  const text = useLoaded(() => readNotices().catch(() => ""), []);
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
