// The tray and the buttons round the mat.
import { openMenu } from "../../../web/shell/dialog.js";
import { h, set, setText, svg } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { colourOf, tileSet } from "../tiles.js";

/** @import { Mat } from "./mat.js" */
/**
 * @typedef {object} Tool
 * @property {string} name its text is "tangram.<name>"
 * @property {Parameters<typeof icon>[0]} symbol
 * @property {() => void} run
 * @property {() => unknown} [usable]
 */

const FLIP = "M5 5h14v14H5zM19 5L5 19M19 9L9 19M19 13l-6 6M19 17l-2 2";
const FRONT = "M4 4h11v11H4zM8 7.5h3.5v4H7.5v-4M19 9h1v11H9v-1";
const BACK = "M9 15H4V4h11v5M9 9h11v11H9zM6.5 12V6.5H12";
const REMOVE = "M4 4h13L4 17zM14 14l6 6M20 14l-6 6";
/** A small screen has no room for these hints while a tile is selected, so the menu has them too. */
const TIPS = { free: ["turn", "several", "covered"], outline: ["turn", "several"] };

/**
 * A button that keeps the focus when it can no longer be used.
 * @param {Tool} tool
 * @param {Mat} mat
 * @param {boolean} labelled or else only a screen reader gets its name
 */
function toolButton({ name, symbol, run, usable = () => true }, mat, labelled) {
  const onclick = () => usable() && !mat.hand && run();
  const label = t(`tangram.${name}`);
  const node = h(
    "button",
    {
      class: "editor-tool stack",
      type: "button",
      "data-tool": name,
      "aria-label": labelled ? null : label,
      title: t(`tangram.${name}_tip`),
      onclick,
    },
    icon(symbol),
    labelled && h("span", null, label),
  );
  const update = () => set(node, { "aria-disabled": !usable() });
  return { node, update };
}

/**
 * What is seldom needed.
 * @param {Mat} mat
 * @param {AbortSignal} [signal]
 */
function openMore(mat, signal) {
  const snap = {
    label: t(mat.snapping ? "tangram.snap_off" : "tangram.snap_on"),
    run: () => mat.toggle("snapping"),
  };
  const all = { label: t("tangram.all"), run: () => mat.select(mat.tiles) };
  const clear = { label: t("tangram.clear"), run: () => mat.clear(), danger: true };
  const tips = TIPS[mat.outline ? "outline" : "free"].map((name) =>
    h("li", null, t(`tangram.hint.${name}`)),
  );
  const dialog = openMenu(
    t("tangram.foot"),
    mat.tiles.length ? [all, snap, clear] : [snap],
    h("ul", { class: "editor-tips muted" }, tips),
  );
  onAbort(signal, dialog.close);
}

/**
 * @param {string} shape
 * @param {Mat} mat
 * @param {() => void} focusMat
 */
function traySlot(shape, mat, focusMat) {
  const points = tileSet.shapes[shape];
  const centre = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  });
  const tile = svg("polygon", {
    points: points.map(([x, y]) => [x - centre[0], y - centre[1]]).join(" "),
  });
  const count = h("span", { "aria-hidden": true });
  const onclick = () => {
    mat.add(shape);
    focusMat();
  };
  const node = h(
    "button",
    { class: "editor-slot", type: "button", "data-shape": shape, onclick },
    svg("svg", { viewBox: "-1.2 -1.2 2.4 2.4", "aria-hidden": true }, tile),
    count,
  );
  /** @param {string[]} colours */
  function update(colours) {
    const left = mat.spare(shape).length;
    const flipped = mat.trayFlipped;
    set(tile, { fill: colourOf(colours, { flipped }), transform: flipped ? "scale(-1 1)" : null });
    setText(count, String(left));
    const label = t("tangram.left", { shape: t(`tangram.shape.${shape}`), count: left });
    set(node, { "aria-label": label, "aria-disabled": left === 0 });
  }
  return { node, update };
}

/** @param {Mat} mat */
function sideSwitch(mat) {
  const [under, over] = ["M9 9h13v13H9z", "M2 2h13v13H2z"].map((d) => svg("path", { d }));
  const label = t("tangram.other_side");
  const node = h(
    "button",
    { class: "editor-side", type: "button", "aria-label": label, title: label },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, under, over, [
      svg("path", { class: "editor-swap", d: "M17.5 2.5q4 0 4 4M6.5 21.5q-4 0-4-4" }),
    ]),
  );
  node.onclick = () => mat.toggle("trayFlipped");
  /** @param {string[]} colours */
  function update(colours) {
    set(over, { fill: colourOf(colours, { flipped: mat.trayFlipped }) });
    set(under, { fill: colourOf(colours, { flipped: !mat.trayFlipped }) });
    set(node, { "aria-pressed": mat.trayFlipped });
  }
  return { node, update };
}

/**
 * @param {Mat} mat
 * @param {() => void} focusMat
 * @param {AbortSignal} [signal]
 */
export function createControls(mat, focusMat, signal) {
  function remove() {
    // The button goes with the tiles, and would take the focus along.
    focusMat();
    mat.remove();
  }
  /** @type {Tool[]} */
  const onSelection = [
    { name: "turn", symbol: "rotate", run: () => mat.turn(45) },
    { name: "flip", symbol: { path: FLIP }, run: () => mat.flip() },
    { name: "mirror", symbol: "flip", run: () => mat.mirror() },
    { name: "front", symbol: { path: FRONT }, run: () => mat.toFront() },
    { name: "back", symbol: { path: BACK }, run: () => mat.toBack() },
    { name: "remove", symbol: { path: REMOVE }, run: remove },
  ];
  /** @type {Tool[]} */
  const onMat = [
    { name: "undo", symbol: "undo", run: () => mat.undo(), usable: () => mat.past.length },
    { name: "redo", symbol: "redo", run: () => mat.redo(), usable: () => mat.future.length },
  ];
  const more = toolButton(
    { name: "more", symbol: "more", run: () => openMore(mat, signal) },
    mat,
    false,
  );
  const slots = Object.keys(tileSet.shapes)
    .filter((shape) => mat.pieces.some((tile) => tileSet.tiles[tile] === shape))
    .map((shape) => traySlot(shape, mat, focusMat));
  const rows = {
    tray: [...slots, sideSwitch(mat)],
    tools: onSelection.map((tool) => toolButton(tool, mat, true)),
    foot: onMat.map((tool) => toolButton(tool, mat, false)),
  };
  const parts = Object.values(rows).flat();
  for (const { node } of parts) set(node, { "data-repeatable": true });
  const [tray, tools, foot] = Object.entries(rows).map(([name, row]) =>
    h(
      "div",
      { class: `editor-${name}`, role: "group", "aria-label": t(`tangram.${name}`) },
      row.map(({ node }) => node),
    ),
  );
  set(tray, { style: { "--slots": rows.tray.length } });
  foot.append(set(more.node, { "aria-haspopup": "dialog" }));
  return {
    tray,
    tools,
    foot,
    /** @param {string[]} colours */
    update(colours) {
      for (const part of parts) part.update(colours);
    },
  };
}
