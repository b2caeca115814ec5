// Types that this game's screens share. What the server sends is in server.d.ts.

/** @typedef {import("./server").View} View */
/** @typedef {import("./server").RevealedPicture} RevealedPicture */
/** @typedef {import("../../web/shell/types.js").Table<View>} Table */
/** @typedef {import("../../tangram/web/stage/frame.js").Frame} Frame */
/** @typedef {import("../../tangram/web/stage/types.js").Screen<View>} Screen */

/**
 * A picture whose word has been shown. Only a record gives its guesses and history.
 * @typedef {import("./server").GalleryPicture & Partial<RevealedPicture> & {word: string}} Exhibit
 */

export {};
