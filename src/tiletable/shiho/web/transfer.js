// A game as text: out to a file or a link, and back in.

import { link } from "../../web/shell/api.js";
import { openDialog } from "../../web/shell/dialog.js";
import { button, form, h, setText } from "../../web/shell/dom.js";
import { saveFile } from "../../web/shell/download.js";
import { fileButton } from "../../web/shell/fields.js";
import { explain, t } from "../../web/shell/text.js";
import { callEngine } from "./study.js";

const MAX_FILE_BYTES = 800_000;

/** The part of the review page's address that holds a game. */
export const hashOf = (/** @type {string} */ text) => `#${new URLSearchParams({ game: text })}`;
export const gameInHash = () => new URLSearchParams(location.hash.slice(1)).get("game");

/** @param {Record<string, unknown>} props */
const textBox = (props) =>
  h("textarea", { class: "input shiho-text", rows: 7, spellcheck: "false", ...props });

/** @param {import("./scene.js").Line} line */
export async function openExport(line) {
  const { text } = await callEngine("export", line);
  const box = textBox({ readonly: true, value: text, onfocus: () => box.select() });
  const save = () => saveFile(new Blob([text], { type: "text/plain" }), "shiho-game.txt");
  openDialog(
    t("shiho/study.export"),
    h("label", { class: "field" }, t("shiho/study.export_text"), box),
    h(
      "a",
      { href: link("shiho/review") + hashOf(text), target: "_blank" },
      t("shiho/study.export_link"),
    ),
    button(t("shiho/study.save"), save, "primary"),
  );
}

/** @param {(source: {text: string} | {file: string}) => Promise<unknown>} read may reject */
export function createImport(read) {
  const box = textBox({ required: true, placeholder: "shiho players=2 size=5\n1. 1@c3 2@c3" });
  const problem = h("p", { class: "error", role: "alert" });

  /** @param {unknown} error */
  const complain = (error) =>
    setText(problem, t("shiho/study.import_failed", { reason: explain(error) }));

  /** @param {{text: string} | {file: string}} source */
  async function attempt(source) {
    setText(problem, "");
    await read(source).catch(complain);
  }

  /** The server knows more encodings than a browser can tell apart. */
  async function readFile(/** @type {File} */ file) {
    if (file.size > MAX_FILE_BYTES) return setText(problem, t("shiho/study.import_too_large"));
    const bytes = new Uint8Array(await file.arrayBuffer());
    return attempt({ file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
  }

  const node = form(
    "card stack",
    () => attempt({ text: box.value }),
    h("label", { class: "field" }, t("shiho/study.import_intro"), box),
    problem,
    h("button", { class: "button primary" }, t("shiho.review")),
    fileButton(t("shiho/study.import_file"), ".txt,text/plain", readFile),
  );
  return { node, complain, suggest: (/** @type {string} */ text) => (box.value = text) };
}
