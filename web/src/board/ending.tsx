/** The final screen. It takes the keypad's place, so the clues stay in view. */
import type { VNode } from "preact";
import type { Ending, Rival } from "../engine/contract.ts";
import type { BoardView } from "../engine/early.ts";
import { today } from "../platform/dates.ts";
import type { App } from "../state/app.ts";
import { newGame } from "../state/commands.ts";
import { show } from "../state/navigation.ts";
import { passOn, shareResult } from "../state/sharing.ts";
import { untilTomorrow } from "../text/dates.ts";
import { t } from "../text/i18n.ts";
import { headline, spelled } from "../text/words.ts";
import { Button, OtherGames } from "../widgets/controls.tsx";
import { Written } from "../widgets/marks.tsx";

const DOUBLE_TAP_MS = 400;

let lastTouch = Number.NEGATIVE_INFINITY;
addEventListener("pointerup", (event) => {
  const onKey = event.target instanceof Element && event.target.closest(".send");
  if (onKey && event.pointerType === "touch") lastTouch = event.timeStamp;
});

export function FinalScreen({ app, end }: { app: App; end: Ending }): VNode {
  const { view } = app;
  const { record } = end;
  const action = (key: string, run: () => void, primary = false): VNode => (
    <Button
      class={primary ? "button primary" : "button"}
      opensDialog={!primary}
      data-new={primary || undefined}
      // The second half of a double tap on Guess lands here.
      onClick={(event) => event.detail < 2 && event.timeStamp - lastTouch > DOUBLE_TAP_MS && run()}
    >
      {t(key)}
    </Button>
  );
  return (
    <section
      class="console ending"
      data-outcome={end.outcome}
      data-secret={end.secret}
      aria-label={t("end.result")}
      tabIndex={-1}
    >
      <h2>{headline(view, end)}</h2>
      <p class="secret">
        <span>{t(view.opponent ? "end.their_secret" : "end.secret")}</span>
        <span role="img" aria-label={spelled(end.secret)}>
          <Written number={end.secret} />
        </span>
      </p>
      <p class="detail">{details(view, end).filter(Boolean).join(" ")}</p>
      <div class="actions">
        {view.day && view.day !== today()
          ? action("daily.today", () => show(app, { day: today() }), true)
          : action(
              view.allowed.includes("new") ? "new_game" : "end.to_solo",
              () => newGame(app),
              true,
            )}
        {record &&
          !view.puzzle &&
          view.sent.length > 0 &&
          action("review", () => app.open({ name: "review", record }))}
        {record && action("share", () => shareResult(app, end))}
        {record && action("challenge.pass_on", () => void passOn(app, record))}
      </div>
      <OtherGames />
    </section>
  );
}

function details(view: BoardView, end: Ending): (string | false | null)[] {
  const count = view.sent.length;
  return [
    view.opponent &&
      count > 0 &&
      t(end.gave_up ? "end.race.gave_up" : `end.race.${end.outcome}`, { count }),
    view.puzzle && end.found && t("end.tries", { count }),
    view.rival && comparison(view, view.rival, end),
    view.late && t("end.late"),
    view.day === today() && untilTomorrow(),
    view.assisted && t("end.assisted"),
  ];
}

function comparison(view: BoardView, rival: Rival, end: Ending): string {
  const score = (count: number, assisted: boolean): string => {
    const result = count ? t(view.puzzle ? "tries" : "guesses", { count }) : t("end.not_found");
    return assisted ? `${result} (${t("assisted")})` : result;
  };
  return t(`end.versus.${end.versus}`, {
    you: score(end.found ? view.sent.length : 0, view.assisted),
    friend: score(rival.guesses, rival.assisted),
  });
}
