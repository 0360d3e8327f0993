// The shapes that the server sends (docs/http.md).

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {number[]} steps
 * @property {number} starts
 * @property {number} split
 * @property {boolean} swaps
 * @property {boolean} jumps
 *
 * @typedef {object} Edition
 * @property {string} name
 * @property {string[]} seats
 * @property {string[]} colours
 * @property {string} letters
 * @property {string[][]} teams
 * @property {Record<string, string[]>} seat_colours
 * @property {number} quarter
 * @property {number} pawns
 * @property {Card[]} cards
 * @property {number} copies
 * @property {number} deals
 * @property {number} hand_size
 * @property {number} gift_offset
 *
 * @typedef {object} About
 * @property {Edition[]} editions
 * @property {string[]} rules
 * @property {string[]} levels
 * @property {"computer" | "network" | "anyone"} reach
 * @property {string | null} base_url
 *
 * @typedef {{reason: string, colour: string | null, place: string | null, rule: string | null}} Refusal
 * @typedef {{move: string, card: string | null, board: string}} LegalMove
 * @typedef {{seat: string, card: string | null, deal: number, move: string, before: string, count: number}} Played
 *
 * @typedef {object} View
 * @property {string} edition
 * @property {string[]} rules
 * @property {string | null} seat
 * @property {"give" | "play" | "over"} phase
 * @property {string | null} turn
 * @property {string} dealer
 * @property {number} deal
 * @property {string} board
 * @property {string[]} hand
 * @property {Record<string, number>} hand_sizes
 * @property {string | null} gave
 * @property {string | null} received
 * @property {string[]} winners
 * @property {string[]} waiting
 * @property {boolean} time_up
 * @property {number | null} deals_left
 * @property {number[]} steps_left
 *
 * @typedef {object} Seat
 * @property {string} seat
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} connected
 * @property {boolean} stand_in
 * @property {string | null} device_of
 * @property {number} wins
 *
 * @typedef {object} Vote
 * @property {number} id
 * @property {"take_back" | "give_up" | "stand_in" | "rematch" | "ask_for_seat"} kind
 * @property {string | null} by
 * @property {string | null} seat
 * @property {string | null} name
 * @property {boolean} change_partners
 * @property {string[]} waiting seats, or "host"
 *
 * @typedef {object} TableGame
 * @property {string} key
 * @property {number} number
 * @property {string} commitment
 * @property {string | null} secret
 * @property {"finished" | "time" | "given_up" | null} ending
 *
 * @typedef {object} Table
 * @property {string | null} code
 * @property {string | null} watch_key
 * @property {string} edition
 * @property {string[]} rules
 * @property {string} pace
 * @property {number | null} minutes
 * @property {number | null} turn_seconds
 * @property {boolean | null} hints
 * @property {boolean} chat
 * @property {boolean} locked
 * @property {string | null} language
 * @property {boolean} hints_on
 * @property {boolean} paused
 * @property {string | null} host
 * @property {Seat[]} seats
 * @property {{id: string, name: string | null}[]} watchers
 * @property {Vote | null} vote
 * @property {TableGame | null} game
 *
 * @typedef {{version: number, kind: string} & Record<string, any>} News its fields go by its kind
 * @typedef {{running: boolean, turn_left: number | null, game_left: number | null, vote_left: number | null}} Clock
 *
 * @typedef {object} State
 * @property {number} version
 * @property {string} build
 * @property {{seat: string | null, host: boolean, can_take_back: boolean, can_skip: boolean}} you
 * @property {View | null} view
 * @property {any[] | null} choices
 * @property {string | null} forced_move
 * @property {Played[]} last_turns
 * @property {string[]} cards_played
 * @property {Clock} clock
 * @property {Table} table
 * @property {News[]} news
 * @property {boolean} complete
 */

export {};
