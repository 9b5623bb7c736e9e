"""A date's deal is the same game in every version. Elsewhere, the computers' choices may change."""

from hashlib import sha256

from gofish.table import daily


def test_the_computers_play_a_month_of_daily_deals_as_they_always_have():
    games = [daily.expert_game(f"2025-01-{day:02}") for day in range(1, 32)]
    asks = [
        (fact["seat"], fact["rank"], fact["target"])
        for game in games
        for fact in game.facts
        if fact["type"] == "ask"
    ]
    # Both values are what version 0.2.0, the first with a daily deal, gives.
    assert (len(asks), sha256(repr(asks).encode()).hexdigest()[:16]) == (1624, "c680096a9c44916f")
