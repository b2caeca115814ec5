// Writing: a phrase to begin a chain with, or a description of a picture.

import { createDrafts } from "../../../tangram/web/stage/drafts.js";
import { followKeyboard } from "../../../tangram/web/stage/keyboard.js";
import { submit } from "../../../tangram/web/stage/late.js";
import { createMat } from "../../../tangram/web/stage/mat.js";
import { createWall } from "../../../tangram/web/stage/wall.js";
import { form, h, set, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { createSpeech } from "../chain/link.js";

/** @import { Screen, View } from "../types.js" */

const MAX_LENGTH = 80;

/** @param {View["state"]} state */
function taskOf({ prompt }) {
  if (!prompt) return "begin";
  return prompt.artwork ? "describe" : "reword";
}

/**
 * @param {import("../server").Prompt} prompt
 * @param {AbortSignal} signal
 */
function showPrompt({ artwork, text }, signal) {
  if (!artwork) {
    const speech = createSpeech();
    speech.show({ text });
    return speech.node;
  }
  const mat = createMat(t("telephone.describe.picture"));
  const wall = createWall({ captionEm: 0, mustFit: true, signal });
  mat.exhibit({ artwork });
  wall.list.append(h("li", null, mat.node));
  wall.refit();
  return wall.node;
}

/** @type {Screen} */
export function writeScreen(table, frame, signal) {
  const { at, state } = table.view;
  const task = taskOf(state);
  const drafts = createDrafts(table, signal);
  let isTouched = false;
  let isFinishing = false;
  let fault = "";

  const input = h("input", {
    class: "input",
    placeholder: t(`telephone.${task}.placeholder`),
    "aria-label": t(`telephone.${task}.label`),
    "aria-describedby": "write-warning",
    maxlength: MAX_LENGTH,
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "done",
    oninput: save,
  });
  const warning = h("p", { id: "write-warning", class: "error hide-empty", role: "alert" });
  const label = h("span", null, t("tangram/stage.done"));
  const done = h("button", { class: "button big primary" }, icon("check"), label);
  const own = createOffer("");
  const offers = [...state.offers.map(createOffer), own];

  /** @param {string} phrase */
  function createOffer(phrase) {
    const node = h("button", { class: "button", dir: "auto", hidden: !phrase }, phrase);
    node.addEventListener("click", () => take(node.textContent ?? ""));
    return node;
  }

  /**
   * What was typed becomes one more offer, so that a stray tap does not lose it.
   * @param {string} phrase
   */
  function take(phrase) {
    if (input.value.trim() && !offers.some((offer) => offer.textContent === input.value)) {
      setText(own, input.value);
      own.hidden = false;
    }
    input.value = phrase;
    play("tap");
    save();
    drafts.flush();
  }

  function save() {
    isTouched = true;
    drafts.change({ type: "write", text: input.value });
    markOffer();
    warn(table.view.state.caught ? fault : "");
  }

  function markOffer() {
    for (const offer of offers) set(offer, { "aria-pressed": offer.textContent === input.value });
  }

  /**
   * With no fault to name, a full box says why it takes no more.
   * @param {string} text
   */
  function warn(text) {
    fault = text;
    const isFull = input.value.length >= MAX_LENGTH;
    setText(warning, text || (isFull ? t("telephone.write.full", { limit: MAX_LENGTH }) : ""));
    set(input, { "aria-invalid": Boolean(text) });
  }

  /** Only the table knows whether the filter lets a text through, so Done waits for its answer. */
  async function finish() {
    const text = input.value;
    if (isFinishing) return;
    if (!text.trim()) {
      warn(t("telephone.write.empty"));
      return input.focus();
    }
    isFinishing = true;
    drafts.change({ type: "write", text });
    await drafts.flush();
    const isFinal = !signal.aborted && input.value === text;
    if (isFinal && table.view.state.caught) input.focus();
    else if (isFinal) await submit(table, { type: "done", at });
    isFinishing = false;
  }

  const choices = h("div", { class: "offers stack", role: "group" }, offers);
  set(choices, { "aria-label": t("telephone.begin.offers") });
  frame.body.append(state.prompt ? showPrompt(state.prompt, signal) : choices);
  frame.foot.append(form("composer", finish, warning, input, done));
  followKeyboard(frame.node, signal, ".composer");
  // On a phone, the keyboard would cover half of what there is to look at first.
  if (matchMedia("(pointer: fine)").matches && !document.querySelector("dialog[open]"))
    input.focus();

  let wasCaught = false;
  return ({ state: { text, caught } }) => {
    frame.say(t(`telephone.${task}.title`), t(`telephone.${task}.hint`));
    // After a reload, the last draft may reach the table later than the first view.
    if (!isTouched) input.value = text;
    if (caught !== wasCaught) fault = caught ? t("telephone.write.caught") : "";
    warn(fault);
    wasCaught = caught;
    markOffer();
  };
}
