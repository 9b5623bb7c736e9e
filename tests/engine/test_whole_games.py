from collections import Counter
from itertools import groupby, pairwise
from random import Random

import pytest
from hypothesis import given

from gofish.engine.cards import RANK_OF
from gofish.engine.events import seen_by
from gofish.engine.game import Game
from gofish.engine.pack import shuffled
from tests.support.examples import examples
from tests.support.games import every_table, seeds
from tests.support.secrecy import cards_in

# Far above any game: between one draw or book and the next, misses are limited, and so are hits.
MOST_ASKS = 20_000


def is_a_book(cards, rules):
    """Whether cards of one set hold a book, told apart from the code under test."""
    if rules.matches:
        return len({card[-1] in "HD" for card in cards}) == 2
    return len(cards) >= (2 if rules.pairs else 4)


def would_be_given(card, ask, hand, rules):
    mine = [held for held in hand if RANK_OF[held] == ask.rank]
    if rules.families:
        return card == ask.rank + ask.suit
    return RANK_OF[card] == ask.rank and (not rules.matches or is_a_book([card, *mine], rules))


@examples(200)
@given(every_table(), seeds)
def test_every_game_keeps_its_cards_and_its_secrets_and_ends(table, seed):
    (deck, seats, rules), rng = table, Random(seed)
    game = Game(deck, seats, rules, opener=seed % seats)
    news, booked, face_up = list(game.facts), [], set()
    for _ in range(MOST_ASKS):
        for fact in news:
            if fact["type"] == "book":
                assert is_a_book(fact["cards"], rules) and len(fact["cards"]) == rules.book_size
                booked += fact["cards"]
            if fact["type"] in ("give", "book", "draw"):
                face_up |= cards_in(fact)
        held = [card for hand in game.hands for card in hand]
        assert sorted(booked + held + game.pile) == sorted(deck)
        assert sum(map(len, game.books)) * rules.book_size == len(booked)
        for hand in game.hands:
            assert not any(is_a_book([*cards], rules) for _, cards in groupby(hand, RANK_OF.get))
        for viewer, own in [(None, []), *enumerate(game.hands)]:
            assert cards_in(seen_by(viewer, news)) <= face_up.union(own)
        if game.result:
            break
        seat, ask = game.to_act, rng.choice(game.legal_actions())
        hand, top, theirs = game.hands[seat], game.pile[:1], game.hands[ask.target]
        given, lucky = (
            [card for card in cards if would_be_given(card, ask, hand, rules)]
            for cards in (theirs, top)
        )
        news = game.apply(seat, ask)
        assert news[1].get("cards", []) == given
        assert [fact["card"] for fact in news if fact["type"] == "draw"] == ([] if given else lucky)

    assert (game.to_act, game.legal_actions()) == (None, [])
    scores = [len(books) for books in game.books]
    assert game.result["winners"] == [s for s in range(seats) if scores[s] == max(scores)]
    assert (game.result["reason"] == "all_books") == (len(booked) == len(deck))
    assert game.result["reason"] != "stalemate" or (seats > 2 and not game.pile)
    assert game.result["reason"] != "nobody_to_ask" or rules.end_when_nobody_to_ask


@pytest.mark.parametrize(("pairs_in", "kinds"), [(enumerate, 52 * 52), (pairwise, 52 * 51)])
def test_the_shuffle_favours_no_place_and_no_neighbour_for_any_card(pairs_in, kinds):
    rng = Random(1)
    counts = Counter(pair for _ in range(5200) for pair in pairs_in(shuffled(rng)))
    assert len(counts) == kinds
    # Each count should be 100. By chance, chi-squared is about `kinds`, give or take 3%.
    assert 0.85 < sum((count - 100) ** 2 / 100 for count in counts.values()) / kinds < 1.1
