// The button that saves a chain as one image.

import { savePng } from "../../../tangram/web/export.js";
import { toolButton } from "../../../tangram/web/stage/tool-button.js";
import { loadText, t } from "../../../web/shell/text.js";

/** @import { ChainLink, SeatInfo } from "../server" */

const NAME_LETTERS = 40;

/** Await it, and `loadStage`, before making a button. */
export const loadSaving = () => loadText("telephone/gallery");

/** @param {() => {links: ChainLink[], seats: SeatInfo[]}} current asked at the tap */
export const saveChainButton = (current) =>
  toolButton("download", t("telephone/gallery.save"), async () => {
    // The reveal may have moved on by the time that the module is here.
    const { links, seats } = current();
    const { chainPoster } = await import("./poster.js");
    const phrase = [...(links[0].text ?? "")].slice(0, NAME_LETTERS).join("");
    await savePng(await chainPoster(links, seats), `telephone ${phrase}`);
  });
