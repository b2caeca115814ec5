// The stage of the reveal: the newest link, beside the one that its author was given.

import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { h, reducedMotion, renderList } from "../../../web/shell/dom.js";
import { every, onAbort, onResize } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { isBlank, kindOf, sourceOf, wordsOf } from "../chain/link.js";
import { fateOf } from "./commentary.js";
import { babble, clatter } from "./sounds.js";
import { linkTimes } from "./timing.js";
import { createTurn } from "./turn.js";
import { hush, readAloud } from "./voice.js";

/** @import { Reveal, Table } from "../types.js" */
/** @import { Turn } from "./turn.js" */

const CHECK_EVERY_MS = 50;

/**
 * @param {Reveal} reveal
 * @param {number} index
 * @param {Turn["place"]} place
 * @returns {Turn}
 */
function turnAt({ links }, index, place) {
  const link = links[index];
  return { index, place, link, seat: link.seat, kind: kindOf(link) };
}

/**
 * @param {Reveal} reveal
 * @returns {Turn[]}
 */
function recap(reveal) {
  const last = turnAt(reveal, reveal.links.length - 1, "now");
  if (last.index === 0) return [last];
  const pose = fateOf(reveal).fate.startsWith("lost") ? "sad" : "glad";
  return [
    { ...turnAt(reveal, 0, "before"), label: t("telephone.reveal.began"), pose },
    { ...last, label: t("telephone.reveal.ended"), pose: "glad" },
  ];
}

/**
 * @param {Reveal} reveal
 * @returns {Turn[]}
 */
function turnsOf(reveal) {
  const { links, coming, phase } = reveal;
  const newest = links.length - 1;
  if (phase === "recap") return recap(reveal);
  if (phase === "suspense" && coming) {
    const next = { ...coming, index: links.length, link: null };
    return [
      turnAt(reveal, sourceOf(links, next.index, next.kind), "before"),
      { ...next, place: "now" },
    ];
  }
  const now = turnAt(reveal, newest, "now");
  return newest ? [turnAt(reveal, sourceOf(links, newest), "before"), now] : [now];
}

/**
 * How long the newest link has still to wait, and then takes to appear. The table's countdown
 * decides, so that a reload or a pause picks up where all the others are.
 * @param {Table} table
 * @param {Reveal} reveal
 */
function timeAhead(table, { links, length, phase }) {
  const [left, total] = [table.secondsLeft(), table.view.state.seconds_total];
  const link = links[links.length - 1];
  if (phase !== "link" || left === null || total === null) return { wait: 0, seconds: 0 };
  const { entrance, delivery } = linkTimes(
    {
      isFirst: links.length === 1,
      isAnnounced: links.length === length && length > 2,
      words: link.artwork ? null : wordsOf(link.text ?? "").length,
    },
    total,
  );
  const wait = (reducedMotion() ? 0 : entrance) - Math.max(0, total - left);
  return { wait, seconds: isBlank(link) ? 0 : delivery + Math.min(0, wait) };
}

/**
 * @param {Table} table
 * @param {number} chain
 * @param {AbortSignal} signal
 */
export function createScene(table, chain, signal) {
  const node = h("div", { class: "scene", "aria-live": "polite" });
  const hiding = { moderator: moderatorAt(table), chain };
  const show = renderList(
    node,
    (/** @type {Turn} */ { index }) => index,
    (turn) => createTurn(turn, hiding),
  );
  /** How many links have begun to appear. */
  let delivered = 0;

  /**
   * Without a shared screen, each link is heard from its author's phone.
   * @param {Turn} turn
   * @param {number} seconds
   */
  function sound({ link, seat }, seconds) {
    if (link?.text && readAloud(table, seat, link.text)) return;
    if (!table.screen && seat !== table.view.you) return;
    if (link?.artwork) clatter(link.artwork.tiles.length, seconds);
    else if (link?.text) babble(seat, link.text, seconds);
  }

  function update() {
    const { seats, state } = table.view;
    const { reveal } = state;
    if (reveal?.chain !== chain) return;
    const turns = turnsOf(reveal);
    const now = turns[turns.length - 1];
    if (delivered < reveal.links.length) {
      const { wait, seconds } = timeAhead(table, reveal);
      if (wait > 0) now.link = null;
      else delivered = reveal.links.length;
      if (wait <= 0 && seconds > 0) {
        // A picture that was sent in one piece is laid tile by tile all the same.
        const isStepwise = reveal.history.length > 1;
        now.delivery = { history: isStepwise ? reveal.history : [], seconds };
        sound(now, seconds);
      }
    }
    if (now.link?.hidden) hush();
    show(turns, seats);
  }

  function check() {
    const { reveal } = table.view.state;
    if (reveal && delivered < reveal.links.length && timeAhead(table, reveal).wait <= 0) update();
  }

  onAbort(signal, hush);
  every(CHECK_EVERY_MS, check, signal);
  onResize(node, () => node.style.setProperty("--room", `${node.clientHeight}px`), signal);
  return { node, update };
}
