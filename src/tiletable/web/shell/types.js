// The shapes that the shell and the games share.

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} bot
 * @property {boolean} connected
 * @property {boolean} left
 * @property {boolean} removed by the host; `name` then says so, until the host gives another
 * @property {"player" | "audience" | "presenter"} role
 * @property {string | null} level
 */

/** @typedef {{claim: number, seat: number}} Claim */
/** @typedef {{number: number, game: string}} FinishedGame */

/**
 * @template [State=any]
 * @typedef {object} View
 * @property {string} code
 * @property {string} game
 * @property {number} version
 * @property {string} at
 * @property {"lobby" | "playing" | "over"} status
 * @property {number | null} you
 * @property {number | null} host
 * @property {string[]} host_actions the types of the table actions that this seat may do as host
 * @property {number | null} owner the real host, while `host` stands in
 * @property {Seat[]} seats
 * @property {State} state
 * @property {Record<string, any>} options
 * @property {Record<string, boolean>} settings
 * @property {boolean} paused
 * @property {number} number games begun
 * @property {string | null} gallery
 * @property {FinishedGame | null} last_game the latest that was finished
 * @property {Claim[]} [claims]
 * @property {{min_players: number, max_players: number, max_audience: number, joins_late: boolean}} limits
 */

/** @typedef {{type: string, [field: string]: any}} Action */
/** @typedef {"connecting" | "online" | "polling" | "reconnecting" | "closed"} Status */

/**
 * @typedef {object} TableEvents
 * @property {View} view
 * @property {{seat: number, content: any}} signal
 * @property {Status} status
 * @property {readonly Action[]} pending
 * @property {import("./api.js").Refusal} closed
 */

/**
 * A page's hold on a table.
 * @typedef {object} Table
 * @property {View} view replaced, never changed; a patch leaves untouched parts identical
 * @property {boolean} screen whether this is the shared screen
 * @property {boolean} isHost whether the host is among `localSeats`
 * @property {boolean} isOwner whether the owner is
 * @property {(type: string) => boolean} may whether this device may do that table action as host
 * @property {readonly Claim[]} claims that this device may answer
 * @property {Status} status
 * @property {readonly Action[]} pending sent and not yet answered, oldest first
 * @property {(action: Action, options?: {quiet?: boolean, seat?: number}) => Promise<void>} act
 *   Resolves once `view` shows the action. A refusal is toasted unless `quiet`, and need not be
 *   caught. `seat` acts for another of `localSeats`.
 * @property {(action: Action) => Promise<void>} actAsHost whichever local seat is in use
 * @property {() => Promise<unknown>} remove deletes the table
 * @property {(signal: Action) => void} signal dropped unless the socket is up
 * @property {<K extends keyof TableEvents>(event: K, listener: (detail: TableEvents[K]) => void) => () => void} on
 * @property {() => number | null} secondsLeft with fractions; stands still in a pause
 * @property {(path: string) => Promise<any>} get a route under this table, such as "record"
 * @property {readonly number[]} localSeats the seats that are played on this device
 * @property {(name: string) => Promise<number>} addLocalPlayer
 * @property {(seat: number) => Promise<void>} useSeat resolves once `view.you` is that seat
 */

/** @typedef {{update: (view: View) => void, destroy: () => void}} Mounted */
/** @typedef {{label: string, run: () => unknown, danger?: boolean}} MenuEntry */

/**
 * What web/<game>/index.js exports. `update` is called straight after mounting, and for each view.
 * @typedef {object} GameModule
 * @property {() => Promise<unknown>} load
 * @property {(root: HTMLElement, table: Table) => Mounted} mount
 * @property {(root: HTMLElement, table: Table) => Mounted} mountOptions
 * @property {(table: Table) => MenuEntry[]} [menu]
 */

export {};
