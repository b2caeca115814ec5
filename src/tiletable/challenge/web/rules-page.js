// How to play.

import { loadStage } from "../../tangram/web/stage/load.js";
import { showRules } from "../../tangram/web/stage/rules-page.js";
import { service } from "../../web/shell/api.js";
import { loadStyle } from "../../web/shell/assets.js";
import { linkButton } from "../../web/shell/page.js";
import { loadText } from "../../web/shell/text.js";
import { createOutlineMat } from "./task.js";

/** @import { Puzzle } from "./server" */

const EXAMPLE = { outlines: [{ id: "cat" }] };
const COLOURS = /** @type {[string, string]} */ (["red", "yellow"]);

/**
 * An outline when it is empty, half filled and solved.
 * @param {Puzzle} puzzle
 */
const stages = ({ rings, solution }) =>
  [0, solution.length / 2, solution.length].map((laid) => {
    const mat = createOutlineMat(rings);
    mat.node.classList.add("by-shape");
    mat.picture.show({ colours: COLOURS, tiles: solution.slice(0, laid) });
    return mat.node;
  });

/** @param {HTMLElement} root */
export async function open(root) {
  const [text, example] = await Promise.all([
    loadText("challenge/rules"),
    // The rules can be read without their pictures.
    service("challenge", "lesson", { lesson: EXAMPLE }).catch(() => ({ puzzles: [] })),
    loadStage(),
    loadStyle("challenge/web/task.css"),
  ]);
  const links = [
    linkButton(text["link.book"], "challenge/book", { primary: true }),
    linkButton(text["link.lessons"], "challenge/lessons"),
  ];
  await showRules(root, text, { examples: example.puzzles.flatMap(stages), links });
}
