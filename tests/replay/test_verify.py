import json
from hashlib import sha256
from random import Random

import orjson
import pytest
from hypothesis import given, settings

from gofish.engine.pack import shuffled
from gofish.engine.rules import Rules
from gofish.replay.verify import BadReplay, findings, read, verify
from tests.support.client import error_of, http, seat_friends
from tests.support.decks import replay_of
from tests.support.games import every_table, seeds
from tests.support.server import fails_with, gofish


async def test_every_viewer_gets_the_seal_at_the_deal_and_the_deck_only_at_the_end(url):
    _, [host] = await seat_friends(url, 1, seats=3)
    game, seal = host.view["game"], host.view["seal"]
    for path in (game, f"{game}/review"):
        assert error_of(await http.get(f"{url}/api/replays/{path}")) == (404, "no_such_replay")
    last = await host.play()
    assert not any({"salt", "deck"} & state["view"].keys() for state in host.states[:-1])
    assert sha256(f"{last['salt']}:{','.join(last['deck'])}".encode()).hexdigest() == seal
    await host.send(type="start")
    assert not {"salt", "deck"} & (await host.until(lambda view: view["game"] != game)).keys()
    download = await http.get(f"{url}/api/replays/{game}")
    assert (download.json()["seal"], download.json()["format"]) == (seal, 1)
    assert download.headers["content-disposition"].startswith("attachment")


async def test_the_replay_has_every_ask_and_says_which_a_computer_made(played):
    me, replay = played
    asks = [
        (e["seat"], e["rank"], e["target"], e["seat"] != 0) for e in me.events if e["type"] == "ask"
    ]
    assert [(a["seat"], a["rank"], a["target"], "by_computer" in a) for a in replay["asks"]] == asks


@pytest.mark.parametrize(
    ("encoding", "newline", "layout"),
    [
        ("utf-8", "\n", {}),
        ("utf-8-sig", "\r\n", {"indent": 2}),
        ("utf-16", "\r\n", {"indent": "\t", "sort_keys": True}),
        ("utf-16-le", "\r", {"indent": 4}),
    ],
)
async def test_the_command_accepts_the_file_as_people_save_it(
    played, tmp_path, encoding, newline, layout
):
    file, seal = tmp_path / "my game.json", played[0].view["seal"]
    file.write_text(
        json.dumps(played[1], ensure_ascii=False, **layout) + "\n\n", encoding, newline=newline
    )
    done = gofish("verify", file, "--seal", f"{seal[:4].upper()} {seal[4:8]}")
    assert (done.returncode, done.stdout.startswith("Verified"), seal in done.stdout) == (
        0,
        True,
        True,
    )


def test_the_verdict_claims_only_what_the_seal_covers(tmp_path):
    replay, file = saved(), tmp_path / "game.json"
    replay["level"] = replay["players"][0]["name"] = "changed"
    file.write_text(json.dumps(replay))
    said = gofish("verify", file, "--seal", replay["seal"][:32]).stdout
    assert "Proved: it is the deck whose seal you saw" in said
    assert "Not proved: that these are the asks, rules, level, players" in said
    for weak in ("", replay["seal"][:8]):
        assert "Not proved: that it is the deck that was dealt" in findings(replay, weak)


def swap_cards(replay):
    replay["deck"][0], replay["deck"][-1] = replay["deck"][-1], replay["deck"][0]


ALTERATIONS = {
    "do not match the seal": swap_cards,
    "each of the 52 cards once": lambda r: r["deck"].pop(),
    "salt do not match": lambda r: r.update(salt="\ud800"),
    r"ask 4 \(.*not that seat's turn": lambda r: r["asks"][3].update(seat=r["asks"][3]["target"]),
    "ask 2 .*not another seat": lambda r: r["asks"][1].update(target=9),
    r"ask 6 .*the file has \['ZZ'\] drawn": lambda r: r["asks"][5].update(drawn=["ZZ"]),
    "ask 1 .*given": lambda r: r["asks"][0]["given"].append("AS"),
    "already over": lambda r: r["asks"].append(r["asks"][-1]),
    "not over after": lambda r: r["asks"].pop(),
    "result.winners": lambda r: r["result"].update(winners=[]),
    "result.books": lambda r: r["result"]["books"][0].append("A"),
    "asks.2.rank": lambda r: r["asks"][2].update(rank="11"),
    "format 4": lambda r: r.update(format=4),
    "opener: Field required": lambda r: r.pop("opener"),
}


@pytest.mark.parametrize("fault", ALTERATIONS)
async def test_an_altered_file_has_its_first_fault_named(played, fault):
    _, replay = played
    ALTERATIONS[fault](replay)
    with pytest.raises(BadReplay, match=fault):
        verify(read(json.dumps(replay).encode()))


async def test_the_command_refuses_in_one_line(played, tmp_path):
    file = tmp_path / "game.json"
    assert "No such file" in fails_with("verify", file)
    for content, said in (
        ("", "not JSON"),
        ("[1]", "not a Go Fish replay"),
        ("[" * 100_000, "not a"),
    ):
        file.write_text(content)
        assert said in fails_with("verify", file)
    file.write_text(json.dumps(played[1], ensure_ascii=False), "cp1252")
    assert "save it as UTF-8" in fails_with("verify", file)
    file.write_text(json.dumps(played[1]))
    assert "not the one that was shown" in fails_with("verify", file, "--seal", "xyz")


def saved(sets=13, seats=3, **rules):
    return orjson.loads(orjson.dumps(replay_of(shuffled(Random(1), sets), seats, Rules(**rules))))


@settings(max_examples=40)
@given(every_table(), seeds)
def test_a_game_of_any_kind_and_pack_verifies(table, seed):
    replay = replay_of(*table, seed)
    as_read = read(orjson.dumps(replay))
    verify(as_read)
    assert as_read == replay


def test_only_a_game_that_a_reader_of_format_1_would_misread_has_format_2():
    plain = [saved(), saved(pairs=True, seats=6)]
    newer = [saved(12), saved(seats=7), saved(matches=True), saved(families=True)]
    assert [replay["format"] for replay in plain + newer] == [1] * 2 + [2] * 4


def name_a_card_that_is_held(replay):
    ask = replay["asks"][0]
    ask["suit"] = next(card[-1] for card in replay["deck"][:5] if card[:-1] == ask["rank"])


FAMILY_ALTERATIONS = {
    r"ask 1 \(seat 0 asks seat . for .[SHDC]\): .*held that card": name_a_card_that_is_held,
    "asks.0.suit": lambda r: r["asks"][0].update(suit="X"),
    "pack has 6 sets, but the deck has 7": lambda r: r["pack"].update(sets=6),
    "pack has 13 sets, but the deck has 7": lambda r: r.pop("pack"),
    "7 sets, but words for 1": lambda r: r["pack"].update(words=[["cat"]]),
    "one kind of book": lambda r: r["rules"].update(pairs=True),
}


@pytest.mark.parametrize("fault", FAMILY_ALTERATIONS)
def test_an_altered_game_of_families_has_its_fault_named(fault):
    replay = saved(7, families=True)
    FAMILY_ALTERATIONS[fault](replay)
    with pytest.raises(BadReplay, match=fault):
        verify(read(json.dumps(replay).encode()))
