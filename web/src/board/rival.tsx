/** The rival during a game, what it says, and the player's record against it. */
import type { VNode } from "preact";
import type { Level, Rival } from "../engine/contract.ts";
import { rulesName } from "../engine/house-rules.ts";
import { declared } from "../engine/slots.ts";
import type { App } from "../state/app.ts";
import { chosenLevel } from "../state/levels.ts";
import { numberText, rich, t } from "../text/i18n.ts";
import { moodWords, spokenLine } from "../text/rivals.ts";
import { Face } from "../widgets/face.tsx";

/** It keeps its room while it is not known who plays. */
export function RivalSeat({ app, rival }: { app: App; rival: Rival }): VNode {
  const { unknown, opponent } = app.view;
  const level = rival.level ?? (unknown ? null : chosenLevel(app));
  if (!level) return <div class="rival" />;
  const { left } = rival;
  const name = <b>{t(`level.${level}`)}</b>;
  return (
    <div class="rival">
      <div class="rival-words">
        {rival.line ? <Bubble {...rival} level={level} /> : <p class="mood">{moodWords(rival)}</p>}
        {opponent && left !== null ? (
          <p class="rival-name" data-its-count={left}>
            {rich("rival.in_mind", { name, count: left })}
          </p>
        ) : (
          <p class="rival-name">{name}</p>
        )}
      </div>
      <Face {...rival} level={level} />
    </div>
  );
}

export function Bubble({ level, line }: Pick<Rival, "level" | "line">): VNode {
  return (
    <p class="bubble" key={line} data-line={line}>
      {spokenLine({ level, line })}
    </p>
  );
}

/** Under the rules on the board. It is empty until the history has been read. */
export function Record({ app, level }: { app: App; level: Level }): VNode | null {
  const { career, view } = app;
  if (declared(view.mode).group !== "race") return null;
  if (!career) return <span class="record" id={`record-${level}`} />;
  const tally = career.races[rulesName(view.rules)]?.find((each) => each.level === level);
  const { won = 0, draw = 0, lost = 0 } = tally ?? {};
  const counts = {
    won: <b class="won">{numberText(won)}</b>,
    draw: <b class="draw">{numberText(draw)}</b>,
    lost: <b class="lost">{numberText(lost)}</b>,
  };
  return (
    <span
      class="record"
      id={`record-${level}`}
      data-won={won}
      data-drawn={draw}
      data-lost-races={lost}
    >
      {tally && (
        <>
          <span class="whole">{rich("rival.record", counts)}</span>
          <span class="brief">{t("rival.wins", { won, races: won + draw + lost })}</span>
        </>
      )}
    </span>
  );
}
