// "Show me how": the bot builds the word before your eyes.
import { openDialog } from "../../../web/shell/dialog.js";
import { h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { createPicture } from "../../../tangram/web/picture.js";
import { replay } from "../../../tangram/web/replay.js";

const BUILD_SECONDS = 3;

/**
 * @param {string} word
 * @param {import("../../../tangram/web/tiles.js").Artwork} artwork
 * @param {() => void} copy puts the picture on the player's mat
 */
export function showMeHow(word, artwork, copy) {
  const title = t("show-and-tile/practice.example", { word });
  const picture = createPicture({ label: title });
  picture.node.classList.add("practice-example");
  const onclick = () => {
    copy();
    dialog.close();
  };
  const dialog = openDialog(
    title,
    picture.node,
    h("button", { class: "button", type: "button", onclick }, t("show-and-tile/practice.copy")),
  );
  dialog.closed.then(replay(picture, artwork, null, BUILD_SECONDS).stop);
}
