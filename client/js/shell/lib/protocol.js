// Written by scripts/write_protocol.py. Do not edit. docs/interface.md explains each field.

/** @typedef {"A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J" | "Q" | "K"} Rank */
/** @typedef {"easy" | "medium" | "hard" | "expert"} Level */
/** @typedef {"relaxed" | "normal" | "fast" | "instant"} Pace */
/** @typedef {"end_when_nobody_to_ask" | "play_on" | "pairs" | "refill" | "pass_to_asked" | "matches" | "families" | "recall"} Rule */
/** @typedef {"cards" | "creatures" | "families" | "count" | "ten" | "words"} Art */
/** @typedef {"cat" | "dog" | "fox" | "panda" | "frog" | "owl" | "bear" | "bunny"} Face */
/** @typedef {"hello" | "nice" | "oops" | "lucky" | "your_turn" | "good_game" | "laugh" | "wow" | "think" | "heart"} Phrase */
/** @typedef {"bad_message" | "not_your_turn" | "stale_move" | "rank_not_held" | "bad_target" | "not_allowed" | "rate_limited" | "unavailable" | "bad_token" | "no_such_table" | "no_such_replay" | "not_found" | "solo_table" | "class_code" | "locked" | "table_full" | "seat_in_use" | "removed" | "bad_passphrase" | "too_large" | "server_full" | "unreadable_table"} ErrorCode */
/** @typedef {"left" | "barred" | "moved" | "claimed" | "refused" | "overtaken"} RevokeReason */
/** @typedef {{type: "answer", move: number}} AnswerAsk */
/** @typedef {{type: "answer_claim", id: string, approve: boolean}} AnswerClaim */
/** @typedef {{type: "ask", move: number, rank: Rank, target: number, suit?: "S" | "H" | "D" | "C" | null, partner?: Rank | null}} Ask */
/** @typedef {{type: "hint"}} AskHint */
/** @typedef {{seats?: number, level?: Level, pace?: Pace, clock?: number, rules?: HouseRules, hints?: boolean, aids?: boolean, pack?: PackForm, hands_on?: boolean, little_ones?: boolean, type: "configure", table_size?: number | null}} Configure */
/** @typedef {{type: "delete"}} DeleteClass */
/** @typedef {{type: "end"}} EndRound */
/** @typedef {{type: "give_seat", id: string, to: string}} GiveSeat */
/** @typedef {{type: "hands_on", value: boolean}} HandsOn */
/** @typedef {{type: "hello", token?: string | null, device?: string | null, name?: string}} Hello */
/** @typedef {{end_when_nobody_to_ask?: boolean, play_on?: boolean, pairs?: boolean, refill?: boolean, pass_to_asked?: boolean, matches?: boolean, families?: boolean, recall?: boolean}} HouseRules */
/** @typedef {{type: "hurry"}} Hurry */
/** @typedef {{type: "leave"}} Leave */
/** @typedef {{type: "lock", value: boolean}} Lock */
/** @typedef {{sets?: number | null, art?: Art | null, words?: Array<Array<string>> | null, lang?: string, langs?: Array<string>, title?: string}} PackForm */
/** @typedef {{type: "pause"}} Pause */
/** @typedef {{type: "draw", move: number, place: number}} Pick */
/** @typedef {{type: "ping"}} Ping */
/** @typedef {{type: "readmit", id: string}} Readmit */
/** @typedef {{type: "rematch"}} Rematch */
/** @typedef {{type: "remove", id: string}} Remove */
/** @typedef {{type: "rename", id: string, name: string}} Rename */
/** @typedef {{type: "resume"}} Resume */
/** @typedef {{type: "say", phrase: Phrase}} Say */
/** @typedef {{type: "start"}} Start */
/** @typedef {{type: "take_over"}} TakeOver */
/** @typedef {{type: "visible", value: boolean}} Visible */
/** @typedef {{type: "wait"}} Wait */
/** @typedef {Hello | Ask | AnswerAsk | Pick | HandsOn | Hurry | Start | Rematch | Pause | Resume | Wait | Configure | Leave | Remove | Readmit | Rename | Lock | TakeOver | AnswerClaim | EndRound | GiveSeat | DeleteClass | Visible | Say | AskHint | Ping} ClientMessage */
/** @typedef {{name?: string, face?: Face | null, seats?: number, level?: Level, pace?: Pace, clock?: number, rules?: HouseRules, hints?: boolean, aids?: boolean, pack?: PackForm, hands_on?: boolean, little_ones?: boolean, mode?: "solo" | "friends", passphrase?: string, sit?: boolean, daily?: string | null}} NewTable */
/** @typedef {{seats?: number, level?: Level, pace?: Pace, clock?: number, rules?: HouseRules, hints?: boolean, aids?: boolean, pack?: PackForm, hands_on?: boolean, little_ones?: boolean, table_size?: number, passphrase?: string}} NewClass */
/** @typedef {{type: "hint", move: number, rank: Rank, target: number, suit?: "S" | "H" | "D" | "C", reason: "shown" | "fish" | "stall" | "book" | "likeliest" | "no_secret" | "gather" | "chance", chance: number, passed?: PassedUp}} Advice */
/** @typedef {{type: "ask", seat: number, target: number, rank: Rank, suits?: Array<"S" | "H" | "D" | "C">}} Asked */
/** @typedef {{type: "ask", seat: number, target: number, rank: Rank, suits?: Array<"S" | "H" | "D" | "C">, by: "clock" | "cover"}} AskedFor */
/** @typedef {{seat: number, for: "answer" | "draw"}} Awaited */
/** @typedef {{type: "book", seat: number, rank: Rank, cards: Array<string>}} Book */
/** @typedef {{kind: "takeover" | "clock", seconds: number}} Countdown */
/** @typedef {{type: "deal", cards: Array<string>}} Deal */
/** @typedef {{sets: number, art?: string, words?: Array<Array<string>>, lang?: string, langs?: Array<string>, title?: string}} DealtPack */
/** @typedef {{type: "draw", seat: number, card: string | null, lucky: boolean, place?: number}} Draw */
/** @typedef {{code: ErrorCode, message: string, reason?: RevokeReason, type: "error"}} Error */
/** @typedef {{type: "give", seat: number, target: number, cards: Array<string>}} Give */
/** @typedef {{type: "go_fish", seat: number}} GoFish */
/** @typedef {{type: "knock"}} Knocked */
/** @typedef {{id: string, name: string, face: string, asks: number}} Leaver */
/** @typedef {{id: string, name: string, role: "watcher" | "latecomer" | "claimant", seat?: number, owner?: string, picture?: Rank, approved_in?: number, away?: boolean, hosting?: boolean}} Onlooker */
/** @typedef {{seats: number, level: Level, pace: Pace, clock: number, rules: Rules, hints: boolean, aids: boolean, pack: DealtPack, hands_on: boolean, little_ones: boolean, daily?: string}} Options */
/** @typedef {{type: "out", seat: number}} Out */
/** @typedef {{winners: Array<number>, reason: "all_books" | "stalemate" | "nobody_to_ask"}} Outcome */
/** @typedef {{rank: Rank, target: number, suit?: "S" | "H" | "D" | "C", why: "exposes" | "gamble"}} PassedUp */
/** @typedef {{id: string, name: string, face: string, kind: "human" | "computer" | "open"}} Player */
/** @typedef {{type: "pong"}} Pong */
/** @typedef {{type: "result", winners: Array<number>, reason: "all_books" | "stalemate" | "nobody_to_ask"}} Result */
/** @typedef {{end_when_nobody_to_ask: boolean, play_on: boolean, pairs: boolean, refill: boolean, pass_to_asked: boolean, matches: boolean, families: boolean, recall: boolean}} Rules */
/** @typedef {{type: "say", seat: number, phrase: Phrase}} Said */
/** @typedef {{id: string, name: string, face: string, kind: "human" | "computer" | "open", cards: number, books: Array<Rank>, wins: number, total_books?: number, former?: Leaver, away?: boolean, covered?: boolean, out?: boolean, rematch?: boolean, hands_on?: boolean}} SeatView */
/** @typedef {{type: "slip", seat: number, rank: Rank, partner: Rank, suits: Array<"S" | "H" | "D" | "C">}} Slipped */
/** @typedef {{type: "state", seq: number, events: Array<Deal | Turn | Asked | Slipped | Give | GoFish | Draw | Book | Out | Result | AskedFor | Said | Knocked>, view: View, snapshot?: boolean}} State */
/** @typedef {{type: "turn", seat: number}} Turn */
/** @typedef {{id: string, name: string}} Unwelcome */
/** @typedef {{game: string | null, phase: "lobby" | "playing" | "over", host: number | null, paused: boolean, result: Outcome | null, mode: "solo" | "friends", options: Options, seal: string | null, pack?: DealtPack, played_rules?: Rules, played_by?: Array<Player>, salt?: string, deck?: Array<string>, locked?: boolean, class_code?: string, standing_in?: boolean, paused_by?: string, barred?: Array<Unwelcome>, move: number, turn: number | null, pile: number, seats: Array<SeatView>, waiting?: Awaited, stalled?: boolean, unattended?: boolean, deal_in?: number, take_over_in?: number, stalemate_in?: number, countdown?: Countdown, onlookers?: Array<Onlooker>, you: number | null, hand: Array<string>, me: string, hosting: boolean}} View */
/** @typedef {State | Error | Pong | Advice} ServerMessage */
/** @typedef {{seat: number, name: string, face: string}} AbsentPlayer */
/** @typedef {{id: string, name: string, face: string, away: boolean}} Latecomer */
/** @typedef {{seat: number, name: string, face: string, id: string, away: boolean}} SeatedPlayer */
/** @typedef {{code: string, phase: "lobby" | "playing" | "over", host: string | null, free_seats: number, faces: Array<string>, absent: Array<AbsentPlayer>, players: Array<SeatedPlayer>, latecomers: Array<Latecomer>, locked: boolean, options: Options}} Invitation */
/** @typedef {{code: string, seat: number | null, token: string, id: string}} HeldTicket */
/** @typedef {{tickets: Array<HeldTicket>}} HeldTickets */
/** @typedef {{id: string, name: string, face: string, away: boolean, kind: "human" | "computer" | "open", books: number, slow: boolean}} ClassSeat */
/** @typedef {{id: string, name: string, face: string, away: boolean}} PupilRow */
/** @typedef {{code: string, me: string, round: number, playing: boolean, paused: boolean, stalled?: boolean, role: "pupil", name: string, face: string, title: string, little_ones: boolean, table: string | null}} PupilsView */
/** @typedef {{id: string, phase: "lobby" | "playing" | "over", seats: Array<ClassSeat>, books_in_all: number, games: number}} TableRow */
/** @typedef {{code: string, me: string, round: number, playing: boolean, paused: boolean, stalled?: boolean, role: "teacher", locked: boolean, table_size: number, options: Options, pupils: Array<PupilRow>, tables: Array<TableRow>, barred: Array<Unwelcome>}} TeachersView */
/** @typedef {{type: "class", view: PupilsView | TeachersView}} ClassState */
/** @typedef {{code: string, title: string, little_ones: boolean}} ClassInvitation */
/** @typedef {{right: number, wrong: number, word: string, partner: string, mistaken_for: Array<Mistake>}} LineReport */
/** @typedef {{word: string, count: number}} Mistake */
/** @typedef {{right: number, wrong: number, id: string, name: string, lines: Array<LineReport>}} PupilReport */
/** @typedef {{lines: Array<LineReport>, pupils: Array<PupilReport>}} Report */
/** @typedef {{code: string, phase: "lobby" | "playing" | "over", paused: boolean, turn: number | null, me: string, you: number | null, players: Array<SeatedPlayer>}} Glance */
/** @typedef {{link: string, seconds: number, qr: Array<string>}} Pass */
/** @typedef {{daily: string, books: Array<number>}} Par */
/** @typedef {{winners: Array<number>, reason: "all_books" | "stalemate" | "nobody_to_ask", books: Array<Array<Rank>>}} Ending */
/** @typedef {{hand: Array<string>, holds: Array<Record<string, number>>, lacks: Array<Array<Rank>>, holds_lots?: Array<Array<string>>, lacks_lots?: Array<Array<string>>}} Knew */
/** @typedef {{kind: "lead" | "level" | "run" | "catch" | "missed" | "gave_away", step: number, seat: number, count?: number, rank?: Rank}} Moment */
/** @typedef {{seat: number, rank: Rank, target: number, suit?: "S" | "H" | "D" | "C", partner?: Rank, given: Array<string>, drawn: Array<string>, place?: number, by_computer?: boolean}} Move */
/** @typedef {{name: string, face: string, kind: "human" | "computer"}} Participant */
/** @typedef {{rank: Rank, target: number, suit?: "S" | "H" | "D" | "C"}} PossibleAsk */
/** @typedef {{format: 1 | 2 | 3, game: string, level: string, rules: Rules, pack?: DealtPack, daily?: string, players: Array<Participant>, opener: number, seal: string, salt: string, deck: Array<string>, asks: Array<Move>, result: Ending}} Replay */
/** @typedef {{events: Array<Deal | Turn | Asked | Slipped | Give | GoFish | Draw | Book | Out | Result>, hands: Array<Array<string>>, books: Array<Array<Rank>>, pile: number, turn: number | null, knew?: Knew, as_expert?: boolean, expert?: PossibleAsk, missed?: Array<PossibleAsk>, waited?: Array<PossibleAsk>, revealed?: boolean, taken?: Taken, gave_away?: boolean}} Step */
/** @typedef {{step: number, seat: number, count: number}} Taken */
/** @typedef {{replay: Replay, steps: Array<Step>, moments: Array<Array<Moment>>}} Review */

/** @type {Rank[]} */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "expert"];

/** @type {Pace[]} */
export const PACES = ["relaxed", "normal", "fast", "instant"];

/** @type {Rule[]} */
export const RULES = ["end_when_nobody_to_ask", "play_on", "pairs", "refill", "pass_to_asked", "matches", "families", "recall"];

/** @type {Face[]} */
export const FACES = ["cat", "dog", "fox", "panda", "frog", "owl", "bear", "bunny"];

/** @type {Phrase[]} */
export const PHRASES = ["hello", "nice", "oops", "lucky", "your_turn", "good_game", "laugh", "wow", "think", "heart"];

/** @type {RevokeReason[]} */
export const REVOKE_REASONS = ["left", "barred", "moved", "claimed", "refused", "overtaken"];

/** @type {string} */
export const SUITS = "SHDC";

/** @type {number} */
export const SMALLEST_PACK = 4;

/** @type {number} */
export const SMALLEST_HAND = 3;

/** @type {number} */
export const MOST_LINES = 100;

/** @type {number} */
export const LONGEST_WORD = 32;

/** @type {Record<string, {lots: string[][], need: number}>} */
export const KINDS = {"usual": {"lots": [["S", "H", "D", "C"]], "need": 4}, "pairs": {"lots": [["S", "H", "D", "C"]], "need": 2}, "matches": {"lots": [["S", "C"], ["H", "D"]], "need": 1}, "families": {"lots": [["S"], ["H"], ["D"], ["C"]], "need": 1}};

/** @type {number} */
export const LARGEST_CLASS_TABLE = 6;

/** @type {number} */
export const MOST_TOKENS = 20;

/** @type {number} */
export const MOST_TABLES = 100;

/** @type {number} */
export const CODE_LENGTH = 6;

/** @type {number[]} */
export const SEAT_COUNTS = [2, 3, 4, 5, 6, 7, 8];

/** @type {Record<number, number>} */
export const HAND_SIZES = {"2": 7, "3": 7, "4": 5, "5": 5, "6": 5, "7": 5, "8": 5};

/** @type {Record<number, string[]>} */
export const COMPUTERS_BY_SEAT = {"2": ["Otto", "Juno"], "3": ["Otto", "Nova", "Rex"], "4": ["Otto", "Nova", "Juno", "Rex"], "5": ["Otto", "Nova", "Juno", "Pip", "Rex"], "6": ["Otto", "Nova", "Bea", "Juno", "Pip", "Rex"], "7": ["Otto", "Nova", "Bea", "Kit", "Juno", "Pip", "Rex"], "8": ["Otto", "Nova", "Bea", "Kit", "Juno", "Zed", "Pip", "Rex"]};

/** @type {Record<Pace, number>} */
export const THINKING_SECONDS = {"relaxed": 4.2, "normal": 2.6, "fast": 1.1, "instant": 0};
