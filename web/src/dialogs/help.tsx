/** How to play, and the licences behind it. */
import type { VNode } from "preact";
import { readNotices } from "../runtime/texts.ts";
import { cluePart, t } from "../text/i18n.ts";
import { Button, OtherGames, Working } from "../widgets/controls.tsx";
import { Clue, Written } from "../widgets/marks.tsx";
import { Modal, type Props, useLoaded } from "./dialog.tsx";

const EXAMPLE_SECRET = "4096";
const EXAMPLES = [
  { guess: "4567", plus: 1, minus: 1 },
  { guess: "4012", plus: 2, minus: 0 },
  { guess: "9640", plus: 0, minus: 4 },
  { guess: "1235", plus: 0, minus: 0 },
];
const TOPICS = ["controls", "notes", "modes", "levels", "size", "strategy", "origin"];

export function Help({ app, dialog }: Props): VNode {
  return (
    <Modal app={app} dialog={dialog} title={t("help.title")}>
      <p>{t("help.rules", { plus: cluePart("plus", 1), minus: cluePart("minus", 1) })}</p>
      <h3>{t("help.example", { secret: EXAMPLE_SECRET })}</h3>
      <ul class="examples">
        {EXAMPLES.map((row) => (
          <li key={row.guess}>
            <Written number={row.guess} />
            <Clue {...row} />
            <span>{t(`help.example.${row.guess}`)}</span>
          </li>
        ))}
      </ul>
      {TOPICS.map((topic) => (
        <details key={topic}>
          <summary>{t(`help.${topic}.title`)}</summary>
          <Prose text={t(`help.${topic}`)} />
        </details>
      ))}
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
