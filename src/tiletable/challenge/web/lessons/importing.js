// Keeps a lesson or an outline from somebody's link.

import { service } from "../../../web/shell/api.js";
import { openDialog } from "../../../web/shell/dialog.js";
import { form, h, setText } from "../../../web/shell/dom.js";
import { explain, language, t } from "../../../web/shell/text.js";
import { toast } from "../../../web/shell/toast.js";
import { BrokenLink, decodeLesson } from "../book/link.js";
import { adopt } from "./shelf.js";

/** @import { Route } from "./routes.js" */

/**
 * @param {string} code
 * @returns {Promise<{name: string, route: Route}>} what was kept, and where it is shown
 */
export async function importCode(code) {
  const lesson = decodeLesson(code);
  // Nothing is kept that could not be played, and the server's texts are the cleaned ones.
  /** @type {import("../server").Services["lesson"]} */
  const { title, puzzles } = await service("challenge", "lesson", { lesson, language });
  const outlines = lesson.outlines.map((outline, n) => ({ ...outline, name: puzzles[n].name }));
  const key = adopt({ title, outlines });
  return { name: title || puzzles[0].name, route: key ? { lesson: key } : {} };
}

/** @param {unknown} error from `importCode` */
export const explainImport = (error) =>
  error instanceof BrokenLink ? t(`challenge/book.link.${error.reason}`) : explain(error);

/** @param {(route: Route) => void} onKept */
export function askForLink(onKept) {
  const problem = h("p", { class: "error hide-empty", role: "alert" });
  const input = h("input", {
    class: "input",
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "none",
    required: true,
    oninput: () => setText(problem, ""),
  });

  async function submit() {
    const [, code] = input.value.match(/#(?:add=)?(\S+)/) ?? [];
    if (!code) return setText(problem, t("challenge/lessons.import.no_link"));
    try {
      const { name, route } = await importCode(code);
      dialog.close();
      toast(t("challenge/lessons.import.done", { name }));
      onKept(route);
    } catch (error) {
      setText(problem, explainImport(error));
    }
  }

  const dialog = openDialog(
    t("challenge/lessons.import"),
    form(
      "stack",
      submit,
      h("label", { class: "field" }, t("challenge/lessons.import.label"), input),
      problem,
      h("button", { class: "button primary" }, t("challenge/lessons.import.go")),
    ),
  );
  input.focus();
}
