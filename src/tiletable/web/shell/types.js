// The shapes that the shell and the games share.

/** @typedef {import("./server").View} View */
/** @typedef {import("./server").SeatView} Seat */
/** @typedef {import("./server").ClaimView} Claim */
/** @typedef {import("./server").NameRequest} NameRequest */
/** @typedef {import("./server").FinishedGame} FinishedGame */

/** @typedef {{type: string, [field: string]: any}} Action */
/** @typedef {"connecting" | "online" | "polling" | "reconnecting" | "closed"} Status */

/**
 * @template V
 * @typedef {object} TableEvents
 * @property {V} view
 * @property {import("./server").Signalled} signal
 * @property {Status} status
 * @property {readonly Action[]} pending
 * @property {import("./api.js").Refusal} closed
 */

/**
 * A page's connection to a table.
 * @template {View} [V=View] the view, as the game's server.d.ts has it
 * @typedef {object} Table
 * @property {V} view replaced, never changed; a patch leaves untouched parts identical
 * @property {boolean} screen whether this is the shared screen
 * @property {boolean} isHost whether the host is among `localSeats`
 * @property {boolean} isOwner whether the owner is
 * @property {(type: string) => boolean} may whether this device may do that table action as host
 * @property {readonly Claim[]} claims that this device may answer
 * @property {readonly NameRequest[]} nameRequests that this device may answer
 * @property {Status} status
 * @property {readonly Action[]} pending sent and not yet answered, oldest first
 * @property {(action: Action, options?: {quiet?: boolean, seat?: number}) => Promise<void>} act
 *   Resolves once `view` shows the action. A refusal is toasted unless `quiet`, and need not be
 *   caught. `seat` acts for another of `localSeats`.
 * @property {(action: Action) => Promise<void>} actAsHost whichever local seat is in use
 * @property {() => Promise<unknown>} remove deletes the table
 * @property {(signal: Action) => void} signal dropped unless the socket is up
 * @property {<K extends keyof TableEvents<V>>(event: K, listener: (detail: TableEvents<V>[K]) => void, signal?: AbortSignal) => void} on
 * @property {(key?: string) => number | null} secondsLeft of `seconds_left`, or of another
 *   countdown in the state; with fractions, and standing still in a pause
 * @property {(path: string) => Promise<any>} get a route under this table, such as "record"
 * @property {readonly number[]} localSeats the seats that are played on this device
 * @property {(name: string) => Promise<void>} addLocalPlayer
 * @property {(seat: number) => void} dropSeat forgets one of several `localSeats`, which stays seated
 * @property {(seat: number) => Promise<void>} useSeat resolves once `view.you` is that seat
 */

/** @typedef {{label: string, run: () => unknown, danger?: boolean}} MenuEntry */

/** @typedef {{open: (root: HTMLElement, pathParts: string[]) => Promise<unknown>}} Page */

/**
 * The default export of a game's web/manifest.js. Every page loads it, so it imports lazily.
 * @template {View} [V=View]
 * @typedef {object} Manifest
 * @property {string} title
 * @property {() => Promise<Screens<V>>} screens
 * @property {boolean} [sharesDevice] whether several people can play on one device
 * @property {boolean} [declaresDevice] whether the rules must know who does, by each seat's `device`
 * @property {(language: string) => object} [initialOptions] of a table opened in that language
 * @property {(view: V) => boolean} [waitsForOwner] whether a stand-in cannot move the game on
 * @property {(view: V) => Progress} [progress] of a game that has begun
 * @property {HomeCard} [home]
 * @property {() => Promise<Page>} [rules] the page at /rules/<game>
 * @property {Record<string, () => Promise<Page>>} [routes] by the first part of the path: the
 *   game's name, for the pages under it, or one of the server's `Game.pages`
 * @property {() => Promise<Gallery>} [gallery]
 * @property {() => Promise<Review>} [review] beside `gallery`, for a game to step through
 * @property {() => Promise<{createKit: () => Promise<Kit>}>} [kit]
 * @property {string} [printPage] the path of its own page for printouts, which the print page links
 *   to with the card's text "print"
 */

/**
 * What "Your tables" and the tab's title say of a game, in seats. The time left is the state's
 * `seconds_left`.
 * @typedef {object} Progress
 * @property {number[]} turn who must act now
 * @property {number[]} winners
 * @property {number[]} [asked] who has a question to answer, whoever's turn it is
 * @property {boolean} [drawn] whether an end without winners is a draw
 * @property {boolean} [wonByStandIn] whether a bot won in place of the winner, who had given up
 * @property {number[]} [matchWinners] once a match is over; all the players if it is drawn
 * @property {{game: number, games: number}} [next] the match's next game, if it goes on
 * @property {number[]} [players] if not all the table's players
 */

/**
 * A game's card on the home page. Its texts are in the game's home.json, so that the page need not
 * load main.json: "pitch", "facts", "credit", and "link.<path>" for each path.
 * @typedef {object} HomeCard
 * @property {() => Promise<{loadPoster: () => Promise<Poster>}>} [poster]
 * @property {number} [bots] how many a person alone plays against, under the text "play_bots"
 * @property {string[]} [links] paths
 * @property {{path: string, icon: import("./icons.js").IconName}[]} [tools] shown below the cards
 */

/**
 * Draws what is in the box `.poster.of-<game>`, which is wide on a laptop and upright on a phone.
 * @typedef {(signal?: AbortSignal) => Child} Poster
 */

/**
 * A game at a table.
 * @template {View} [V=View]
 * @typedef {object} Screens
 * @property {(root: HTMLElement, table: Table<V>, signal: AbortSignal) => (view: V) => void} mount
 *   What it returns is called straight away, and for each view until `signal` aborts.
 * @property {() => Promise<unknown>} [load] styles, data, and texts other than main.json
 * @property {(table: Table<any>, signal: AbortSignal) => import("./fields.js").Field<any>[]} [optionFields]
 *   in the lobby
 * @property {(view: any) => string} [describeLength] in the lobby: how long the game will take
 * @property {(table: Table<V>) => MenuEntry[]} [menu]
 * @property {(view: V, actions: Action[]) => string} [describeMissed] actions from before a
 *   reload that came too late to count
 */

/**
 * A finished game on the gallery page.
 * @typedef {object} Gallery
 * @property {(moderate: ((action: Action) => void) | null, signal: AbortSignal) => RecordView} createRecordView
 *   Only the table's owner gets `moderate`, which sends one of the game's moderation actions.
 * @property {() => Promise<unknown>} [load]
 */
/** @typedef {{nodes: Child[], update: (record: any) => void}} RecordView */

/**
 * A finished game to step through, at its table or in the gallery.
 * @typedef {object} Review
 * @property {(root: HTMLElement, record: any, signal: AbortSignal) => Promise<(record: any) => void>} mountRecord
 *   `root` has the window's height less `--bar` and `--strip`. What it gives takes the same record
 *   again, in which names may have changed.
 * @property {(record: any) => string} summarise for a list of games
 * @property {() => Promise<unknown>} [load]
 */

/**
 * A game's card on the print page, which has loaded its kit.json and calls its service "kit".
 * @typedef {object} Kit
 * @property {Child} [art]
 * @property {Child} [controls]
 * @property {Child} [contents] in place of the text "kit.card.contents"
 * @property {() => object | Promise<object>} [order] the request's fields beside paper, language and bw
 * @property {Child} [footer] shown below the cards
 */

/** @typedef {import("./dom.js").Child} Child */

export {};
