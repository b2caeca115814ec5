// The mat on screen: the picture, and over it the hand, the selection and its handle.
import { h, set, svg } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { createPicture } from "../picture.js";
import { ringsPath } from "../silhouette.js";
import { corners, rotated, shortestTurn } from "../tiles.js";
import { createLayer, createOverlay, createSheet } from "./layers.js";
import { covered, distance, isOverMat, pivotOf, tilesAt, WHOLE_MAT } from "./moves.js";
import { isAllLaid, misfits, openHints } from "./outline.js";

/** @import { Placement, Point } from "../tiles.js" */
/** @typedef {ReturnType<typeof createBoard>} Board */

const TOP_MARK = "M5 .16l.3.3h-.6zM4.1 .38h.45v.08h-.45zM5.45 .38h.45v.08h-.45z";
const HANDLE_PIXELS = 22;
const HANDLE_ARROW = "M6-6.5v4h-4M6-2.5a6.5 6.5 0 1 0 0 5";

/**
 * Where the handle goes, from the selection's middle: on the mat, and clear of tiles if possible.
 * @param {import("./mat.js").Mat} mat
 * @param {number} radius of the handle's touch target
 * @returns {Point}
 */
function handleArm({ selected, unselected, view }, radius) {
  const pivot = pivotOf(selected);
  const points = selected.flatMap(corners);
  const arms = [-90, -45, -135, 0, 180, 45, 135, 90].map((degrees) => {
    const extents = points.map(([x, y]) => rotated([x - pivot[0], y - pivot[1]], -degrees)[0]);
    const arm = rotated([Math.max(...extents) + radius * 1.3, 0], degrees);
    const spot = /** @type {Point} */ (
      [view.x, view.y].map((start, axis) =>
        Math.min(
          start + view.size - radius * 0.7,
          Math.max(start + radius * 0.7, pivot[axis] + arm[axis]),
        ),
      )
    );
    const pushed = distance(spot, [pivot[0] + arm[0], pivot[1] + arm[1]]);
    return { spot, cost: 5 * pushed + tilesAt(unselected, spot, radius).length };
  });
  const { spot } = arms.reduce((best, arm) => (arm.cost < best.cost - 0.01 ? arm : best));
  return [spot[0] - pivot[0], spot[1] - pivot[1]];
}

/** @param {import("./mat.js").Mat} mat */
export function createBoard(mat) {
  const picture = createPicture();
  const shape = svg("path", { class: "editor-outline" });
  picture.node.lastElementChild?.before(svg("path", { class: "editor-mark", d: TOP_MARK }), shape);
  const [ghosts, faulty] = ["ghosts", "misfits"].map(createLayer);
  const [hidden, landing, hand] = ["covered", "landing", "hand"].map(createLayer);
  const [halo, chosen] = ["halo", "chosen"].map(createLayer);
  const stem = svg("line", { class: "editor-stem" });
  const angle = svg("text", { "text-anchor": "middle", y: 4 });
  const arrow = svg("path", { d: HANDLE_ARROW });
  const handle = svg(
    "g",
    { class: "editor-handle" },
    svg("circle", { r: HANDLE_PIXELS, class: "editor-grip" }),
    svg("circle", { r: 15 }),
    arrow,
    angle,
  );
  const box = svg("path", { class: "editor-box" });
  const shadow = createSheet([landing.node], () => view.size);
  const grasp = createSheet([hand.node, halo.node, chosen.node], () => view.size);
  const node = h(
    "div",
    { class: "editor-mat", role: "application", tabindex: 0, "aria-label": t("tangram.mat") },
    picture.node,
    [
      createOverlay([hidden.node, faulty.node, ghosts.node, stem]),
      shadow.node,
      grasp.node,
      createOverlay([handle, box]),
    ],
  );
  let view = WHOLE_MAT;
  let side = 340;
  /** @type {Point} */
  let arm = [0, 0];
  /** @type {Placement[]} */
  let lifted = [];
  let drawn = mat.tiles;

  /** @param {Placement[]} resting */
  function drawOutline(resting) {
    const { outline } = mat;
    const d = outline && ringsPath(outline.rings);
    if (shape.getAttribute("d") !== d) set(shape, { d });
    ghosts.draw(outline ? openHints(outline, resting) : []);
    faulty.draw(outline && isAllLaid(outline, resting) ? misfits(outline, resting) : []);
    const viewBox = `${mat.view.x} ${mat.view.y} ${mat.view.size} ${mat.view.size}`;
    view = mat.view;
    if (picture.node.getAttribute("viewBox") === viewBox) return;
    for (const layer of node.querySelectorAll("svg")) set(layer, { viewBox });
  }

  /** What stays as it is all through a drag. @param {string[]} colours */
  function drawResting(colours) {
    const resting = mat.hand ? mat.unselected : mat.tiles;
    // Tiles that are let go glide from the hand to where they snap.
    const origin = (/** @type {Placement} */ p) => lifted.find(({ tile }) => tile === p.tile);
    picture.show({ colours, tiles: resting }, { ms: 90, origin });
    hidden.draw(mat.selection.size ? covered(resting) : []);
    drawOutline(resting);
    drawn = mat.tiles;
  }

  /** While it is pulled, the handle goes round with the tiles and tells their angle. */
  function drawHandle() {
    const group = mat.hand?.tiles ?? mat.selected;
    const swept = mat.hand ? mat.hand.swept : 0;
    const shown = group.length > 0 && swept !== undefined && !mat.hand?.carried;
    for (const part of [stem, handle]) part.classList.toggle("editor-away", !shown);
    if (!shown) return;
    const pixel = view.size / side;
    if (!mat.hand) arm = handleArm(mat, HANDLE_PIXELS * pixel);
    const [x1, y1] = pivotOf(group);
    const [dx, dy] = rotated(arm, swept);
    set(stem, { x1, y1, x2: x1 + dx, y2: y1 + dy });
    set(handle, { transform: `translate(${x1 + dx} ${y1 + dy}) scale(${pixel})` });
    set(arrow, { display: mat.hand ? "none" : null });
    const degrees = Math.round(shortestTurn(group.length === 1 ? group[0].turn : swept));
    angle.textContent = mat.hand ? `${degrees}°` : "";
  }

  return {
    node,

    focus: () => node.focus({ preventScroll: true }),

    /** @param {number} pixels */
    resize(pixels) {
      side = pixels;
      set(node, { style: { width: `${side}px`, height: `${side}px` } });
      drawHandle();
    },

    /** The box that selects, or none. @param {Point} [from] @param {Point} [to] */
    showBox(from, to) {
      set(box, { d: from && to ? `M${from}H${to[0]}V${to[1]}H${from[0]}z` : null });
    },

    /** @param {string[]} colours */
    draw(colours) {
      const held = mat.hand?.tiles ?? [];
      const group = mat.hand ? held : mat.selected;
      const overMat = held.length > 0 && isOverMat(held, mat.view);
      if (!(held.length && lifted.length && drawn === mat.tiles)) drawResting(colours);
      lifted = held;
      const landed = mat.hand && overMat ? mat.landing(held, mat.hand.free) : [];
      shadow.follow(landed, "", () => landing.draw(landed));
      grasp.follow(group, mat.hand ? String(colours) : "resting", () => {
        hand.draw(held, colours);
        halo.draw(group);
        chosen.draw(group);
      });
      hand.node.classList.toggle("leaving", held.length > 0 && !overMat);
      node.toggleAttribute("data-holding", held.length > 0);
      drawHandle();
    },
  };
}
