// "Show me how": the bot builds the word before your eyes.
import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { createPicture } from "../picture/picture.js";
import { replay } from "../picture/replay.js";

const BUILD_SECONDS = 3;

/**
 * @param {string} word
 * @param {import("../picture/tiles.js").Artwork} artwork
 * @param {() => void} copy puts the picture on the player's mat
 */
export function showMeHow(word, artwork, copy) {
  const title = t("practice.example", { word });
  const picture = createPicture({ label: title });
  picture.node.classList.add("practice-example");
  const onclick = () => {
    copy();
    dialog.close();
  };
  const dialog = openDialog(
    title,
    picture.node,
    h("button", { class: "button", type: "button", onclick }, t("practice.copy")),
  );
  dialog.closed.then(replay(picture, artwork, null, BUILD_SECONDS).stop);
}
