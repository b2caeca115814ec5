/** @type {import("../../web/shell/types.js").Manifest<import("./server").View>} */
export default {
  title: "Telephone",
  screens: () => import("./screens.js"),
  initialOptions: (language) => ({ language }),
  waitsForOwner: ({ state }) => Boolean(state.review),
  progress: ({ state: { step, builders, done } }) => ({
    turn: step === "reveal" || step === "review" ? [] : builders.filter((n) => !done.includes(n)),
    winners: [],
  }),
  home: { poster: () => import("./home-poster.js"), bots: 3 },
  rules: () => import("./rules-page.js"),
  gallery: () => import("./gallery/gallery.js"),
};
