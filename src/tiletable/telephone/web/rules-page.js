// How to play, under an example of a chain.

import { loadStage } from "../../tangram/web/stage/load.js";
import { showRules } from "../../tangram/web/stage/rules-page.js";
import { loadStyle } from "../../web/shell/assets.js";
import { linkButton } from "../../web/shell/page.js";
import { loadText, t } from "../../web/shell/text.js";
import { exampleLink, loadExample } from "./steps/route.js";

/** @param {HTMLElement} root */
export async function open(root) {
  const [text] = await Promise.all([
    loadText("telephone/rules"),
    loadText("telephone"),
    loadStage(),
    loadExample(),
    loadStyle("telephone/web/chain/link.css"),
  ]);
  const links = [linkButton(t("shell.home"), "", { primary: true })];
  await showRules(root, text, { examples: [0, 1, 2].map(exampleLink), links });
}
