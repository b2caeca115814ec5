// A table's finished games, at a link that lets nobody join.

import { call, link } from "../../../web/shell/api.js";
import { loadStyle } from "../../../web/shell/assets.js";
import { h, redrawn } from "../../../web/shell/dom.js";
import { galleryOwner } from "../../../web/shell/gallery-owner.js";
import { showPage, showProblem } from "../../../web/shell/page.js";
import { explain, loadText, t } from "../../../web/shell/text.js";
import { toastError } from "../../../web/shell/toast.js";
import { loadTiles } from "../../../tangram/web/picture.js";
import { headline, scoreboard } from "../stage/scoreboard.js";
import { createExhibition } from "./exhibition.js";
import { shareButton } from "./share-button.js";

/** @typedef {import("../types.js").GameRecord} GameRecord */

const REFRESH_MS = 30_000;
const STYLES = [
  "stage/stage",
  "stage/mat",
  "stage/scoreboard",
  "reveal/guess-cards",
  "gallery/gallery",
];

/**
 * @param {string} key
 * @param {number} number the game's
 * @param {(record: GameRecord) => void} show told the record after each change
 * @returns {Promise<import("../host/powers.js").Moderator | null>}
 */
async function findModerator(key, number, show) {
  const owner = await galleryOwner(key);
  if (!owner) return null;
  // One at a time, so that the last record shown is the newest.
  let sent = Promise.resolve();
  return {
    mayHide: () => true,
    mayUnhide: () => true,
    act(action) {
      const post = () => owner.post(`games/${number}/actions`, action);
      sent = sent.then(post).then(show, toastError);
    },
  };
}

/**
 * The page has no socket, but it must not keep a name or a picture that the host has taken down.
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal stops it
 */
function keepFresh(refresh, signal) {
  const ifSeen = () => document.hidden || refresh();
  const timer = setInterval(ifSeen, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ifSeen, { signal });
}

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

  const fetchRecord = () => call("GET", `api/galleries/${key}/${shown}`);
  const [first, moderator] = await Promise.all([fetchRecord(), findModerator(key, shown, show)]);
  const exhibition = createExhibition(moderator);
  const results = h("div", { class: "stack" });
  const drawResults = redrawn(
    results,
    (/** @type {Pick<GameRecord, "seats" | "standings" | "winners">} */ outcome) => [
      h("h2", null, headline(outcome.seats, outcome.winners)),
      scoreboard(outcome.seats, outcome.standings, {}),
    ],
  );

  /** @param {GameRecord} record */
  function show(record) {
    const { seats, standings, winners } = record;
    exhibition.show(record);
    drawResults({ seats, standings, winners });
  }

  const stillOpen = new AbortController();
  /** @param {import("../../../web/shell/api.js").Refusal} refusal */
  function closeIfRevoked(refusal) {
    if (refusal.status !== 404) return;
    stillOpen.abort();
    exhibition.destroy();
    showProblem(root, title, explain(refusal));
  }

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
  show(first);
  showPage(
    root,
    title,
    h("div", { class: "row" }, shareButton(key, shown)),
    numbers.length > 1 && h("nav", { class: "row", "aria-label": title }, numbers.map(tab)),
    moderator && h("p", { class: "notice" }, t("show-and-tile.gallery.owner")),
    exhibition.node,
    results,
  );
  keepFresh(() => fetchRecord().then(show, closeIfRevoked), stillOpen.signal);
}

/**
 * @param {HTMLElement} root
 * @param {string[]} pathParts "g", the key, and perhaps a game's number
 */
export async function open(root, [, key, number]) {
  await Promise.all([
    loadTiles(),
    loadText("show-and-tile"),
    ...STYLES.map((name) => loadStyle(`show_and_tile/web/${name}.css`)),
  ]);
  try {
    await showGallery(root, key, number);
  } catch (error) {
    showProblem(root, t("show-and-tile.gallery.title"), explain(error));
  }
}
