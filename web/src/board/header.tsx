/** The title, the ways to play, and what can be set or ended in the one on the board. */
import type { VNode } from "preact";
import { GRADES, LEVELS } from "../engine/contract.ts";
import { gameAndLength } from "../engine/house-rules.ts";
import { FEATURES, modesOf, TABS } from "../engine/offers.ts";
import { declared, isDaily, isFree, isOnPath, isPassedOn, isShared } from "../engine/slots.ts";
import { title } from "../platform/brand.ts";
import { today } from "../platform/dates.ts";
import type { App } from "../state/app.ts";
import { chooseGrade, chooseLevel, giveUp, newGame } from "../state/commands.ts";
import { show } from "../state/navigation.ts";
import { spellingOf } from "../state/room-names.ts";
import { t } from "../text/i18n.ts";
import { Button, DigitsSelect, IconButton, Select } from "../widgets/controls.tsx";
import { todayIn } from "./daily.tsx";
import { PathChoices } from "./lesson.tsx";

export function Header({ app }: { app: App }): VNode {
  const { ending, sent, allowed, stop, puzzle } = app.view;
  return (
    <header>
      <div class="masthead">
        <h1 class={title && "titled"}>{t("title")}</h1>
        {!ending && allowed.includes("new") && !(stop && puzzle) && (
          <Button class="button quiet" opensDialog={sent.length > 0} onClick={() => newGame(app)}>
            {t("new_game")}
          </Button>
        )}
        <IconButton
          picture="help"
          label={t("help.title")}
          opensDialog
          onClick={() => app.open({ name: "help" })}
        />
        <IconButton
          picture="menu"
          label={t("menu.title")}
          opensDialog
          onClick={() => app.open({ name: "menu" })}
        />
      </div>
      <Tabs app={app} />
      <Choices app={app} />
    </header>
  );
}

function Tabs({ app }: { app: App }): VNode | null {
  const [{ mode }, { rules }] = [app.view, app];
  const daily = todayIn(app, "daily");
  const tabs = TABS.filter((tab) => modesOf(rules).includes(tab));
  const hasFriends = FEATURES.friends || (FEATURES.twoPlayers && !tabs.some(isShared));
  const withFriends = !tabs.includes(mode) && (isShared(mode) || isPassedOn(mode));
  if (!hasFriends && tabs.every((tab) => tab === mode)) return null;
  return (
    <div class="segments tabs" role="group" aria-label={t("mode")}>
      {tabs.map((tab) => (
        <button
          type="button"
          key={tab}
          aria-pressed={!withFriends && declared(tab).tab === declared(mode).tab}
          data-today={isDaily(tab) ? daily : undefined}
          title={isDaily(tab) && daily ? t(`daily.today_${daily}`) : undefined}
          onClick={() => show(app, { mode: tab, ...gameAndLength(rules), day: today() })}
        >
          {t(`mode.${tab}`)}
          {isDaily(tab) && <i aria-hidden="true" />}
        </button>
      ))}
      {hasFriends && (
        <button
          type="button"
          aria-pressed={withFriends}
          aria-haspopup="dialog"
          onClick={() => app.open({ name: "friends" })}
        >
          {t("friends")}
        </button>
      )}
    </div>
  );
}

function Choices({ app }: { app: App }): VNode {
  const { view, settings } = app;
  const { mode, phase, opponent, scoring, grade, room } = view;
  const { tab, graded, length, players } = declared(mode);
  /** A choice that waits for the next game says so, or it would be taken for this one's. */
  const named = (name: string, waits: unknown): string => (waits ? t("next", { name }) : name);
  const playing = phase === "play" ? ((scoring ?? opponent)?.level ?? grade) : null;
  return (
    <div class="choices">
      {isOnPath(mode) ? (
        <PathChoices app={app} />
      ) : length ? (
        grade && <span>{t(`grade.${grade}`)}</span>
      ) : tab ? (
        <DigitsSelect
          chosen={view.rules.digits}
          choose={(digits) => show(app, gameAndLength(view.rules, digits))}
        />
      ) : (
        !room && <strong>{t(`mode.${mode}`)}</strong>
      )}
      {room && (
        <Button opensDialog onClick={() => app.open({ name: "room", word: room.word })}>
          {t("room.named", { word: spellingOf(settings, room.word) })}
        </Button>
      )}
      {isFree(mode) && players.includes("computer") && (
        <Select
          name={t("level")}
          values={LEVELS}
          chosen={settings.level}
          label={(value) =>
            named(t(`level.${value}`), playing && value !== playing && value === settings.level)
          }
          choose={(value) => chooseLevel(app, value)}
        />
      )}
      {isFree(mode) && graded && (
        <Select
          name={t("grade")}
          values={GRADES}
          chosen={settings.grade}
          label={(value) =>
            named(t(`grade.${value}`), playing && value !== playing && value === settings.grade)
          }
          choose={(value) => chooseGrade(app, value)}
        />
      )}
      {isDaily(mode) && (
        <Button opensDialog onClick={() => app.open({ name: "daily" })}>
          {t("daily.past")}
        </Button>
      )}
      {view.allowed.includes("give_up") && view.reader === undefined && (
        <Button class="button quiet" opensDialog onClick={() => giveUp(app)}>
          {t("give_up")}
        </Button>
      )}
    </div>
  );
}
