// The game's card on the print page.

import { loadStyle } from "../../web/shell/assets.js";
import { optionRow, select } from "../../web/shell/fields.js";
import { t } from "../../web/shell/text.js";
import { elements, emblem, loadElements } from "./pieces.js";

const SIZES = [3, 4, 5, 6, 7];

/** @returns {Promise<import("../../web/shell/types.js").Kit>} */
export async function createKit() {
  await Promise.all([loadElements(), loadStyle("shiho/web/cards.css")]);
  const sizes = SIZES.map((side) => [String(side), `${side} × ${side}`]);
  const size = select(sizes, "5");
  return {
    art: elements.map(emblem),
    controls: optionRow(t("shiho/kit.card.size"), size),
    order: () => ({ size: Number(size.value) }),
  };
}
