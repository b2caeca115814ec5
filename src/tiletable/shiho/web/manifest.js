import { matchGoesOn, outcomeAtTable } from "./outcome.js";

/** @param {import("./server").View} view */
function progress(view) {
  const { players, turn, resigned, draw_awaits, undo_awaits, winner, match } = view.state;
  const { result } = outcomeAtTable(view);
  return {
    players,
    turn: players.filter((seat) => seat === turn && !resigned.includes(seat)),
    asked: [...draw_awaits, ...undo_awaits],
    winners: winner === null ? [] : [winner],
    drawn: result === "drawn",
    wonByStandIn: result === "bot_wins",
    matchWinners: match.winners,
    next: matchGoesOn(view) ? { game: match.game + 1, games: view.options.games } : undefined,
  };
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
  progress,
  home: {
    poster: () => import("./home-poster.js"),
    bots: 1,
    links: ["shiho/lesson", "shiho/puzzles", "shiho/review"],
  },
  rules: () => import("./rules-page.js"),
  routes: { shiho: () => import("./study.js") },
  gallery: () => import("./record.js"),
  review: () => import("./record.js"),
  kit: () => import("./kit.js"),
};
