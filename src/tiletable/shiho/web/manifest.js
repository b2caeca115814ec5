import { loadJson, loadStyle } from "../../web/shell/assets.js";

async function poster() {
  const [{ createPoster }, elements] = await Promise.all([
    import("./home-poster.js"),
    loadJson("shiho/web/elements.json"),
    loadStyle("shiho/web/cards.css"),
  ]);
  return createPoster(elements);
}

/** @type {import("../../web/shell/types.js").Manifest<import("./server").View>} */
export default {
  title: "Shiho",
  screens: () => import("./screens.js"),
  sharesDevice: true,
  initialOptions: () => ({
    repetition: true,
    automatic: ["size", "diagonals", "draw_rounds", "elements", "stand_ins"],
  }),
  progress: ({ state: { players, turn, resigned, draw_awaits, undo_awaits, winner, ending } }) => ({
    players,
    turn: players.filter((seat) => seat === turn && !resigned.includes(seat)),
    asked: [...draw_awaits, ...undo_awaits],
    winners: winner === null ? [] : [winner],
    drawn: ending !== "abandoned",
  }),
  home: { poster, bots: "choice", links: ["shiho/lesson", "shiho/puzzles", "shiho/review"] },
  rules: () => import("./rules-page.js"),
  routes: { shiho: () => import("./study.js") },
  gallery: () => import("./record.js"),
  review: () => import("./record.js"),
  kit: () => import("./kit.js"),
};
