/** @type {import("../../web/shell/types.js").Manifest<import("./server").View>} */
export default {
  title: "Show & Tile",
  screens: () => import("./screens.js"),
  sharesDevice: true,
  declaresDevice: true,
  initialOptions: (language) => ({ language }),
  waitsForOwner: ({ state }) => Boolean(state.review),
  progress: ({ state: { step, builders, done, queued, winners } }) => ({
    turn: ["reveal", "review"].includes(step)
      ? []
      : builders.filter((n) => ![...done, ...queued].includes(n)),
    winners,
  }),
  home: {
    poster: () => import("./home-poster.js"),
    bots: 2,
    links: ["practice"],
    tools: [{ path: "timer", icon: "clock" }],
  },
  rules: () => import("./rules-page.js"),
  routes: {
    practice: () => import("./practice/page.js"),
    timer: () => import("./timer-page.js"),
  },
  gallery: () => import("./gallery/gallery.js"),
  kit: () => import("./kit.js"),
};
