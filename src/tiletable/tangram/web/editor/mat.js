// The mat being edited: its tiles, the selection, what is in the hand, and undo. No DOM.
import { sameTiles, tileSet } from "../tiles.js";
import {
  flipped,
  freeSpot,
  isOverMat,
  isRhombus,
  keptOnMat,
  mirrored,
  moved,
  replaced,
  tidy,
  turned,
  WHOLE_MAT,
} from "./moves.js";
import { measureOutline, turnsToFit, turnToNext } from "./outline.js";
import { settled, snappedInto } from "./outline-snap.js";
import { snapped } from "./snap.js";

/** @import { Placement } from "../tiles.js" */
/**
 * @typedef {object} Hand tiles under a finger; the mat keeps them where they were until they are put down
 * @property {Placement[]} tiles
 * @property {boolean} carried moved across the mat, not only turned on the spot
 * @property {boolean} free not to snap
 * @property {number} [swept] degrees, while the handle or two fingers turn them
 */
/** @typedef {"edit" | "run" | "hold" | "look"} News "run" is an edit of a series, such as a held key */

const UNDO_STEPS = 200;

export class Mat {
  /** @type {Placement[]} */ tiles = [];
  /** @type {Set<number>} */ selection = new Set();
  /** @type {Hand | null} */ hand = null;
  /** @type {Placement[][]} */ past = [];
  /** @type {Placement[][]} */ future = [];
  /** @type {import("./outline.js").Outline | null} */ outline = null;
  snapping = true;
  trayFlipped = false;

  /**
   * Where the selection lay before it snapped. Turning and nudging go on from there, so that
   * tiles neither drift with each snap nor keep snapping back.
   * @type {{tiles: Placement[], free: boolean} | null}
   */
  unsnapped = null;
  /** Edits in a row with the same name are one step of undo. */
  run = "";

  /** @param {(news: News) => void} tell @param {number[]} pieces the tiles that may be used */
  constructor(tell, pieces = [...tileSet.tiles.keys()]) {
    this.tell = tell;
    this.pieces = pieces;
  }

  /** The part of the mat that is shown: close to the outline, unless a tile would be out of sight. */
  get view() {
    const view = this.outline?.view;
    return view && this.tiles.every((p) => isOverMat([p], view)) ? view : WHOLE_MAT;
  }

  /** The outline that tiles snap to, if they do. */
  get guide() {
    return this.snapping ? this.outline : null;
  }

  get selected() {
    return this.tiles.filter(({ tile }) => this.selection.has(tile));
  }

  get unselected() {
    return this.tiles.filter(({ tile }) => !this.selection.has(tile));
  }

  /** @param {string} shape @returns {number[]} the tiles of that shape that are in the tray */
  spare(shape) {
    const used = [...this.tiles, ...(this.hand?.tiles ?? [])].map(({ tile }) => tile);
    return this.pieces.filter((n) => tileSet.tiles[n] === shape && !used.includes(n));
  }

  /** @param {{tile: number}[]} tiles */
  select(tiles) {
    const same =
      tiles.length === this.selection.size && tiles.every(({ tile }) => this.selection.has(tile));
    if (same) return;
    this.selection = new Set(tiles.map(({ tile }) => tile));
    this.unsnapped = null;
    this.run = "";
    this.tell("look");
  }

  /** @param {"snapping" | "trayFlipped"} setting */
  toggle(setting) {
    this[setting] = !this[setting];
    this.unsnapped = null;
    this.tell("look");
  }

  /** @param {Parameters<typeof measureOutline>[0] | null} task */
  setOutline(task) {
    this.outline = task && measureOutline(task);
    this.tell("look");
  }

  /** Replaces the tiles without adding a step of undo. @param {Placement[]} tiles */
  adopt(tiles) {
    this.tiles = tiles;
    this.unsnapped = null;
    if (!this.hand) this.select(this.selected);
    this.tell("look");
  }

  /** Start afresh, with nothing to undo. @param {Placement[]} tiles */
  reset(tiles) {
    this.past = [];
    this.future = [];
    this.hand = null;
    this.select([]);
    this.adopt(tiles);
  }

  /** @param {Placement[]} tiles */
  edit(tiles, run = "") {
    const differs = !sameTiles(tiles, this.tiles);
    if (differs) {
      if (!run || run !== this.run) this.past = [...this.past.slice(1 - UNDO_STEPS), this.tiles];
      this.future = [];
      this.run = run;
      this.adopt(tiles);
    }
    this.tell(differs ? (run ? "run" : "edit") : "look");
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {Placement[][]} from @param {Placement[][]} to */
  travel(from, to) {
    const tiles = from.pop();
    if (!tiles) return;
    to.push(this.tiles);
    this.run = "";
    this.adopt(tiles);
    this.tell("edit");
  }

  /** Where the selection would come to rest. @param {Placement[]} group @param {boolean} free */
  landing(group, free) {
    const { outline, unselected } = this;
    const onMat = keptOnMat(group, this.view);
    if (free || !this.snapping) return onMat.map(tidy);
    return (outline ? snappedInto(outline, onMat, unselected) : snapped(onMat, unselected)).map(
      tidy,
    );
  }

  /** Lay the selection down as `group`. @param {Placement[]} group */
  lay(group, { free = false, onTop = false, run = "" } = {}) {
    const stacked = [...this.unselected, ...this.landing(group, free)];
    const tiles = this.guide && !free ? settled(this.guide, stacked).map(tidy) : stacked;
    this.edit(onTop ? tiles : replaced(this.tiles, tiles), run);
    this.unsnapped = { tiles: keptOnMat(group, this.view), free };
  }

  /**
   * @param {(group: Placement[]) => Placement[]} move
   * @param {{free?: boolean, run?: string}} [how]
   */
  rearrange(move, { free, run } = {}) {
    if (this.hand) return this.hold({ ...this.hand, tiles: move(this.hand.tiles) });
    if (!this.selected.length) return;
    const start = free ? this.selected : (this.unsnapped?.tiles ?? this.selected);
    this.lay(move(start), { free: free ?? this.unsnapped?.free, run });
  }

  /** @param {number} degrees @param {{free?: boolean, run?: string}} [how] */
  turn(degrees, how) {
    // A smaller step than the outline's would only snap back.
    const guide = !how?.free && Math.abs(degrees) < 45 && this.guide;
    this.rearrange((group) => {
      const by = guide ? turnToNext(guide, group[0].turn, Math.sign(degrees)) : degrees;
      return turned(group, by);
    }, how);
  }

  /** @param {[number, number]} by @param {boolean} free */
  nudge(by, free) {
    this.rearrange((group) => moved(group, by), { free, run: "nudge" });
  }

  flip() {
    if (this.hand || this.selected.some(isRhombus)) return this.rearrange(flipped);
    // The outline stays as it is, so nothing may move.
    const { unsnapped } = this;
    this.lay(flipped(this.selected), { free: true });
    this.unsnapped = unsnapped && { ...unsnapped, tiles: flipped(unsnapped.tiles) };
  }

  mirror() {
    this.rearrange(mirrored);
  }

  toFront() {
    this.edit([...this.unselected, ...this.selected]);
  }

  toBack() {
    this.edit([...this.selected, ...this.unselected]);
  }

  remove() {
    this.edit(this.unselected);
  }

  clear() {
    this.edit([]);
  }

  /** The next tile of a shape as it lies in the tray, if one is left. @param {string} shape */
  fromTray(shape) {
    const [tile] = this.spare(shape);
    const [turn = 0] = this.outline ? turnsToFit(this.outline, 0) : [];
    return tile === undefined ? [] : [{ tile, x: 0, y: 0, turn, flipped: this.trayFlipped }];
  }

  /** Put a tile from the tray on a free spot. @param {string} shape */
  add(shape) {
    const group = this.fromTray(shape);
    if (!group.length) return;
    this.select(group);
    this.lay(moved(group, freeSpot(this.tiles, this.view)), { onTop: true });
  }

  /** @param {Hand | null} hand */
  hold(hand) {
    this.hand = hand;
    if (hand) this.select(hand.tiles);
    this.tell("hold");
  }

  /**
   * Let go of the hand. Off the mat its tiles return to the tray, or to where they were if the
   * player did not choose the moment.
   */
  putDown({ interrupted = false } = {}) {
    const { hand } = this;
    if (!hand) return;
    this.hand = null;
    const gone = hand.tiles.length > this.selected.length;
    if (isOverMat(hand.tiles, this.view))
      this.lay(hand.tiles, { free: hand.free, onTop: hand.carried || gone });
    else if (!interrupted) this.remove();
    this.select(this.selected);
    this.tell("hold");
  }
}
