// What a teacher does with a lesson or an outline: play it with the class, share it, print it.

import { createDownload, paperSelect } from "../../../web/print/download.js";
import { service } from "../../../web/shell/api.js";
import { openDialog } from "../../../web/shell/dialog.js";
import { button, h } from "../../../web/shell/dom.js";
import { optionRow, toggle } from "../../../web/shell/fields.js";
import { openAsPresenter } from "../../../web/shell/home/start.js";
import { icon } from "../../../web/shell/icons.js";
import { linkButton } from "../../../web/shell/page.js";
import { createShare } from "../../../web/shell/share.js";
import { language, t } from "../../../web/shell/text.js";
import { toastError } from "../../../web/shell/toast.js";
import { lessonPath } from "../book/link.js";

/** @import { Lesson } from "../book/link.js" */

// An emoji, or a letter of a script that the worksheets' font lacks.
const UNPRINTABLE = /\p{Emoji_Presentation}|[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;

/** @param {Lesson} lesson */
export const playWithClass = (lesson) =>
  openAsPresenter("challenge", { lesson: JSON.stringify(lesson) }).catch(toastError);

/** @param {Lesson} lesson */
export function openShare(lesson) {
  const path = lessonPath(lesson);
  const detail = h("p", null, t("challenge/lessons.share.detail"));
  const { node, body, signal } = openDialog(t("challenge/lessons.share"), detail);
  node.classList.add("lessons-share");
  body.append(
    linkButton(t("challenge/lessons.share.try"), path, { target: "_blank" }),
    createShare(path, signal),
  );
}

/** @param {Lesson} lesson */
export function openPrint(lesson) {
  const [paper, solutions, tiles] = [paperSelect(), toggle(true), toggle()];
  const row = (/** @type {string} */ name, /** @type {HTMLElement} */ control) =>
    optionRow(
      t(`challenge/lessons.print.${name}`),
      control,
      t(`challenge/lessons.print.${name}_hint`),
    );
  const download = createDownload(t("challenge/lessons.print.download"), () =>
    service("challenge", "worksheets", {
      lesson,
      language,
      paper: paper.value,
      solutions: solutions.checked,
      tiles: tiles.checked,
    }),
  );
  openDialog(
    t("challenge/lessons.print.title"),
    h("p", null, t("challenge/lessons.print.detail")),
    UNPRINTABLE.test(JSON.stringify(lesson)) &&
      h("p", { class: "notice" }, t("challenge/lessons.print.unprintable")),
    h(
      "div",
      null,
      optionRow(t("shell/print.paper"), paper),
      row("solutions", solutions),
      row("tiles", tiles),
    ),
    download,
  );
}

/** @param {() => Lesson} lesson as it is when a button is pressed */
export const useButtons = (lesson) => [
  button([icon("people"), t("challenge/lessons.play")], () => playWithClass(lesson()), "primary"),
  button([icon("copy"), t("challenge/lessons.share")], () => openShare(lesson())),
  button([icon("print"), t("challenge/lessons.print")], () => openPrint(lesson())),
];
