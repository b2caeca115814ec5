/** @type {import("../../web/shell/types.js").Manifest<import("./server").View>} */
export default {
  title: "Challenge",
  screens: () => import("./screens.js"),
  initialOptions: (language) => ({ language }),
  waitsForOwner: ({ state }) => Boolean(state.review),
  progress: ({ state: { step, builders, done, winners } }) => ({
    turn: ["build", "vote"].includes(step) ? builders.filter((seat) => !done.includes(seat)) : [],
    winners,
  }),
  rules: () => import("./rules-page.js"),
  gallery: () => import("./gallery/gallery.js"),
  home: {
    poster: () => import("./home-poster.js"),
    bots: 3,
    links: ["challenge/book", "challenge/today", "challenge/lessons"],
  },
  printPage: "challenge/lessons",
  routes: { challenge: () => import("./pages.js") },
};
