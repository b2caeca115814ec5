/** @type {import("../../web/shell/types.js").Manifest<import("./server").View>} */
export default {
  title: "Challenge",
  screens: () => import("./screens.js"),
  home: {
    poster: () => import("./home-poster.js"),
    links: ["challenge/book", "challenge/today", "challenge/lessons"],
  },
  routes: { challenge: () => import("./pages.js") },
};
