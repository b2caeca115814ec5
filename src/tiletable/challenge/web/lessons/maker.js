// Building an outline in the editor, beside the silhouette that pupils will see.

import { mountEditor } from "../../../tangram/web/editor/editor.js";
import { corners, sameTiles, tileSet } from "../../../tangram/web/tiles.js";
import { confirmed, openDialog } from "../../../web/shell/dialog.js";
import { button, fill, form, h, setText } from "../../../web/shell/dom.js";
import { optionRow, toggle } from "../../../web/shell/fields.js";
import { iconButton } from "../../../web/shell/icons.js";
import { setTitle } from "../../../web/shell/page.js";
import { readStorage, writeStorage } from "../../../web/shell/storage.js";
import { t } from "../../../web/shell/text.js";
import { toast } from "../../../web/shell/toast.js";
import { thumbnail } from "./cards.js";
import { centred, faultOf, overlapping } from "./faults.js";
import { leaveFor } from "./routes.js";
import { addItem, keepOutline, keptOutline, MAX_TEXT_LENGTH, shelf } from "./shelf.js";

/** @import { Placement } from "../../../tangram/web/tiles.js" */
/** @import { KeptOutline } from "./shelf.js" */

/** Unsaved tiles, which outlast a reload and Back: by an outline's key, or "new". */
const DRAFTS = "outline_drafts";
/** @returns {Record<string, Placement[] | undefined>} */
const drafts = () => readStorage(DRAFTS, {}, "tab");

function freeName() {
  const taken = shelf().outlines.map(({ name }) => name);
  for (let number = 1; ; number++) {
    const name = t("challenge/lessons.unnamed", { number });
    if (!taken.includes(name)) return name;
  }
}

/**
 * Asks for the name and the tray.
 * @param {KeptOutline} outline
 * @param {(outline: KeptOutline) => void} save
 */
function askToSave(outline, save) {
  const unnamed = freeName();
  const name = h("input", {
    class: "input",
    value: outline.name,
    placeholder: unnamed,
    maxlength: MAX_TEXT_LENGTH,
    autocomplete: "off",
    dir: "auto",
  });
  const only = toggle(outline.only);
  function submit() {
    dialog.close();
    save({ ...outline, name: name.value.trim() || unnamed, only: only.checked });
  }
  const dialog = openDialog(
    t("challenge/lessons.make.save_title"),
    form(
      "stack lessons-save",
      submit,
      thumbnail(outline.tiles.map(corners)),
      h("label", { class: "field" }, t("challenge/lessons.make.name"), name),
      optionRow(t("challenge/lessons.make.only"), only, t("challenge/lessons.make.only_hint")),
      h("button", { class: "button primary big" }, t("challenge/lessons.make.save")),
    ),
  );
  if (!outline.name) name.focus();
}

/**
 * @param {HTMLElement} root
 * @param {string} key the outline's, which may be new
 * @param {string | undefined} lesson the key of the lesson that it is for
 * @param {AbortSignal} signal
 */
export function showMaker(root, key, lesson, signal) {
  const kept = keptOutline(key);
  const outline = kept ?? { key, name: "", tiles: [], only: true };
  const draft = kept ? key : "new";
  const setDraft = (/** @type {Placement[] | undefined} */ tiles) =>
    writeStorage(DRAFTS, { ...drafts(), [draft]: tiles }, "tab");
  const title = outline.name || t("challenge/lessons.make.title");
  const preview = h("div", { class: "lessons-preview" });
  const status = h("p", { class: "fit", role: "status" });
  const back = iconButton("back", t("challenge/lessons.make.back"), giveUp);
  const words = h("div", null, h("h1", { class: "fit", dir: "auto" }, title), status);

  setTitle(title);
  fill(root);
  const editor = mountEditor(root, {
    head: h("div", { class: "lessons-task" }, back, words, preview),
    action: button(t("challenge/lessons.make.save"), trySave, "primary"),
    colours: tileSet.pairs[0],
    onEdit(tiles) {
      setDraft(tiles);
      judge();
    },
    signal,
  });
  const { mat } = editor;

  function judge() {
    const { tiles } = mat;
    const fault = faultOf(tiles);
    const isWrong = fault !== null && fault !== "empty";
    fill(preview, thumbnail(tiles.map(corners), overlapping(tiles).map(corners)));
    status.classList.toggle("error", isWrong);
    setText(status, t(`challenge/lessons.make.${isWrong ? fault : "preview"}`));
    // The editor's own first advice does not say that tiles must lie side by side.
    editor.setNote(tiles.length < 2 ? t("challenge/lessons.make.empty") : "");
  }

  function leave() {
    setDraft(undefined);
    leaveFor({ lesson });
  }

  async function giveUp() {
    const question = t("challenge/lessons.make.discard_question");
    const isChanged = !sameTiles(mat.tiles, outline.tiles);
    if (!isChanged || (await confirmed(question, t("challenge/lessons.make.discard")))) leave();
  }

  function trySave() {
    editor.letGo();
    const fault = faultOf(mat.tiles);
    if (fault) return toast(t(`challenge/lessons.make.${fault}`), { bad: true });
    askToSave({ ...outline, tiles: centred(mat.tiles) }, (finished) => {
      keepOutline(finished);
      if (lesson) addItem(lesson, { key });
      leave();
    });
  }

  mat.reset(drafts()[draft] ?? outline.tiles);
  judge();
}
