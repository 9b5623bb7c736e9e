"""Decisions about play. Each returns the record to store (None: no change), or refuses."""

from dataclasses import replace
from random import Random

from gofish.engine.actions import Answer, Ask, IllegalAsk, Pick
from gofish.engine.game import Chosen, Game
from gofish.engine.pack import shuffled
from gofish.table import records
from gofish.table.options import Options
from gofish.table.presence import Presence
from gofish.table.refusal import Refusal
from gofish.table.seating import require_host, seating_for
from gofish.table.snapshot import Person
from gofish.table.state import Table

_CHANGED_ANY_TIME = ("pace", "clock", "hints", "aids", "hands_on", "little_ones")


def configure(
    table: Table, presence: Presence, host: Person, options: Options
) -> records.Configured | None:
    require_host(table, host)
    old = table.options
    if options == old:
        return None
    game_stays = replace(options, **{name: getattr(old, name) for name in _CHANGED_ANY_TIME})
    if table.phase == "playing" and game_stays != old:
        raise Refusal("not_allowed", "Seats, level, rules and pack can change only between games.")
    options.check()
    if options.seats < len(table.sitters):
        raise Refusal("not_allowed", "There must be a seat for everyone at the table.")
    if options.pack.words == old.pack.words:
        options = replace(options, pack=replace(options.pack, words=()))
    # After a game the seats stay as they were, for the result, until the next deal.
    seating = (
        seating_for(table, presence, options.seats) if table.phase == "lobby" else table.seating
    )
    return records.Configured(options, list(seating))


def start(table: Table, presence: Presence, host: Person, rng: Random) -> records.Dealt:
    require_host(table, host)
    if table.phase == "playing":
        raise Refusal("not_allowed", "A game is already under way.")
    return deal(table, presence, rng)


def deal(table: Table, presence: Presence, rng: Random) -> records.Dealt:
    seats, pack = table.options.seats, table.options.pack
    moves_on = table.dealt if table.mode == "friends" else None
    return records.Dealt(
        game=rng.randbytes(8).hex(),
        deck=shuffled(rng, pack.sets),
        salt=rng.randbytes(16).hex(),
        seating=seating_for(table, presence, seats),
        opener=(moves_on.opener + 1) % seats if moves_on else 0,
        lines=pack.choose_lines(rng),
    )


def ask(table: Table, person: Person, move: int, ask: Ask) -> records.Asked:
    if table.awaited and person.seat is not None:
        raise Refusal("stale_move", "That ask is still being played.")
    seat, ask = _checked(table, person, move, ask)
    return records.Asked(seat, ask.rank, ask.target, False, ask.suit)


def answer(table: Table, person: Person, move: int) -> records.Answered:
    _checked(table, person, move, Answer())
    return records.Answered()


def draw(table: Table, person: Person, move: int, place: int) -> records.Drew:
    _checked(table, person, move, Pick(place))
    return records.Drew(place)


def hands_on(person: Person, value: bool) -> records.HandsOn | None:
    return records.HandsOn(person.id, value) if value != person.hands_on else None


def _checked(table: Table, person: Person, move: int, action: Chosen) -> tuple[int, Chosen]:
    seat = require_seat(table, person)
    if table.game and move != table.move:
        raise Refusal("stale_move", "The table has moved on since you chose that.")
    game = require_game(table)
    if table.paused:
        raise Refusal("not_allowed", "The game is paused.")
    try:
        return seat, game.check(seat, action)
    except IllegalAsk as illegal:
        raise Refusal(illegal.fault, str(illegal)) from None


def pause(table: Table, sender: Person, value: bool) -> records.Paused | None:
    # The role passes on while a host who paused is away.
    if value or sender.id != table.paused_by:
        require_host(table, sender)
    if value == table.paused:
        return None
    require_game(table)
    return records.Paused(value)


def vote_rematch(table: Table, person: Person) -> records.Voted | None:
    if table.phase != "over" or not person.sits:
        raise Refusal("not_allowed", "A rematch is for the players, after a result.")
    return None if person.id in table.votes else records.Voted(person.id)


def keep_waiting(table: Table, presence: Presence, person: Person) -> records.Waited:
    require_seat(table, person)
    turn = require_game(table).turn
    awaited = None if turn is None else table.person_in(turn)
    if not awaited or awaited.covered or awaited.id in presence.connected:
        raise Refusal("not_allowed", "The table is not waiting for anyone.")
    return records.Waited()


def require_seat(table: Table, person: Person) -> int:
    if person.seat is None:
        raise Refusal("not_allowed", "You are watching until the next deal.")
    return person.seat


def require_game(table: Table) -> Game:
    if table.game is None or table.game.result:
        raise Refusal("not_allowed", "No game is under way.")
    return table.game
