/** The list of lessons. */
import type { VNode } from "preact";
import { TOPICS } from "../engine/contract.ts";
import { openLesson } from "../state/lessons.ts";
import { t } from "../text/i18n.ts";
import { lessonName } from "../text/lessons.ts";
import { Button } from "../widgets/controls.tsx";
import { Modal, type Props } from "./dialog.tsx";

export function Lessons({ app, dialog }: Props): VNode {
  return (
    <Modal app={app} dialog={dialog} title={t("lessons")}>
      <p>{t("lesson.intro")}</p>
      {TOPICS.map((topic, i) => (
        <Button data-lesson={topic} onClick={() => openLesson(app, topic)}>
          {i + 1}. {lessonName(topic)}
          {app.settings[`lesson.${topic}`] && <small class="plus">{t("lesson.finished")}</small>}
        </Button>
      ))}
    </Modal>
  );
}
