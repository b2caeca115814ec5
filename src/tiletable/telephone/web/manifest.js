/** @type {import("../../web/shell/types.js").Manifest<import("./server").View>} */
export default { title: "Telephone", screens: () => import("./screens.js") };
