// Types that this game's screens share. What the server sends is in server.d.ts.

/** @typedef {import("./server").View} View */
/** @typedef {import("./server").ChainLink} Link */
/** @typedef {import("./server").Reveal} Reveal */
/** @typedef {import("../../web/shell/types.js").Table<View>} Table */
/** @typedef {import("../../tangram/web/stage/types.js").Screen<View>} Screen */
/** @typedef {import("./server").SeatInfo} Seat */

export {};
