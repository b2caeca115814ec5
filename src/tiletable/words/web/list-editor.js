// A host's own list: pasted, uploaded or kept from before, and read by the game's service "words".

import { service } from "../../web/shell/api.js";
import { confirmed } from "../../web/shell/dialog.js";
import { fill, h, setText } from "../../web/shell/dom.js";
import { fileButton } from "../../web/shell/fields.js";
import { icon } from "../../web/shell/icons.js";
import { readStorage, writeStorage } from "../../web/shell/storage.js";
import { explain, t } from "../../web/shell/text.js";
import { toast } from "../../web/shell/toast.js";
import { createListPicker, firstList, freeName, keepList, keptLists } from "./kept-lists.js";
import { previewOf } from "./list-preview.js";
import { createSheet } from "./list-sheet.js";

/** @import { KeptList } from "./kept-lists.js" */
/** @import { WordList } from "./list-preview.js" */
/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} text
 * @property {import("./list-sheet.js").Choice} [choice]
 * @property {{file: string, filename: string}} [upload] read in place of the text, until that is edited
 * @property {string} [kept] the name of the kept list that it began as
 * @property {boolean} [typed] whether it holds typing that is kept nowhere else
 */

const FILE_TYPES = ".txt,.csv,.tsv,.md,.json,.xlsx,.xls,.ods,text/*";
const MAX_FILE_BYTES = 1_000_000;
const MAX_NAME_LENGTH = 40;
const DEBOUNCE_MS = 400;
const RETRY_MS = 3000;
// The tab keeps the draft, so that neither a reload nor a stray tap beside the dialog loses it.
const DRAFT_KEY = "word_draft";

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

/** @type {(list?: KeptList) => Draft} */
const draftOf = (list) => (list ? { ...list, kept: list.name } : { name: "", text: "" });

/** @param {WordList} list */
function nameFor({ words, notes }) {
  const title = notes.find(({ code }) => code === "title")?.detail.replace(/^#+ +|:$/g, "");
  const first = words.slice(0, 3).map(({ word }) => word);
  return (title || `${first.join(", ")}…`).slice(0, MAX_NAME_LENGTH);
}

/**
 * Starts with this tab's draft, or else with a kept list.
 * @param {string} game
 * @param {(list: WordList | null) => void} onChange null while there is no list to use
 */
export function createListEditor(game, onChange) {
  let draft = readStorage(DRAFT_KEY, draftOf(firstList()), "tab");
  /** @type {WordList | null} */
  let list = null;
  let asked = 0;
  let timer = 0;

  const picker = createListPicker(
    async (kept) => {
      if (await mayReplace()) await begin(draftOf(kept));
    },
    () => begin(draftOf()),
  );
  const box = h("textarea", {
    class: "input",
    rows: 4,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: t("words.example"),
  });
  const problem = h("div", { class: "hide-empty" });
  const sheet = createSheet((choice) => {
    change({ choice: { ...draft.choice, ...choice } });
    read();
  });
  const preview = h("div", { class: "stack hide-empty" });
  const name = h("input", { class: "input", maxlength: MAX_NAME_LENGTH, dir: "auto" });
  const renamed = h("small", { class: "muted", role: "status" });
  const naming = h("label", { class: "field", hidden: true }, t("words.name"), name, renamed);
  const node = h(
    "div",
    { class: "stack" },
    picker.node,
    h("label", { class: "field" }, t("words.paste"), box),
    problem,
    h("small", { class: "muted" }, t("words.format")),
    sheet.node,
    preview,
    naming,
  );

  const wantedName = () => name.value.trim() || name.placeholder;
  const chosenName = () => freeName({ name: wantedName(), text: draft.text }, draft.kept);
  const mayReplace = async () =>
    !draft.typed || !draft.text || confirmed(t("words.replace_question"), t("words.replace"));

  /** @param {Partial<Draft>} part */
  function change(part) {
    draft = { ...draft, ...part };
    writeStorage(DRAFT_KEY, draft, "tab");
    showNames();
  }

  function showNames() {
    picker.update(draft.kept ?? "");
    if (name.value !== draft.name) name.value = draft.name;
    const free = chosenName();
    setText(renamed, free === wantedName() ? "" : t("words.name_in_use", { name: free }));
  }

  /** @param {Draft} next */
  function begin(next) {
    draft = next;
    box.value = draft.text;
    // A list that was only looked at is no draft.
    writeStorage(DRAFT_KEY, draft.upload ? draft : null, "tab");
    showNames();
    return read();
  }

  /** Whatever was understood so far no longer stands. */
  function forget() {
    clearTimeout(timer);
    list = null;
    onChange(list);
    return ++asked;
  }

  /**
   * @param {WordList | null} answer
   * @param {unknown} [error]
   */
  function show(answer, error = answer?.refusal) {
    list = error ? null : answer;
    fill(problem, Boolean(error) && h("p", { class: "error", role: "alert" }, explain(error)));
    if (error && document.activeElement !== box) problem.scrollIntoView({ block: "nearest" });
    // A choice that was refused can still be taken back.
    if (answer || !error || !draft.choice) sheet.update(answer?.layout ?? null, Boolean(error));
    fill(preview, ...(list ? previewOf(list) : []));
    naming.hidden = !list;
    if (list) name.placeholder = nameFor(list);
    showNames();
    onChange(list);
  }

  async function read() {
    const question = forget();
    const { upload, text, choice } = draft;
    if (!upload && !text.trim()) return show(null);
    try {
      const request = { ...(upload ?? { text }), ...choice, preview: true };
      /** @type {WordList} */
      const answer = await service(game, "words", request);
      if (question !== asked) return;
      if (upload) draft.text = box.value = answer.text;
      show(answer);
    } catch (/** @type {any} */ error) {
      if (question !== asked) return;
      show(null, error);
      if (error.transient) timer = setTimeout(() => node.isConnected && read(), RETRY_MS);
    }
  }

  /** @param {File} file */
  async function readFile(file) {
    try {
      const upload = { file: await base64(file), filename: file.name.slice(-100) };
      const title = file.name.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH);
      if (await mayReplace()) await begin({ name: title, text: "", upload });
    } catch (error) {
      forget();
      show(null, error);
    }
  }

  let typedOver = false;
  box.addEventListener("beforeinput", () => {
    typedOver = box.selectionEnd - box.selectionStart === box.value.length;
  });
  box.oninput = () => {
    // Typing over all of it begins another list, which must not take the name of the last.
    if (typedOver || !box.value) draft = draftOf();
    else if (draft.upload) draft = { name: draft.name, text: "" };
    change({ text: box.value, typed: true });
    forget();
    timer = setTimeout(read, DEBOUNCE_MS);
  };
  name.oninput = () => change({ name: name.value });

  /** Keeps the list under its name. Its `text` is as the option `words` takes it. */
  async function take() {
    if (!list && (draft.upload || draft.text)) await read();
    if (!list) return null;
    const { text, choice, upload, typed } = draft;
    const title = chosenName();
    // Another tab may have edited it since.
    const untouched = !typed && !upload && keptLists().find((kept) => kept.name === title);
    const saved = {
      name: title,
      text: untouched ? untouched.text : text,
      choice: upload ? undefined : choice,
    };
    if (!keepList(saved)) toast(t("words.not_kept"), { bad: true });
    change({ name: title, kept: title, typed: false });
    writeStorage(DRAFT_KEY, null, "tab");
    return { name: title, text: list.text };
  }

  box.value = draft.text;
  showNames();
  read();
  const uploadButton = fileButton([icon("upload"), t("words.upload")], FILE_TYPES, readFile);
  return { node, uploadButton, take };
}
