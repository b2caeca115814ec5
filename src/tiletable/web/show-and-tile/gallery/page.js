// A table's finished games, at a link that lets nobody join.

import { call, link } from "../../shell/api.js";
import { loadStyle } from "../../shell/assets.js";
import { h } from "../../shell/dom.js";
import { showPage, showProblem } from "../../shell/page.js";
import { explain, loadText, t } from "../../shell/text.js";
import { loadTiles } from "../picture/picture.js";
import { scoreboard, standings } from "../stage/scoreboard.js";
import { createExhibition } from "./exhibition.js";

const STYLES = [
  "stage/stage",
  "stage/mat",
  "stage/scoreboard",
  "reveal/guess-cards",
  "gallery/gallery",
];

/**
 * @param {HTMLElement} root
 * @param {string} key
 * @param {string | undefined} wanted a game's number; without one, the latest
 */
async function showGallery(root, key, wanted) {
  /** @type {{games: {number: number, game: string}[]}} */
  const { games } = await call("GET", `api/galleries/${key}`);
  const numbers = games.filter(({ game }) => game === "show-and-tile").map(({ number }) => number);
  const title = t("show-and-tile.gallery.title");
  const shown = wanted ? Number(wanted) : Math.max(...numbers);
  if (!numbers.includes(shown)) return showProblem(root, title, t("show-and-tile.gallery.none"));

  /** @type {import("../types.js").GameRecord} */
  const record = await call("GET", `api/galleries/${key}/${shown}`);
  const builders = record.rounds.flatMap(({ pictures }) => pictures.map(({ artist }) => artist));
  const exhibition = createExhibition(null);
  exhibition.show(record);
  const tab = (/** @type {number} */ number) =>
    h(
      "a",
      {
        class: number === shown ? "button primary" : "button",
        href: link(`g/${key}/${number}`),
        "aria-current": number === shown && "page",
      },
      t("show-and-tile.gallery.game", { number }),
    );
  showPage(
    root,
    title,
    numbers.length > 1 && h("nav", { class: "row", "aria-label": title }, numbers.map(tab)),
    exhibition.node,
    h("h2", null, t("show-and-tile.scores")),
    scoreboard(record.seats, standings({ scores: record.scores, builders }), {}),
  );
}

/**
 * @param {HTMLElement} root
 * @param {string[]} pathParts "g", the key, and perhaps a game's number
 */
export async function open(root, [, key, number]) {
  await Promise.all([
    loadTiles(),
    loadText("show-and-tile"),
    ...STYLES.map((name) => loadStyle(`show-and-tile/${name}.css`)),
  ]);
  try {
    await showGallery(root, key, number);
  } catch (error) {
    showProblem(root, t("show-and-tile.gallery.title"), explain(error));
  }
}
