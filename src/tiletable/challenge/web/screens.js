/** @type {import("../../web/shell/types.js").Screens<import("./server").View>["mount"]} */
export const mount = () => () => {};
