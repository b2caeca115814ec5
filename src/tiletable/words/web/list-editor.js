// A host's own list: pasted, uploaded or kept from before, and shown as the service "words" reads it.

import { service } from "../../web/shell/api.js";
import { fill, h, setText } from "../../web/shell/dom.js";
import { fileButton } from "../../web/shell/fields.js";
import { icon } from "../../web/shell/icons.js";
import { explain, t } from "../../web/shell/text.js";
import { toast } from "../../web/shell/toast.js";
import { createShelf, keepList, keptLists } from "./kept-lists.js";
import { createSheet } from "./list-sheet.js";
import { starredWord } from "./word.js";

/** @import { Choice, Layout } from "./list-sheet.js" */
/** @typedef {{code: string, detail: string}} Note */
/** @typedef {{word: string, star: boolean | null, aliases?: string[]}} Word */
/** @typedef {{words: Word[], notes: Note[], text: string, layout: Layout, refusal: object | null}} WordList */

const FILE_TYPES = ".txt,.csv,.tsv,.md,.json,.xlsx,.xls,.ods,text/*";
const MAX_FILE_BYTES = 1_000_000;
const MAX_SHOWN = 300;
const MAX_NAME_LENGTH = 40;
const DEBOUNCE_MS = 400;
// The sheet shows these itself.
const MARKED = ["words_column", "every_cell"];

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
  const remarks = notes
    .filter(({ code }) => !MARKED.includes(code))
    .map(({ code, detail }) => h("li", null, t(`words.note.${code}`, { detail })));
  return [
    h("p", { role: "status" }, h("b", null, label)),
    h(
      "ul",
      { class: "word-chips plain-list row", tabindex: 0, "aria-label": label },
      chips,
      rest > 0 && h("li", null, t("words.more", { count: rest })),
    ),
    remarks.length > 0 && h("ul", { class: "word-notes notice" }, remarks),
  ];
}

/**
 * Starts with the list that was used last.
 * @param {string} game
 * @param {(list: WordList | null) => void} onChange null while there is no list to use
 */
export function createListEditor(game, onChange) {
  /** The upload that the box shows the words of. @type {{file: string, filename: string} | null} */
  let upload = null;
  /** @type {Choice} */
  let choice = {};
  /** The name of the kept list that is being edited. @type {string | null} */
  let opened = null;
  /** @type {WordList | null} */
  let list = null;
  let asked = 0;
  let typing = 0;

  const preview = h("div", { class: "stack hide-empty" });
  const sheet = createSheet((change) => {
    choice = { ...choice, ...change };
    read();
  });
  const shelf = createShelf(open);
  const box = h("textarea", {
    class: "input",
    rows: 4,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: t("words.example"),
  });
  const name = h("input", { class: "input", maxlength: MAX_NAME_LENGTH, dir: "auto" });
  const replaces = h("small", { class: "muted", role: "status" });
  const naming = h("label", { class: "field", hidden: true }, t("words.name"), name, replaces);
  name.oninput = showName;

  /** @param {WordList | null} understood */
  function setList(understood) {
    list = understood;
    onChange(list);
  }

  /** Whatever was understood so far no longer stands. */
  function forget() {
    clearTimeout(typing);
    setList(null);
    return ++asked;
  }

  /**
   * @param {string} title
   * @param {string | null} [kept]
   */
  function begin(title, kept = null) {
    [upload, choice, opened, name.value] = [null, {}, kept, title.slice(0, MAX_NAME_LENGTH)];
    shelf.update(opened);
  }

  /** @param {import("./kept-lists.js").KeptList} kept */
  function open(kept) {
    begin(kept.name, kept.name);
    box.value = kept.text;
    read();
  }

  /** @param {unknown} error */
  const showError = (error) =>
    fill(preview, h("p", { class: "error", role: "alert" }, explain(error)));

  async function read() {
    const question = forget();
    if (!upload && !box.value.trim()) {
      naming.hidden = true;
      sheet.update(null);
      return void fill(preview);
    }
    try {
      const source = upload ?? { text: box.value };
      /** @type {WordList} */
      const answer = await service(game, "words", { ...source, ...choice, preview: true });
      if (question !== asked) return;
      sheet.update(answer.layout, Boolean(answer.refusal));
      if (upload) box.value = answer.text;
      if (answer.refusal) return void showError(answer.refusal);
      fill(preview, ...previewOf(answer));
      setList(answer);
      showName();
    } catch (error) {
      if (question !== asked) return;
      if (Object.keys(choice).length === 0) sheet.update(null);
      showError(error);
    }
  }

  /** @param {File} file */
  async function readFile(file) {
    open({ name: "", text: "" });
    const question = asked;
    try {
      const content = await base64(file);
      if (question !== asked) return;
      begin(file.name.replace(/\.\w+$/, ""));
      upload = { file: content, filename: file.name.slice(-100) };
      await read();
    } catch (error) {
      showError(error);
    }
  }

  const chosenName = () => name.value.trim() || name.placeholder;

  function showName() {
    const first = list?.words.slice(0, 3).map(({ word }) => word);
    if (first) name.placeholder = `${first.join(", ").slice(0, MAX_NAME_LENGTH - 1)}…`;
    const namesake = keptLists().find((kept) => kept.name === chosenName());
    setText(replaces, namesake && namesake.text !== list?.text ? t("words.replaces") : "");
    naming.hidden = false;
  }

  let typedOver = false;
  box.addEventListener("beforeinput", () => {
    typedOver = box.selectionEnd - box.selectionStart === box.value.length;
  });
  box.oninput = () => {
    // Typing over all of it begins another list, which must not take the name of the last.
    if (typedOver || !box.value) begin("");
    else if (upload) [upload, choice] = [null, {}];
    forget();
    typing = setTimeout(read, DEBOUNCE_MS);
  };

  /** Keeps the list under its name, and gives it as the option `words` takes it, if it has words. */
  async function take() {
    if (!list && (upload || box.value)) await read();
    if (!list) return null;
    opened = chosenName();
    if (!keepList({ name: opened, text: list.text })) toast(t("words.not_kept"), { bad: true });
    shelf.update(opened);
    showName();
    return list.text;
  }

  const [last] = keptLists();
  if (last) open(last);
  const node = h(
    "div",
    { class: "stack word-list" },
    shelf.node,
    h("label", { class: "field" }, t("words.paste"), box),
    h("small", { class: "muted" }, t("words.format")),
    sheet.node,
    preview,
    naming,
  );
  const uploadButton = fileButton([icon("upload"), t("words.upload")], FILE_TYPES, readFile);
  return { node, uploadButton, take };
}
