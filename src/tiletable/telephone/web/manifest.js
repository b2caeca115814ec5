/** @type {import("../../web/shell/types.js").Manifest<import("./server").View>} */
export default {
  title: "Telephone",
  screens: () => import("./screens.js"),
  home: { poster: () => import("./home-poster.js"), bots: 3 },
};
