// What the stage needs of a game's view, and what a game hands to it.

/**
 * @typedef {object} State
 * @property {string} step
 * @property {number} [round]
 * @property {number | null} seconds_left
 * @property {{for: "audience" | "sleepers", seats: number[]} | null} closing
 * @property {number[]} builders
 * @property {number[]} done
 * @property {number[]} idle
 * @property {Artwork[]} mats by seat
 * @property {boolean} finished
 * @property {"audience" | "builder" | "waiting" | "watcher"} part
 * @property {unknown} review truthy while the owner approves
 * @property {Record<string, unknown>} timers
 */

/** @typedef {import("../../../web/shell/types.js").View & {state: State}} View */
/**
 * @template {View} [V=View]
 * @typedef {import("../../../web/shell/types.js").Table<V>} Table
 */
/** @typedef {import("./frame.js").Frame} Frame */

/** @typedef {Pick<import("../../../web/shell/types.js").Seat, "name" | "avatar" | "bot">} Seat */
/** @typedef {{colours: string[], tiles: import("../tiles.js").Placement[]}} Artwork */
/** @typedef {{seat: number, score: number}} Score */
/** @typedef {Score & {place: number}} Standing */

/**
 * Fills the frame, and returns what is called for each view until `signal` aborts.
 * @template {View} V
 * @typedef {(table: Table<V>, frame: Frame, signal: AbortSignal) => (view: V) => void} Screen
 */

/**
 * What a view calls for. A new screen opens when `name`, `moment` or `key` changes, or the viewer's
 * seat or part.
 * @template {View} V
 * @typedef {object} Scene
 * @property {string} name
 * @property {Screen<V>} [screen]
 * @property {(holder: HTMLElement, table: Table<V>, signal: AbortSignal) => (view: V) => void} [bare]
 *   in place of `screen`, for the editor, which has no frame and keeps the tiles' true colours
 * @property {import("../show/backdrop.js").Mood | null} mood
 * @property {string} [moment] `at` unless given; a new one closes transient dialogs
 * @property {unknown} [key] compared as JSON
 * @property {string | null} [titleCard] on the TV, as the moment begins
 * @property {boolean} [opening] whether the title card is also for a page that starts here
 * @property {string} [progress] the small line above the heading
 * @property {string} [notice] for this player alone
 * @property {string} [lastCall] what the audience is to do as the step closes
 * @property {boolean} [calm] the timer is neither seen nor heard
 * @property {Parameters<typeof import("../../../web/shell/sound.js").play>[0] | null} [sound]
 *   as this screen follows another
 * @property {Table<V>} [table] to draw from, where a shared device hides a seat's secrets
 * @property {boolean} [passing] the device is going to someone who is not to read the notices
 */

export {};
