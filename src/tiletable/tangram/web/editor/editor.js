// A mat, a tray and tools that fill their parent. It knows nothing of tables.
import { loadStyle } from "../../../web/shell/assets.js";
import { h, quietText, set } from "../../../web/shell/dom.js";
import { onAbort, onResize } from "../../../web/shell/lifetime.js";
import { play } from "../../../web/shell/sound.js";
import { loadText, t } from "../../../web/shell/text.js";
import { loadTiles, tileSet } from "../tiles.js";
import { createBoard } from "./board.js";
import { createControls } from "./controls.js";
import { listenToKeys } from "./keyboard.js";
import { Mat } from "./mat.js";
import { covered, isOverMat, isRhombus } from "./moves.js";
import { isAllLaid, misfits, openHints } from "./outline.js";
import { listenToPointers } from "./pointer.js";

/** @import { Placement, Point } from "../tiles.js" */

const STYLES = ["editor", "board", "controls"];
const KEY_HELP = [
  "add",
  "move",
  "turn",
  "flip",
  "stack",
  "walk",
  "remove",
  "undo",
  "free",
  "mouse",
];

export const loadEditor = () =>
  Promise.all([
    loadTiles(),
    loadText("tangram"),
    ...STYLES.map((name) => loadStyle(`tangram/web/editor/${name}.css`)),
  ]);

/**
 * @param {Mat} mat
 * @param {import("./outline.js").Outline} outline
 */
function outlineHint({ tiles, selected }, outline) {
  const wrong = misfits(outline, tiles);
  if (selected.some((p) => isRhombus(p) && wrong.includes(p))) return "rhombus";
  if (isAllLaid(outline, tiles)) return wrong.length ? "misfits" : "filled";
  if (openHints(outline, tiles).length) return "ghost";
  return tiles.length ? "turn" : "fill";
}

/**
 * The one line that says what could be done next.
 * @param {Mat} mat
 */
function hint(mat) {
  const { hand, tiles, selected, snapping, outline } = mat;
  if (hand) return isOverMat(hand.tiles, mat.view) ? "holding" : "leaving";
  if (!snapping) return "free";
  if (outline) return outlineHint(mat, outline);
  if (!tiles.length) return "start";
  if (!selected.length) return tiles.length > 1 ? "several" : "start";
  if (selected.length > 1) return "group";
  return covered(tiles).length ? "covered" : "turn";
}

/**
 * The selection in words, for a screen reader.
 * @param {Mat} mat
 * @param {string[]} colours
 */
function spoken({ tiles, selected, outline }, colours) {
  if (!selected.length) return t("tangram.on_mat", { count: tiles.length });
  if (selected.length > 1) return t("tangram.selected", { count: selected.length });
  const [{ tile, x, y, turn, flipped }] = selected;
  const place = t("tangram.spoken", {
    shape: t(`tangram.shape.${tileSet.tiles[tile]}`),
    colour: t(`tangram.colour.${colours[Number(flipped)]}`),
    x: x.toFixed(1),
    y: y.toFixed(1),
    turn: Math.round(turn),
  });
  if (!outline) return place;
  return t(misfits(outline, tiles).includes(selected[0]) ? "tangram.misfit" : "tangram.fits", {
    place,
  });
}

function keyHelp() {
  const rows = KEY_HELP.flatMap((name) => {
    const keys = t(`tangram.keys.${name}`).split("|");
    const caps = keys.map((key) => h("kbd", null, key));
    return [h("dt", null, caps), h("dd", null, t(`tangram.does.${name}`))];
  });
  return h("dl", { class: "editor-keys", id: "editor-keys" }, rows);
}

/**
 * @param {HTMLElement} root
 * @param {object} parts
 * @param {Node} parts.head what to build, and how long there is
 * @param {Node} parts.action the main button
 * @param {string[]} parts.colours
 * @param {number[]} [parts.pieces] the tiles in the tray, if not all
 * @param {(tiles: Placement[], inRun: boolean) => void} parts.onEdit in a run, as of a held key, more will follow at once
 * @param {() => void} [parts.onHold] also told when the hand is empty again
 * @param {AbortSignal} [parts.signal]
 */
export function mountEditor(root, { head, action, colours, pieces, onEdit, onHold, signal }) {
  let note = "";
  let wasHolding = false;
  let shownTask = "null";
  const mat = new Mat((news) => {
    draw();
    if (news === "hold") onHold?.();
    if (news === "edit") play("place");
    if (news === "edit" || news === "run") onEdit(mat.tiles, news === "run");
  }, pieces);
  const board = createBoard(mat);
  const controls = createControls(mat, board.focus, signal);
  const line = h("p", { class: "editor-hint fit" });
  const voice = h("p", { class: "visually-hidden", role: "status" });
  const [advise, speak] = [line, voice].map(quietText);
  const stage = h("div", { class: "editor-stage" }, board.node);
  controls.foot.append(action);
  set(board.node, { "aria-describedby": "editor-keys" });
  const node = h("div", { class: "editor" }, h("div", { class: "editor-head" }, head), [
    stage,
    line,
    controls.tools,
    controls.tray,
    controls.foot,
    keyHelp(),
    voice,
  ]);

  function draw() {
    board.draw(colours);
    const advice = hint(mat);
    advise(note || t(`tangram.hint.${advice}`));
    node.classList.toggle("selecting", mat.selected.length > 0 && advice !== "leaving");
    // In the middle of a drag only the mat changes.
    if (!(mat.hand && wasHolding)) controls.update(colours);
    if (!mat.hand) speak(note || spoken(mat, colours));
    wasHolding = Boolean(mat.hand);
  }

  function fit() {
    set(node, { style: { "--height": `${node.clientHeight}px` } });
    board.resize(Math.max(1, Math.min(stage.clientWidth, stage.clientHeight)));
  }

  const pointers = listenToPointers(mat, node, board, signal);
  listenToKeys(mat, node, board.focus);
  root.append(node);
  document.documentElement.classList.add("editing");
  onAbort(signal, () => document.documentElement.classList.remove("editing"));
  // Fitting resizes what is watched, which must wait for the next frame.
  onResize(stage, () => requestAnimationFrame(fit), signal);
  fit();
  draw();
  if (!document.querySelector("dialog[open]")) board.focus();

  return {
    mat,
    /** Put down whatever is held. */
    letGo: pointers.letGo,

    /** @param {string[]} pair */
    setColours(pair) {
      if (String(pair) === String(colours)) return;
      colours = pair;
      draw();
    },

    /**
     * An outline to fill, with ghosts of tiles as hints; null for free building.
     * @param {{rings: Point[][], hints?: Placement[]} | null} task
     */
    setOutline(task) {
      if (JSON.stringify(task) === shownTask) return;
      shownTask = JSON.stringify(task);
      node.classList.toggle("outlined", Boolean(task));
      mat.setOutline(task);
    },

    /** Say this in place of the hints; "" for the hints again. @param {string} text */
    setNote(text) {
      if (text === note) return;
      note = text;
      draw();
    },
  };
}
