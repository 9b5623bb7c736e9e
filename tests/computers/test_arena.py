import re

import pytest

from gofish.arena import Match, Score, play_games
from gofish.engine.rules import Rules
from tests.support.server import ROOT, fails_with, gofish


@pytest.mark.parametrize(
    ("player", "against", "seats", "games"),
    [
        ("medium", "easy", 2, 600),
        ("medium", "easy", 6, 100),
        ("hard", "medium", 2, 1000),
        ("hard", "medium", 4, 200),
        ("hard", "medium", 6, 100),
        ("expert", "hard", 3, 300),
        ("expert", "medium", 5, 100),
    ],
)
def test_each_level_is_measurably_stronger_than_the_one_below(player, against, seats, games):
    low, _ = play_games(Match(player, against, seats), range(games)).interval
    assert low > 1 / seats


@pytest.mark.parametrize(
    ("player", "against", "kind", "sets", "games"),
    [
        ("medium", "easy", "matches", 5, 100),
        ("medium", "easy", "families", 7, 30),
        ("hard", "medium", "matches", 5, 300),
        ("hard", "medium", "families", 7, 30),
        ("expert", "hard", "families", 7, 150),
    ],
)
def test_so_it_is_under_the_other_kinds(player, against, kind, sets, games):
    match = Match(player, against, 4, Rules(play_on=True, **{kind: True}), sets=sets)
    assert play_games(match, range(games)).interval[0] > 1 / 4


def test_the_command_takes_a_pack_and_leaves_out_tables_that_it_is_too_small_for():
    done = gofish("arena", "hard", "--sets", 4, "--rules", "families", "--games", 20)
    expected = play_games(Match("hard", "medium", 3, Rules(families=True), sets=4), range(20)).mean
    assert re.findall(r"medium\W+(\d)\W", done.stdout) == ["2", "3"]
    assert re.search(rf"medium\W+3\W+{100 * expected:.1f}\W", done.stdout)


@pytest.mark.parametrize(
    ("flags", "said"),
    [("--sets 4 --seats 2 8", "at least 8 sets"), ("--rules pairs matches", "one kind of book")],
)
def test_a_table_that_cannot_be_dealt_is_wrong_usage(flags, said):
    done = gofish("arena", *flags.split())
    assert (done.returncode, said in done.stderr) == (2, True)


def test_equals_come_out_at_par_with_ties_split():
    score = play_games(Match("easy", "easy", 4), range(400))
    assert score.interval[0] < 0.25 < score.interval[1]
    assert 0.5 in score.shares


def test_the_interval_is_wilsons():
    assert Score([1] * 81 + [0] * 182).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_the_command_takes_a_class_and_its_result_does_not_depend_on_the_cores():
    bot = "examples.collector:Collector"
    done = gofish("arena", bot, "easy", "--seats", 3, "--games", 130, cwd=ROOT)
    expected = play_games(Match(bot, "easy", 3), range(130)).mean
    assert re.search(rf"Collector\W+easy\W+3\W+{100 * expected:.1f}\W", done.stdout), done


@pytest.mark.parametrize(
    ("player", "said"),
    [
        ("genius", "expected easy, medium, hard, expert or module:Class"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("cheat:json", "expected a subclass"),
        ("cheat:Cheat", "not a legal ask"),
    ],
)
def test_a_bad_player_is_named_in_one_line(tmp_path, player, said):
    (tmp_path / "cheat.py").write_text(
        "import json\nfrom gofish.bots import Ask, Player\n"
        "class Cheat(Player):\n    def choose(self, memory): return Ask('A', memory.seat)\n"
    )
    assert said in fails_with("arena", player, "--games", 4, cwd=tmp_path)
