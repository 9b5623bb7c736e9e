"""Coming back, changing device, and a table that is honest about its people."""

import pytest

from gofish.config.settings import DAY, Settings
from gofish.engine.rules import Rules
from gofish.rooms import archive
from gofish.table import records
from gofish.table.options import THINKING_SECONDS
from gofish.table.packs import Pack
from tests.support.tables import refusal_of


def asks_of(socket):
    return [e for m in socket.messages for e in m.get("events", []) if e["type"] == "ask"]


def tally(socket, seat):
    return socket.view["seats"][seat]["wins"], socket.view["seats"][seat]["total_books"]


@pytest.mark.parametrize(
    ("given", "days"),
    [
        ({}, (90, 90)),
        ({"game_expiry_seconds": 7 * DAY}, (7, 90)),
        ({"result_expiry_seconds": DAY}, (90, 1)),
        ({"game_expiry_seconds": DAY, "friends_expiry_seconds": 5 * DAY}, (5, 5)),
    ],
)
def test_a_friends_table_lasts_90_days_unless_an_expiry_was_set(given, days):
    settings = Settings(**given)
    assert tuple(settings.expiry(phase, "friends") / DAY for phase in ("playing", "over")) == days
    assert settings.expiry("lobby", "friends") == DAY
    assert settings.expiry("playing", "solo") == given.get("game_expiry_seconds", 7 * DAY)


async def test_a_players_visit_renews_a_table_and_a_watchers_does_not(club):
    await club.open("Ana", "Ben")
    await club.store.keep("CDFHJK", -1)
    await club.connect("Ben")
    await club.connect("Ben")
    await club.store.length("CDFHJK")
    await club.store.sweep((), 1)
    assert await club.store.length("CDFHJK")
    await club.store.keep("CDFHJK", -1)
    await club.connect()
    await club.store.sweep((), 1)
    assert not await club.store.length("CDFHJK")


async def test_the_tally_counts_books_and_waits_for_someone_who_sits_down_again(club):
    ana, ben = await club.open("Ana", "Ben")
    await club.finish([ana, ben])
    wins, books = tally(ana, 1)
    assert books == len(ana.view["seats"][1]["books"])
    await ben.say(type="leave")
    await club.join("Benny", device="Ben")
    again = await club.connect("Benny")
    await ana.say(type="start")
    await club.finish([ana, again])
    view = ana.view
    won = view["result"]["winners"] == [1]
    assert tally(ana, 1) == (wins + won, books + len(view["seats"][1]["books"]))
    assert tally(ana, 0)[1] + tally(ana, 1)[1] == 26


async def test_on_a_shared_device_the_tally_goes_by_name(club):
    await club.open("Ana", seats=3, start=False)
    await club.join("Ben", device="Ana")
    await (await club.connect("Ben")).say(type="leave")
    await club.join("Cy", device="Ana")
    assert list(club.table.gone) == ["p1"]
    await club.join("ben", device="Ana")
    assert not club.table.gone


async def test_a_result_and_a_leavers_asks_stay_theirs(club):
    ana, ben, cy = await club.open("Ana", "Ben", "Cy")
    await club.play_to_turn([ana, ben], 2)
    await ben.say(type="leave")
    former = {"id": "p1", "name": "Ben", "face": "dog", "asks": club.table.move}
    assert (await club.connect()).view["seats"][1]["former"] == former
    await club.finish([ana, cy])
    await cy.say(type="leave")
    assert [player["name"] for player in ana.view["played_by"]] == ["Ana", "Nova", "Cy"]


@pytest.mark.parametrize("by", ["clock", "cover"])
async def test_an_ask_made_in_a_persons_place_says_so_after_a_restart_too(club, by):
    ana, ben = await club.open("Ana", "Ben", seats=3, clock=15)
    await club.play_to_turn([ana], 1)
    if by == "cover":
        await ben.drop()
    await club.play_to_turn([], 0)
    assert {(ask["seat"], ask.get("by")) for ask in asks_of(ana)} == {(0, None), (1, by), (2, None)}
    await club.load()
    assert asks_of(await club.connect()) == asks_of(ana)


async def test_the_clock_starts_once_the_deal_has_been_shown(club):
    await club.open("Ana", "Ben", clock=10)
    await club.clock.advance(10 + THINKING_SECONDS["normal"] - 0.1)
    assert club.table.move == 0
    await club.clock.advance(0.2)
    assert club.table.move == 1


async def test_a_reload_by_the_undecided_deals_nothing(club):
    ana, ben = await club.open("Ana", "Ben")
    await club.finish([ana, ben])
    await ana.say(type="rematch")
    await ben.drop()
    await club.clock.advance(3)
    ben = await club.connect("Ben")
    await club.clock.advance(3600)
    assert (ana.view["phase"], "deal_in" in ana.view) == ("over", False)
    await ben.say(type="rematch")
    assert ana.view["phase"] == "playing"


async def test_yesterdays_vote_deals_nothing(club):
    ana, ben = await club.open("Ana", "Ben")
    await club.finish([ana, ben])
    await ana.say(type="rematch")
    club.rooms.close()
    await club.load()
    ben = await club.connect("Ben")
    await ben.say(type="rematch")
    ana = await club.connect("Ana")
    await club.clock.advance(3600)
    assert (ana.view["phase"], [s.get("rematch") for s in ana.view["seats"]]) == (
        "over",
        [None, True],
    )


@pytest.mark.parametrize("phase", ["playing", "over"])
async def test_a_stranger_at_an_idle_table_gets_no_power(club, phase):
    family = await club.open("Ana", "Ben", seats=4)
    if phase == "over":
        await club.finish(family)
    for socket in family:
        await socket.drop()
    await club.join("Mal")
    mal = await club.connect("Mal")
    await club.claim(0, "Mal's other")
    await mal.say(type="rematch")
    seq = club.table.seq
    await club.clock.advance(DAY)
    [claim] = [one["id"] for one in mal.view["onlookers"] if one["role"] == "claimant"]
    for message in [
        {"type": "start"},
        {"type": "take_over"},
        {"type": "remove", "id": "p0"},
        {"type": "answer_claim", "id": claim, "approve": True},
    ]:
        assert await mal.say(**message) == "not_allowed"
    assert (club.table.seq, mal.view["hosting"], mal.view["unattended"]) == (seq, False, True)


async def test_a_host_who_leaves_hands_on_to_an_absent_player_before_a_latecomer(club):
    ana, ben = await club.open("Ana", "Ben", seats=3)
    await club.join("Mal")
    mal = await club.connect("Mal")
    await ben.drop()
    await ana.say(type="leave")
    assert (mal.view["host"], mal.view["hosting"]) == (1, False)


async def test_guests_may_take_over_a_lobby_after_a_generous_wait(club):
    ana, ben = await club.open("Ana", "Ben", start=False)
    await ana.drop()
    assert ben.view["take_over_in"] == 300
    await club.clock.advance(299)
    assert await ben.say(type="take_over") == "not_allowed"
    await club.clock.advance(2)
    assert await ben.say(type="take_over") is None
    assert (ben.view["hosting"], "take_over_in" in ben.view) == (True, False)


async def test_a_host_who_paused_for_dinner_can_resume(club):
    ana, ben = await club.open("Ana", "Ben")
    await ana.say(type="pause")
    await ana.drop()
    await club.clock.advance(3600)
    ana = await club.connect("Ana")
    assert (ben.view["hosting"], ana.view["paused_by"]) == (True, ana.view["me"])
    assert [await ana.say(type=kind) for kind in ("resume", "pause")] == [None, "not_allowed"]


@pytest.mark.parametrize("who", ["player", "watcher"])
async def test_a_removed_browser_is_refused_until_the_host_relents(club, who):
    ana, guest = await club.open("Ana", "Ben", start=False)
    if who == "watcher":
        await guest.say(type="leave")
        guest = await club.connect(name="Ben", device="Ben")
    await ana.say(type="remove", id=guest.view["me"])
    assert guest.messages[-1]["reason"] == "barred"
    for attempt in (
        club.join("B", device="Ben"),
        club.connect(device="Ben"),
        club.claim(0, "B", True, device="Ben"),
    ):
        assert await refusal_of(attempt) == ("removed", "barred")
    [barred] = ana.view["barred"]
    await ana.say(type="readmit", id=barred["id"])
    assert (barred["name"], (await club.join("B", device="Ben")).seat) == ("Ben", 1)


async def test_the_host_renames_a_player_and_names_stay_apart(club):
    ana, ben = await club.open("Ana", "Ben")
    assert await ana.say(type="rename", id="p1", name=" \u200b") == "bad_message"
    await ana.say(type="rename", id="p1", name="ANA")
    assert ben.view["seats"][1]["name"] == "ANA 2"


async def test_a_lock_lets_back_a_watcher_who_was_there_even_after_a_restart(club):
    ana, _ = await club.open("Ana", "Ben", seats=3)
    await club.connect(device="television")
    await ana.say(type="lock", value=True)
    await club.load()
    assert (await club.connect(device="television")).view["locked"]
    for attempt in (club.connect(device="other"), club.join("TV", device="television")):
        assert await refusal_of(attempt) == ("locked", None)


async def test_a_latecomer_who_has_gone_is_not_dealt_in(club):
    [ana] = await club.open("Ana")
    await club.join("Ben")
    await (await club.connect("Ben")).drop()
    await club.finish([ana])
    await ana.say(type="start")
    assert (ana.view["seats"][1]["kind"], ana.view["onlookers"][0]["away"]) == ("computer", True)


async def test_the_old_browser_approves_a_claim_that_its_picture_tells_from_another(club):
    _, ben, cy = await club.open("Ana", "Ben", "Cy")
    await club.claim(1, "first", even_if_connected=True)
    [first] = ben.view["onlookers"]
    await club.claim(1, "second", even_if_connected=True)
    assert await refusal_of(club.connect("first")) == ("bad_token", "overtaken")
    new = await club.connect("second")
    [second] = new.view["onlookers"]
    assert second["picture"] != first["picture"]
    assert await cy.say(type="answer_claim", id=second["id"], approve=True) == "not_allowed"
    hand = ben.view["hand"]
    await ben.say(type="answer_claim", id=second["id"], approve=True)
    assert (new.view["hand"], ben.messages[-1]["reason"]) == (hand, "claimed")


async def test_a_game_that_is_over_at_the_deal_is_scored_and_kept(club):
    rules = Rules(pairs=True, end_when_nobody_to_ask=True)
    ana, _ = await club.open("Ana", "Ben", start=False, rules=rules, pack=Pack(sets=4))
    deck = [*map(str.__add__, "A234AA22A2333444", "SSSSHDHDCCHDCHDC")]
    await club.store_record(records.Dealt("over", deck, "salt", ["p0", "p1"], 0))
    assert (ana.view["phase"], len(ana.view["played_by"]), tally(ana, 1)) == ("over", 2, (1, 2))
    await club.store.length("replay:over")
    assert archive.replay_of(await archive.load("over", club.services))["asks"] == []
