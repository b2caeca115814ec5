// Types that this game's screens share. What the server sends is in server.d.ts.

/** @typedef {import("./server").View} View */
/** @typedef {import("./server").RevealedPicture} RevealedPicture */
/** @typedef {import("../../web/shell/types.js").Table<View>} Table */
/** @typedef {import("./stage/frame.js").Frame} Frame */

/**
 * Fills the frame, and returns what is called for each view until `signal` aborts.
 * @typedef {(table: Table, frame: Frame, signal: AbortSignal) => (view: View) => void} Screen
 */

/**
 * A picture whose word has been shown. Only a record gives its guesses and history.
 * @typedef {import("./server").GalleryPicture & Partial<RevealedPicture> & {word: string}} Exhibit
 */

export {};
