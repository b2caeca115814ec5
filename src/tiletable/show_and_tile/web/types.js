// What the server says of a game of Show & Tile.

/** @typedef {import("../../tangram/web/tiles.js").Artwork} Artwork */
/** @typedef {import("../../tangram/web/replay.js").Change} Change */
/** @typedef {import("../../web/shell/types.js").Seat} Seat */
/** @typedef {import("../../web/shell/types.js").Table} Table */
/** @typedef {import("../../web/shell/types.js").View<State>} View */
/** @typedef {{word: string, star: boolean, aliases?: string[]}} Word */
/** @typedef {{round: number, artist: number}} PictureName */
/** @typedef {PictureName & {seats: number[], audience: number}} Favourite */
/** @typedef {{seat: number, score: number}} Score */
/** @typedef {Score & {place: number}} Standing */

/**
 * @typedef {object} Guess
 * @property {number} seat
 * @property {string | null} text null if the host or the family filter hid it
 * @property {boolean | null} right
 * @property {boolean} hidden
 * @property {number} group equal guesses share one
 * @property {"accepted" | "rejected" | "upheld" | null} ruling the artist accepts, the host upholds or rejects
 */

/**
 * A picture at its reveal. Until its word is shown, all that would give the word away is null.
 * @typedef {object} Reveal
 * @property {number} artist
 * @property {number} index
 * @property {number} count
 * @property {Artwork} artwork
 * @property {Change[]} history
 * @property {boolean} cardboard
 * @property {boolean} hidden
 * @property {Guess[]} guesses
 * @property {string | null} word
 * @property {boolean | null} star
 * @property {{seat: number, points: number}[] | null} points
 * @property {{guessed: number, right: number | null}} audience
 * @property {{text: string, right: boolean | null} | null} yours
 */

/**
 * A picture that has been revealed. Only a record gives its guesses and history.
 * @typedef {PictureName & Word & Pick<Reveal, "artwork" | "cardboard" | "hidden">
 *   & {guesses?: Guess[], history?: Change[]}} Exhibit
 */

/**
 * @typedef {object} State
 * @property {number} round
 * @property {number} rounds
 * @property {"choose" | "build" | "review" | "guess" | "reveal" | "favourite" | "over"} step
 * @property {number | null} seconds_left
 * @property {number[]} idle builders who have gone, and are no longer waited for
 * @property {{for: "sleepers" | "audience", seats: number[]} | null} closing who gets the last seconds
 * @property {{build_seconds: number | null, guess_seconds: number | "auto" | null}} timers
 * @property {"builder" | "audience" | "waiting" | "watcher"} part
 * @property {number[]} builders
 * @property {number[]} cardboard
 * @property {number[]} from_deck
 * @property {number[]} done
 * @property {boolean} finished
 * @property {number[]} scores
 * @property {Word[][]} cards
 * @property {string | null} word
 * @property {boolean} star
 * @property {boolean} drawn
 * @property {Artwork[]} mats
 * @property {boolean} live
 * @property {number[]} hidden
 * @property {number[]} pictures
 * @property {Record<number, string[]>} choices
 * @property {Record<number, string>} guesses
 * @property {{of: "pictures" | "guesses", guesses: (Guess & {artist: number})[]} | null} review
 * @property {Reveal | null} reveal
 * @property {{size: number, done: number, scores: Score[]}} audience
 * @property {Exhibit[]} gallery
 * @property {PictureName | null} favourite
 * @property {Favourite[]} favourites
 * @property {PictureName | null} audience_favourite
 * @property {number[]} winners
 * @property {Standing[]} standings once the game is over
 * @property {"played" | "host" | "too_few" | null} ending
 */

/**
 * A finished game.
 * @typedef {Pick<State, "standings" | "winners" | "favourites" | "audience_favourite"> & {
 *   language: string,
 *   seats: Seat[],
 *   rounds: {round: number, pictures: Omit<Exhibit, "round">[]}[],
 * }} GameRecord
 */

/** @typedef {{update: (view: View) => void, destroy?: () => void}} Screen */

export {};
