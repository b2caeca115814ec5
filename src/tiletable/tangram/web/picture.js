// A mat with its tiles, as a live SVG element or as a still one.
import { reducedMotion, set, svg } from "../../web/shell/dom.js";
import {
  colourOf,
  MAT_SIZE,
  outline,
  samePlacement,
  seamOf,
  shortestTurn,
  tileSet,
  withOnTop,
} from "./tiles.js";

/** @import { Artwork, Placement } from "./tiles.js" */
/** @typedef {ReturnType<typeof createPicture>} Picture */
/** @typedef {{node: Element, from: Placement, at: Placement, to: Placement, start: number, ms: number}} Piece */

const GLIDE_MS = 130;
const DRAG_EXPIRES_MS = 3000;

function emptyMat() {
  const node = svg("svg", { viewBox: `0 0 ${MAT_SIZE} ${MAT_SIZE}` });
  const layer = svg("g", { "stroke-linejoin": "round", "stroke-width": tileSet.seam.width });
  node.append(
    svg("rect", { width: MAT_SIZE, height: MAT_SIZE, rx: 0.3, fill: tileSet.mat }),
    layer,
  );
  return { node, layer };
}

/**
 * @param {Element} polygon
 * @param {string[]} colours
 * @param {Placement} placement
 */
function paint(polygon, colours, placement) {
  const colour = colourOf(colours, placement);
  if (polygon.getAttribute("fill") === colour) return;
  polygon.setAttribute("fill", colour);
  polygon.setAttribute("stroke", seamOf(colours, placement));
}

/**
 * Draw a piece on its way, and say whether it has further to go.
 * @param {Piece} piece
 * @param {number} now
 */
function advance(piece, now) {
  const { from, to } = piece;
  const share = piece.ms ? Math.min(1, Math.max(0, (now - piece.start) / piece.ms)) : 1;
  const left = (1 - share) ** 1.5;
  piece.at = {
    ...to,
    x: to.x + (from.x - to.x) * left,
    y: to.y + (from.y - to.y) * left,
    turn: to.turn + shortestTurn(from.turn - to.turn) * left,
  };
  piece.node.setAttribute("points", outline(piece.at));
  return share < 1;
}

/**
 * A mat that redraws only the tiles that changed. Without a label it is decoration.
 * @param {{label?: string}} [options]
 */
export function createPicture({ label } = {}) {
  const { node, layer } = emptyMat();
  set(node, { class: "picture" });
  set(node, label ? { role: "img", "aria-label": label } : { "aria-hidden": true });

  /** @type {Map<number, Piece>} */
  const pieces = new Map();
  /** @type {Set<Piece>} */
  const gliding = new Set();
  /** @type {Artwork | null} */
  let shown = null;
  let frame = 0;
  let dragExpiry = 0;

  function glide() {
    const now = performance.now();
    for (const piece of gliding) if (!advance(piece, now)) gliding.delete(piece);
    frame = gliding.size ? requestAnimationFrame(glide) : 0;
  }

  /**
   * @param {Placement} to
   * @param {number} ms
   * @param {Placement} [origin]
   */
  function move(to, ms, origin) {
    const known = pieces.get(to.tile);
    if (known && samePlacement(known.to, to)) return known.node;
    const from = known?.at ?? origin ?? to;
    const piece = {
      node: known?.node ?? svg("polygon", { "data-tile": to.tile }),
      from,
      at: from,
      to,
      start: performance.now(),
      ms: from === to || from.flipped !== to.flipped ? 0 : ms,
    };
    if (known) gliding.delete(known);
    pieces.set(to.tile, piece);
    piece.node.setAttribute("data-at", `${to.x} ${to.y} ${to.turn} ${Number(to.flipped)}`);
    if (advance(piece, piece.start)) {
      gliding.add(piece);
      if (!frame) frame = requestAnimationFrame(glide);
    }
    return piece.node;
  }

  /**
   * @param {Artwork} artwork
   * @param {number} ms
   * @param {(placement: Placement) => Placement | undefined} [origin]
   */
  function draw({ colours, tiles }, ms, origin) {
    for (const [tile, piece] of pieces) {
      if (tiles.some((placement) => placement.tile === tile)) continue;
      piece.node.remove();
      pieces.delete(tile);
      gliding.delete(piece);
    }
    const duration = reducedMotion() || !node.isConnected ? 0 : ms;
    tiles.forEach((placement, index) => {
      const polygon = move(placement, duration, origin?.(placement));
      paint(polygon, colours, placement);
      if (layer.children[index] !== polygon)
        layer.insertBefore(polygon, layer.children[index] ?? null);
    });
  }

  return {
    node,

    /**
     * Tiles that moved glide for `ms`; new ones come from `origin`, or just appear.
     * @param {Artwork} artwork
     * @param {{ms?: number, origin?: (placement: Placement) => Placement | undefined}} [motion]
     */
    show(artwork, { ms = GLIDE_MS, origin } = {}) {
      if (artwork === shown) return;
      const otherPicture = String(artwork.colours) !== String(shown?.colours);
      clearTimeout(dragExpiry);
      shown = artwork;
      draw(artwork, otherPicture && !origin ? 0 : ms, origin);
    },

    /**
     * Show a tile under its artist's finger, until the next artwork or until its signals stop.
     * @param {Placement} placement
     */
    drag(placement) {
      const artwork = shown;
      if (!artwork) return;
      clearTimeout(dragExpiry);
      draw({ colours: artwork.colours, tiles: withOnTop(artwork.tiles, placement) }, GLIDE_MS);
      dragExpiry = setTimeout(() => draw(artwork, GLIDE_MS), DRAG_EXPIRES_MS);
    },
  };
}

/**
 * The picture as an SVG element that needs no style sheet, to be saved or nested in another.
 * @param {Artwork} artwork
 */
export function pictureSvg({ colours, tiles }, size = 1000) {
  const { node, layer } = emptyMat();
  set(node, { width: size, height: size });
  for (const placement of tiles) {
    const polygon = svg("polygon", { points: outline(placement) });
    paint(polygon, colours, placement);
    layer.append(polygon);
  }
  return node;
}
