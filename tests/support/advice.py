"""Plays a seeded game, and holds all that its hints and its review say against the true hands.

Each check is of the sentence that a page shows, or of what it denies by leaving one out. The tally
counts how often each was made.
"""

from collections import Counter
from itertools import pairwise
from random import Random

from gofish.computers.expert import best_asks
from gofish.computers.hint import hint_for
from gofish.computers.levels import LEVELS
from gofish.engine.actions import Ask
from gofish.engine.cards import RANK_OF, SUITS
from gofish.engine.events import seen_by
from gofish.engine.game import Game
from gofish.engine.pack import shuffled
from gofish.engine.rules import Rules, hand_size
from gofish.replay.file import move_of
from gofish.replay.review import review_of
from tests.support.decks import played_by_memory
from tests.support.worlds import Worlds

SWITCHES = ("end_when_nobody_to_ask", "play_on", "refill", "pass_to_asked")


def audit(seed, kind, *, is_small):
    """Seat 0 follows its hints. In a small game, it is also known what it could deduce."""
    rng, tally = Random(f"{seed} {kind} {is_small}"), Counter(games=1)
    rules = Rules(**{name: rng.random() < 0.4 for name in SWITCHES}, **kind)
    seats, sets = table_for(rng, rules, is_small)
    deck = shuffled(rng, sets)
    game, moves, hints, choices = Game(deck, seats, rules), [], [], []
    levels = [rng.choice([*LEVELS.values()]) for _ in range(seats)]
    for memory in played_by_memory(game):
        hints.append(hint := hint_for(memory, rng))
        choices.append((game.legal_asks(), best_asks(memory)))
        check_hint(game, hint, tally)
        ask = levels[game.turn](memory, rng) if game.turn else hint.ask
        moves.append(move_of(game.apply(game.turn, ask)))
    replay = {"deck": deck, "players": [{}] * seats, "rules": rules, "opener": 0, "asks": moves}
    review = review_of(replay)
    steps = review["steps"]
    for number, move in enumerate(moves, 1):
        check_knowledge(rules.kind, steps[number - 1], steps[number]["knew"], tally)
        check_verdicts(rules.kind, steps, moves, number, tally)
        legal, best = choices[number - 1]
        sure = sure_hits_in(rules.kind, steps[number]["knew"], legal)
        check_denials(steps[number], move, sure, best, tally)
        check_hint_agrees(hints[number - 1], sure)
        if move["seat"] == 0:
            assert steps[number]["as_expert"]
            assert not {"missed", "gave_away"} & steps[number].keys()
    for seat, moments in enumerate(review["moments"]):
        tally[f"reviews with {len(moments)} moments"] += 1
        for moment in moments:
            check_moment(game, steps, moves, seat, moment)
            tally[f"moment {moment['kind']}"] += 1
    if is_small:
        check_against_every_world(game, steps, hints, tally)
    return tally


def table_for(rng, rules, is_small):
    if is_small:
        return rng.choice([(2, 4), (2, 5)] if rules.families else [(2, 4), (2, 6), (3, 4), (3, 5)])
    seats = rng.choice([2, 2, 3, 3, 4, 4, 5, 6, 7, 8])
    return seats, rng.choice([n for n in (4, 5, 6, 7, 8, 10, 13, 13) if hand_size(seats, n) >= 3])


def count_of(hand, rank):
    return sum(RANK_OF[card] == rank for card in hand)


def wanted_by(kind, hand, ask):
    held = frozenset(card for card in hand if RANK_OF[card] == ask.rank)
    return kind.lot_wanted[held, ask.suit]


def given_for(kind, hands, seat, ask):
    return wanted_by(kind, hands[seat], ask).cards.intersection(hands[ask.target])


def shown_in(facts):
    """As the memory aid has it: who asked for which set, and has parted with none of it since."""
    shown = {}
    for fact in facts:
        if fact["type"] == "ask":
            shown[fact["seat"], fact["rank"]] = fact.get("suits")
        elif fact["type"] in ("give", "book"):
            shown.pop((fact["seat"], RANK_OF[fact["cards"][0]]), None)
    return shown


def check_hint(game, hint, tally):
    seat, kind, (ask, reason, chance, passed) = game.turn, game.kind, hint
    hand, shown = game.hands[seat], shown_in(game.facts)
    hits, mine = bool(given_for(kind, game.hands, seat, ask)), count_of(hand, ask.rank)
    has_asked = {(f["seat"], f["rank"]) for f in game.facts if f["type"] == "ask"}
    assert ask in game.legal_asks()
    assert 0.01 <= chance <= 0.99 or chance == hits
    assert {
        "shown": chance == 1 and (kind.cuts_sets or (ask.target, ask.rank) in shown),
        "fish": chance == 0 and game.pile,
        "stall": chance == 0 and not game.pile,
        "book": mine == kind.book_size - 1,
        "gather": mine == 2,
        "no_secret": (seat, ask.rank) in has_asked,
        "likeliest": chance == 1 or not passed,
        "chance": 0 < chance < 1 and mine == 1 < kind.book_size - 1,
    }[reason]
    tally[f"hint {reason}"] += 1

    def aid_shows(one):
        suits = shown.get((one.target, one.rank), False)
        wanted = [*wanted_by(kind, hand, one).suits]
        return suits is None or (suits and len(suits) == 2 and suits != wanted)

    assert chance == 1 or passed or not any(map(aid_shows, game.legal_asks()))
    if passed:
        assert chance < 1 and given_for(kind, game.hands, seat, passed.ask)
        assert passed.why != "exposes" or (seat, passed.ask.rank) not in shown
        tally[f"hint waits: {passed.why}"] += 1


def check_knowledge(kind, before, knew, tally):
    hands, asker = before["hands"], before["turn"]
    assert knew["hand"] == hands[asker]
    others = [seat for seat, hand in enumerate(hands) if hand and seat != asker]
    if len(others) == 1 and not before["pile"]:
        assert knew["holds"][others[0]] == Counter(map(RANK_OF.get, hands[others[0]]))
        tally["review last hand"] += 1
    for seat, hand in enumerate(hands):
        assert all(count_of(hand, rank) >= n > 0 for rank, n in knew["holds"][seat].items())
        assert not any(count_of(hand, rank) for rank in knew["lacks"][seat])
        tally["review holds"] += len(knew["holds"][seat])
        tally["review lacks"] += len(knew["lacks"][seat])
        for field, is_held in (("holds_lots", True), ("lacks_lots", False)):
            for card in knew[field][seat] if kind.cuts_sets else []:
                assert kind.lot_of[card].cards.isdisjoint(hand) != is_held
                tally[f"review {field}"] += 1


def check_verdicts(kind, steps, moves, number, tally):
    step, move, hands = steps[number], moves[number - 1], steps[number - 1]["hands"]
    for hit in step.get("missed", []) + step.get("waited", []):
        assert given_for(kind, hands, move["seat"], Ask(**hit))
        assert not move["given"] and not any(event.get("lucky") for event in step["events"])
    if "missed" in step:
        assert given_for(kind, hands, move["seat"], Ask(**step["expert"]))
    if taken := step.get("taken"):
        later = moves[taken["step"] - 1]
        assert taken["step"] > number and step["revealed"]
        assert (later["target"], later["rank"]) == (move["seat"], move["rank"])
        assert (later["seat"], len(later["given"])) == (taken["seat"], taken["count"])
        between = steps[number : taken["step"]]
        assert all(count_of(one["hands"][move["seat"]], move["rank"]) for one in between)
    if "gave_away" in step:
        assert taken and step["expert"]["rank"] != move["rank"]
    tally.update(
        f"review {name}" for name in step.keys() & {"missed", "waited", "taken", "gave_away"}
    )


def sure_hits_in(kind, knew, asks):
    """Those that cannot miss, going by what the review itself shows as certain."""

    def is_shown_as_held(ask):
        if not kind.cuts_sets:
            return ask.rank in knew["holds"][ask.target]
        wanted = wanted_by(kind, knew["hand"], ask)
        return not wanted.cards.isdisjoint(knew["holds_lots"][ask.target])

    return set(filter(is_shown_as_held, asks))


def check_denials(step, move, sure, best, tally):
    """A page says "none" where no step has a verdict, so each that is due must be there."""
    kept_turn = move["given"] or any(event.get("lucky") for event in step["events"])
    passed_up = set() if kept_turn else sure
    due = "missed" if sure.issuperset(best) else "waited"
    for verdict in ("missed", "waited"):
        listed = {Ask(**hit) for hit in step.get(verdict, [])}
        assert listed == (passed_up if verdict == due else set())
    if "waited" in step and "expert" in step:
        assert Ask(**step["expert"]) not in sure
    was_avoidable = all(ask.rank != move["rank"] for ask in best)
    assert ("gave_away" in step) == ("taken" in step and was_avoidable)
    tally["review: a lost turn with no sure hit"] += not kept_turn and not sure


def check_hint_agrees(hint, sure):
    """A hint calls an ask sure, or says that it leaves one, exactly when the review would."""
    assert (hint.chance == 1) == (hint.ask in sure)
    assert bool(hint.passed) == (bool(sure) and hint.ask not in sure)
    assert not hint.passed or hint.passed.ask in sure


def check_moment(game, steps, moves, reader, moment):
    number, seat = moment["step"], moment["seat"]
    scores = [[*map(len, step["books"])] for step in steps]
    match moment["kind"]:
        case "lead":
            ahead = [sorted(now)[-2] < now[seat] for now in scores]
            assert all(ahead[number:]) and (number == 0 or not ahead[number - 1])
        case "level":
            winners, best = game.result["winners"], max(scores[-1])
            assert seat in winners and len(winners) > 1
            assert all(scores[number][one] == best for one in winners)
            assert number == 0 or scores[number - 1][seat] < best
        case "run":
            ends = (n for n in range(number, len(moves)) if moves[n]["seat"] != seat)
            assert moves[number - 1]["seat"] == seat
            gained = scores[next(ends, len(moves))][seat] - scores[number - 1][seat]
            assert gained == moment["count"] > 1
        case "catch":
            move = moves[number - 1]
            assert (move["seat"], len(move["given"])) == (seat, moment["count"])
        case slip:
            assert slip in steps[number] and moves[number - 1]["seat"] == reader != seat
            laid = [step["books"][seat].count(moment["rank"]) for step in steps[number - 1 :]]
            assert any(after > before for before, after in pairwise(laid))


def check_against_every_world(game, steps, hints, tally):
    """Nothing that seat 0 is told is a guess, and little that it could know is left out."""
    worlds, number = Worlds(0, len(game.hands), game.rules, game.sets), 0
    for event in seen_by(0, game.facts):
        number += event["type"] == "ask"
        if event["type"] == "ask" and event["seat"] == 0:
            check_knew_in(worlds, steps[number]["knew"], tally)
            check_hint_in(worlds, steps[number]["knew"]["hand"], hints[number - 1], tally)
        worlds.see(event)


def check_knew_in(worlds, knew, tally):
    said = knowable = 0
    for seat in range(1, worlds.seats):
        for rank in {lot[:-1] for lot in worlds.left}:
            lots = {worlds.lot(rank + suit) for suit in SUITS}
            fewest, claimed = worlds.fewest(seat, lots), knew["holds"][seat].get(rank, 0)
            lacks = bool(count_of(knew["hand"], rank)) and not worlds.most(seat, lots)
            assert claimed <= fewest and (rank in knew["lacks"][seat]) <= lacks
            said += claimed + (rank in knew["lacks"][seat])
            knowable += fewest + lacks
    for seat, cards in enumerate(knew.get("holds_lots", [])):
        assert all(worlds.fewest(seat, [card]) for card in cards)
        assert not any(worlds.most(seat, [card]) for card in knew["lacks_lots"][seat])
    tally["small: knowable"] += knowable
    tally["small: said"] += said


def check_hint_in(worlds, hand, hint, tally):
    def lots_of(ask):
        return [worlds.lot(min(wanted_by(worlds.kind, hand, ask).cards))]

    assert hint.chance < 1 or worlds.fewest(hint.ask.target, lots_of(hint.ask))
    assert hint.chance > 0 or not worlds.most(hint.ask.target, lots_of(hint.ask))
    if passed := hint.passed:
        fewest = worlds.fewest(passed.ask.target, lots_of(passed.ask))
        assert fewest
        is_a_book = count_of(hand, passed.ask.rank) + fewest >= worlds.kind.book_size
        tally["small: a sure book called unsure"] += passed.why == "exposes" and is_a_book
    tally["small: hints"] += 1
