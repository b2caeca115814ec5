// How to play: the published rules, and apart from them what Tiletable decides.

import { loadStage } from "../../tangram/web/stage/load.js";
import { createMat } from "../../tangram/web/stage/mat.js";
import { showRules } from "../../tangram/web/stage/rules-page.js";
import { linkButton } from "../../web/shell/page.js";
import { loadText, t } from "../../web/shell/text.js";
import { demonstrate } from "./stage/bots.js";

const EXAMPLES = [
  { word: "cat", colours: ["red", "yellow"] },
  { word: "boat", colours: ["blue", "red"] },
  { word: "rabbit", colours: ["blue", "green"] },
];

/** @param {HTMLElement} root */
export async function open(root) {
  const [text] = await Promise.all([
    loadText("show-and-tile/rules"),
    loadText("show-and-tile"),
    loadStage(),
  ]);
  const examples = EXAMPLES.map((example) => {
    const mat = createMat();
    demonstrate(mat, { ...example, language: "en" }).catch(() => mat.node.remove());
    return mat.node;
  });
  const links = [
    linkButton(t("show-and-tile.practise"), "practice", { primary: true }),
    linkButton(t("show-and-tile.print"), "print"),
  ];
  await showRules(root, text, { examples, links });
}
