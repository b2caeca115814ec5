// The game's names for the types of its screens.

/** @typedef {import("./server").View} View */
/** @typedef {import("../../web/shell/types.js").Table<View>} Table */
/** @typedef {import("../../tangram/web/stage/types.js").Screen<View>} Screen */
/** @typedef {import("../../tangram/web/stage/types.js").Scene<View>} Scene */
/** @typedef {import("../../tangram/web/stage/types.js").Seat} Seat */

export {};
