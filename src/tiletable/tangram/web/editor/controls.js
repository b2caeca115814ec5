// The tray and the buttons round the mat.
import { h, set, setText, svg } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { colourOf, tileSet } from "../tiles.js";

/** @import { Mat } from "./mat.js" */
/**
 * @typedef {object} Tool
 * @property {string} name its text is "tangram.<name>"
 * @property {Parameters<typeof icon>[0]} symbol
 * @property {() => void} run
 * @property {() => unknown} usable
 * @property {() => boolean} [pressed]
 */

const FLIP = "M5 5h14v14H5zM19 5L5 19M19 9L9 19M19 13l-6 6M19 17l-2 2";
const FRONT = "M4 4h11v11H4zM8 7.5h3.5v4H7.5v-4M19 9h1v11H9v-1";
const BACK = "M9 15H4V4h11v5M9 9h11v11H9zM6.5 12V6.5H12";
const ALL = "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6l-6 6z";
const REMOVE = "M4 4h13L4 17zM14 14l6 6M20 14l-6 6";
const MAGNET = "M5 4h5v8a2 2 0 0 0 4 0V4h5v8a7 7 0 0 1-14 0zM5 8h5M14 8h5";

/**
 * A button that keeps the focus when it can no longer be used.
 * @param {Tool} tool
 * @param {Mat} mat
 */
function toolButton({ name, symbol, run, usable, pressed }, mat) {
  const onclick = () => usable() && !mat.hand && run();
  const node = h(
    "button",
    {
      class: "editor-tool stack",
      type: "button",
      "data-tool": name,
      "data-repeatable": true,
      title: t(`tangram.${name}_tip`),
      onclick,
    },
    icon(symbol),
    h("span", null, t(`tangram.${name}`)),
  );
  const update = () => set(node, { "aria-disabled": !usable(), "aria-pressed": pressed?.() });
  return { node, update };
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
 */
export function createControls(mat, focusMat) {
  const chosen = () => mat.selection.size;
  const any = () => mat.tiles.length;
  /** @type {Tool[]} */
  const onSelection = [
    { name: "turn", symbol: "rotate", run: () => mat.turn(45), usable: chosen },
    { name: "flip", symbol: { path: FLIP }, run: () => mat.flip(), usable: chosen },
    { name: "mirror", symbol: "flip", run: () => mat.mirror(), usable: chosen },
    { name: "front", symbol: { path: FRONT }, run: () => mat.toFront(), usable: chosen },
    { name: "back", symbol: { path: BACK }, run: () => mat.toBack(), usable: chosen },
    { name: "remove", symbol: { path: REMOVE }, run: () => mat.remove(), usable: chosen },
    { name: "all", symbol: { path: ALL }, run: () => mat.select(mat.tiles), usable: any },
  ];
  /** @type {Tool[]} */
  const onMat = [
    { name: "undo", symbol: "undo", run: () => mat.undo(), usable: () => mat.past.length },
    { name: "redo", symbol: "redo", run: () => mat.redo(), usable: () => mat.future.length },
    { name: "clear", symbol: "trash", run: () => mat.clear(), usable: any },
    {
      name: "snap",
      symbol: { path: MAGNET },
      run: () => mat.toggle("snapping"),
      usable: () => true,
      pressed: () => mat.snapping,
    },
  ];
  const slots = Object.keys(tileSet.shapes).map((shape) => traySlot(shape, mat, focusMat));
  const rows = {
    tray: [...slots, sideSwitch(mat)],
    tools: onSelection.map((tool) => toolButton(tool, mat)),
    foot: onMat.map((tool) => toolButton(tool, mat)),
  };
  const [tray, tools, foot] = Object.entries(rows).map(([name, parts]) =>
    h(
      "div",
      { class: `editor-${name}`, role: "group", "aria-label": t(`tangram.${name}`) },
      parts.map(({ node }) => node),
    ),
  );
  set(tray, { "data-repeatable": true });
  return {
    tray,
    tools,
    foot,
    /** @param {string[]} colours */
    update(colours) {
      for (const part of Object.values(rows).flat()) part.update(colours);
    },
  };
}
