// The host's own words: pasted or uploaded, shown as understood, and kept for next time.
// The game provides the service "words" and the option `words`, and shows `word_count`.

import { service } from "../../web/shell/api.js";
import { openDialog } from "../../web/shell/dialog.js";
import { button, fill, h, renderOnChange } from "../../web/shell/dom.js";
import { fileButton } from "../../web/shell/fields.js";
import { icon } from "../../web/shell/icons.js";
import { linkButton } from "../../web/shell/page.js";
import { readStorage, writeStorage } from "../../web/shell/storage.js";
import { explain, t } from "../../web/shell/text.js";
import { starredWord } from "./word.js";

/** @import { Table } from "../../web/shell/types.js" */
/** @typedef {{code: string, detail: string}} Note */
/** @typedef {{word: string, star: boolean | null, aliases?: string[]}} Word */
/** @typedef {{words: Word[], notes: Note[], text: string}} WordList */

const STORAGE_KEY = "words";
const FILE_TYPES = ".txt,.csv,.tsv,.xlsx,.xls,.ods,text/*";
const MAX_FILE_BYTES = 1_000_000;
const MAX_SHOWN = 300;
const DEBOUNCE_MS = 400;

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES) throw new Error(t("words.bad_input.words_too_large"));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {WordList} list */
function previewOf({ words, notes }) {
  const chips = words.slice(0, MAX_SHOWN).map((word) => {
    const aliases = word.aliases?.map((alias) => h("bdi", { class: "muted" }, `/ ${alias}`));
    return h("li", { class: "chip" }, starredWord(word), aliases);
  });
  const rest = words.length - chips.length;
  const label = t("words.understood", { count: words.length });
  return [
    h("p", { role: "status" }, h("b", null, label)),
    h(
      "ul",
      { class: "word-chips plain-list row", tabindex: 0, "aria-label": label },
      chips,
      rest > 0 && h("li", null, t("words.more", { count: rest })),
    ),
    notes.map(({ code, detail }) =>
      h("p", { class: "notice" }, t(`words.note.${code}`, { detail })),
    ),
  ];
}

/** @param {Table} table */
function openWordList(table) {
  /** @type {WordList | null} */
  let list = null;
  let asked = 0;
  let typing = 0;
  const preview = h("div", { class: "stack" });

  /** Whatever was understood so far no longer stands. */
  function forget() {
    clearTimeout(typing);
    use.disabled = true;
    return ++asked;
  }

  /** @param {File} [file] without one, the text in the box is read */
  async function read(file) {
    const question = forget();
    if (!file && !box.value.trim()) return void fill(preview);
    try {
      const body = file ? { file: await base64(file), filename: file.name } : { text: box.value };
      /** @type {WordList} */
      const answer = await service(table.view.game, "words", body);
      if (question !== asked) return;
      list = answer;
      if (file) box.value = answer.text;
      fill(preview, ...previewOf(answer));
      use.disabled = false;
    } catch (error) {
      if (question === asked)
        fill(preview, h("p", { class: "error", role: "alert" }, explain(error)));
    }
  }

  const box = h("textarea", {
    class: "input",
    rows: 5,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: t("words.example"),
    value: readStorage(STORAGE_KEY, ""),
    oninput() {
      forget();
      typing = setTimeout(read, DEBOUNCE_MS);
    },
  });
  const upload = fileButton([icon("upload"), t("words.upload")], FILE_TYPES, read);
  async function adopt() {
    if (!list) return;
    writeStorage(STORAGE_KEY, list.text);
    const sent = table.act({ type: "options", options: { words: list.text } });
    const [{ status }] = await Promise.allSettled([sent]);
    if (status === "fulfilled") dialog.close();
  }
  const use = button(t("words.use"), adopt, "primary");
  const dialog = openDialog(
    t("words.title"),
    h("label", { class: "field" }, t("words.paste"), box),
    h("small", { class: "muted" }, t("words.format")),
    preview,
    h("div", { class: "word-list-actions" }, upload, use),
  );
  read();
}

/**
 * @param {Table} table
 * @returns {import("../../web/shell/fields.js").Field<Table["view"] & {options: {word_count: number}}>}
 */
export function wordsField(table) {
  const node = h("div", { class: "words-field" });
  const draw = renderOnChange(
    node,
    (/** @type {number} */ count, /** @type {boolean} */ editable) => {
      const source = count ? t("words.count", { count }) : t("words.deck");
      const edit = button(count ? t("words.change") : t("words.own"), () => openWordList(table));
      const drop = () => table.act({ type: "options", options: { words: "" } });
      const printLabel = [icon("print"), t("words.print")];
      const print = linkButton(printLabel, "print?words=kept", { target: "_blank" });
      const label = h("span", null, t("words.label"), h("small", null, source));
      return [
        h("div", { class: "option row spread" }, label, editable && edit),
        editable &&
          count > 0 &&
          h("div", { class: "row end" }, print, button(t("words.drop"), drop)),
      ];
    },
  );
  return { node, update: ({ options }) => draw(options.word_count, table.may("options")) };
}
