// The server's messages, for the type checker alone. docs/interface.md explains each field.

/**
 * @typedef {"end_when_nobody_to_ask" | "play_on" | "pairs" | "refill" | "pass_to_asked"} Rule
 * @typedef {Partial<Record<Rule, boolean>>} Rules
 * @typedef {"relaxed" | "normal" | "fast" | "instant"} Pace
 * @typedef {{seats: number, level: string, pace: Pace, clock: number, rules: Rules,
 *   hints: boolean, aids: boolean}} Options
 * @typedef {{rank: string, target: number}} Ask
 *
 * @typedef {{id: string, name: string, face: string, kind: "human" | "computer" | "open",
 *   cards: number, books: string[], wins: number, away?: boolean, covered?: boolean,
 *   out?: boolean, rematch?: boolean}} Seat
 * @typedef {{id: string, name: string, role: "watcher" | "latecomer" | "claimant",
 *   seat?: number}} Onlooker
 * @typedef {{winners: number[], reason: string}} Result
 * @typedef {{game: string | null, phase: "lobby" | "playing" | "over", you: number | null,
 *   host: number | null, move: number, turn: number | null, paused: boolean, pile: number,
 *   hand: string[], seats: Seat[], result: Result | null, mode: "solo" | "friends",
 *   options: Options, seal: string | null, me: string, hosting: boolean, played_rules?: Rules,
 *   locked?: boolean, stalled?: boolean, stalemate_in?: number, onlookers?: Onlooker[],
 *   countdown?: {kind: "takeover" | "clock", seconds: number}}} View
 *
 * @typedef {{type: "deal", cards: string[]}
 *   | {type: "turn", seat: number}
 *   | {type: "ask", seat: number, target: number, rank: string}
 *   | {type: "give", seat: number, target: number, cards: string[]}
 *   | {type: "go_fish", seat: number}
 *   | {type: "draw", seat: number, card: string | null, lucky: boolean}
 *   | {type: "book", seat: number, rank: string, cards: string[]}
 *   | {type: "out", seat: number}
 *   | {type: "result", winners: number[], reason: string}
 *   | {type: "say", seat: number, phrase: string}} GameEvent
 * @typedef {{type: "state", seq: number, events: GameEvent[], view: View,
 *   snapshot?: boolean}} State
 *
 * @typedef {Ask & {move: number, reason: string, chance: number}} Hint
 *
 * @typedef {{events: GameEvent[], hands: string[][], books: string[][], pile: number,
 *   knew?: {hand: string[], holds: Record<string, number>[], lacks: string[][]}, missed?: Ask[],
 *   revealed?: boolean, taken?: {step: number, seat: number, count: number}}} Step
 * @typedef {{steps: Step[], replay: {game: string, seal: string, result: Result,
 *   players: Pick<Seat, "name" | "face" | "kind">[]}}} Review
 *
 * @typedef {{code: string, token?: string, name?: string}} Ticket Without a token, a watcher's.
 * @typedef {{code: string, phase: string, host: string | null, free_seats: number,
 *   faces: string[], absent: {seat: number, name: string, face: string}[]}} Invitation
 */

export {};
