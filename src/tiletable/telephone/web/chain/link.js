// What a link holds: a text in a speech bubble, or a picture.

import { replay } from "../../../tangram/web/replay.js";
import { createMat } from "../../../tangram/web/stage/mat.js";
import { createHideButton } from "../../../tangram/web/stage/moderation.js";
import { names } from "../../../tangram/web/stage/people.js";
import { h, renderOnChange, set } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";

/** @import { Link, Reveal, Seat } from "../types.js" */
/** @typedef {"text" | "artwork"} Kind */
/** @typedef {{history: Reveal["history"], seconds: number}} Delivery */
/**
 * Who may hide a link, and of which chain. A link under review has none yet.
 * @typedef {{moderator: import("../../../tangram/web/stage/moderation.js").Moderator | null, chain?: number}} Hiding
 */

const LONGEST = { short: 16, medium: 40 };

/**
 * @param {Link} link
 * @returns {Kind}
 */
export const kindOf = (link) => (link.artwork ? "artwork" : "text");

/**
 * Which link the author of another was given, as `State.prompt` picks it. After a missed step it is
 * not the one just before. The first link has none: -1.
 * @param {Link[]} links
 * @param {number} index
 * @param {Kind} [kind] for a link that is still to come
 */
export function sourceOf(links, index, kind = kindOf(links[index])) {
  const source = links
    .slice(0, index)
    .map(kindOf)
    .lastIndexOf(kind === "text" ? "artwork" : "text");
  return source < 0 ? index - 1 : source;
}

/** @param {Pick<Link, "text" | "artwork">} link */
export const isBlank = ({ text, artwork }) => !text && !artwork?.tiles.length;

/** @param {string} text */
export const wordsOf = (text) => text.split(" ");

/** @param {string} text */
function lengthOf({ length }) {
  if (length <= LONGEST.short) return "short";
  return length <= LONGEST.medium ? "medium" : "long";
}

/** @param {string} text */
const spellOut = (text) =>
  wordsOf(text).map((word, nth) => [nth > 0 && " ", h("span", { style: { "--nth": nth } }, word)]);

export function createSpeech() {
  const line = h("p", { class: "fit", dir: "auto" });
  const node = h("div", { class: "speech" }, line);
  const draw = renderOnChange(line, spellOut);
  return {
    node,
    /**
     * @param {Pick<Link, "text">} link without its text, it has been hidden
     * @param {Seat[]} [_seats]
     * @param {Delivery} [delivery]
     */
    show({ text }, _seats, delivery) {
      const said = text || t("tangram/stage.cover.hidden");
      node.classList.toggle("withheld", !text);
      set(node, { "data-length": lengthOf(said) });
      draw(said);
      if (!delivery) return;
      node.style.setProperty("--word", `${delivery.seconds / wordsOf(said).length}s`);
      node.classList.add("spoken");
    },
  };
}

function createExhibit() {
  const mat = createMat();
  /** @type {(() => void) | null} */
  let stopReplay = null;
  return {
    node: mat.node,
    /**
     * @param {Link} link
     * @param {Seat[]} seats
     * @param {Delivery} [delivery]
     */
    show(link, seats, delivery) {
      const { artwork, seat } = link;
      if (!artwork) return;
      if (isBlank(link)) {
        stopReplay?.();
        stopReplay = null;
      }
      mat.credit(seats, seat);
      // A replay ends on the picture by itself.
      if (stopReplay && !delivery) return;
      stopReplay?.();
      mat.exhibit({ artwork, hidden: isBlank(link) });
      if (delivery) stopReplay = replay(mat.picture, artwork, delivery.history, delivery.seconds);
    },
  };
}

/**
 * @param {Kind} kind
 * @param {number} seat
 * @param {Hiding} [hiding]
 */
export function createContent(kind, seat, hiding) {
  const inner = kind === "text" ? createSpeech() : createExhibit();
  const target = { seat, chain: hiding?.chain };
  const hide = hiding && createHideButton(hiding.moderator, target, { onPicture: false });
  const node = h("div", { class: "link-content" }, hide?.node, inner.node);
  return {
    node,
    /**
     * @param {Link} link
     * @param {Seat[]} seats
     * @param {Delivery} [delivery] has it appear word by word, or tile by tile
     */
    show(link, seats, delivery) {
      inner.show(link, seats, delivery);
      // Whoever reviews a hidden link still sees it.
      node.classList.toggle("struck", Boolean(link.hidden) && !isBlank(link));
      const key = kind === "text" ? "telephone.hide.text" : "tangram/stage.hide_picture";
      const label = t(key, { name: names(seats, [seat]) });
      hide?.update(Boolean(link.hidden), label);
    },
  };
}
