"""Every seat is its owner's: stand-ins, claims, removals and the lock."""

import pytest

from gofish.protocol.queries import Describe
from gofish.rooms.keys import hash_token
from gofish.table.commands import seating, visits
from gofish.table.commands.devices import ClaimPlace
from gofish.table.presence import Attendee
from tests.support.tables import CODE, Club, refusal_of


def claim_in(socket):
    [claim] = [one for one in socket.view["onlookers"] if one["role"] == "claimant"]
    return claim


@pytest.mark.parametrize("phase", ["lobby", "playing"])
async def test_a_stand_in_keeps_the_game_going_and_no_more(club, phase):
    teacher, mal, _ = await club.open("Teacher", "Mal", "Ben", sits=False, start=phase != "lobby")
    await teacher.drop()
    await club.clock.advance(301)
    assert await mal.say(type="take_over") is None
    await club.claim(1, "Mal's other", even_if_connected=True)
    assert (mal.view["hosting"], mal.view["standing_in"]) == (True, True)
    for message in [
        {"type": "answer_claim", "id": claim_in(mal)["id"], "approve": True},
        {"type": "remove", "id": "p0"},
        {"type": "rename", "id": "p2", "name": "Loser"},
        {"type": "lock", "value": True},
        {"type": "configure", "clock": 1},
    ]:
        assert await mal.say(**message) == "not_allowed"
    for kind in ["start", "pause", "resume"][phase != "lobby" :]:
        assert await mal.say(type=kind) is None
    teacher = await club.connect("Teacher")
    assert (teacher.view["hosting"], "standing_in" in mal.view) == (True, False)


@pytest.mark.parametrize("then", ["nothing", "a restart", "a drop", "a refusal"])
async def test_a_connected_owner_has_time_to_refuse_before_a_hosts_yes_counts(club, then):
    ana, ben = await club.open("Ana", "Ben")
    hand = ben.view["hand"]
    await club.claim(1, "new", even_if_connected=True)
    yes = {"type": "answer_claim", "id": claim_in(ben)["id"], "approve": True}
    await ana.say(**yes)
    assert claim_in(ben)["approved_in"] == 15
    if then == "a restart":
        club.rooms.close()
        await club.load()
        ana = await club.connect("Ana")
    elif then == "a drop":
        await ben.drop()
    new = await club.connect("new")
    await club.clock.advance(14)
    await ana.say(**yes)
    assert new.view["hand"] == []
    if then == "a refusal":
        await ben.say(**yes | {"approve": False})
    await club.clock.advance(2)
    assert new.view["hand"] == ([] if then == "a refusal" else hand)


@pytest.mark.parametrize("little_ones", [False, True])
async def test_a_grown_up_who_comes_back_to_a_little_one_is_host_again(club, little_ones):
    grandma, child = await club.open("Grandma", "Child", little_ones=little_ones)
    await grandma.drop()
    await club.clock.advance(46)
    assert child.view["hosting"]
    assert (await club.connect("Grandma")).view["hosting"] == little_ones


async def test_a_latecomers_place_can_be_claimed(club):
    [ana] = await club.open("Ana")
    ben = await club.join("Ben")
    invitation = await club.driver.call(Describe(code=CODE))
    assert invitation["latecomers"] == [{"id": ben.id, "name": "Ben", "face": "dog", "away": True}]
    await club.driver.call(ClaimPlace(token_hash=hash_token("new"), id=ben.id))
    assert (claim_in(ana)["owner"], "seat" in claim_in(ana)) == (ben.id, False)
    await ana.say(type="answer_claim", id=claim_in(ana)["id"], approve=True)
    assert (await club.connect("new")).view["me"] == ben.id


async def test_a_claim_can_be_withdrawn_and_a_claimant_kept_out(club):
    ana, _ = await club.open("Ana", "Ben")
    await club.claim(1, "mistake", even_if_connected=True)
    assert await (mistake := await club.connect("mistake")).say(type="leave") is None
    assert (mistake.messages[-1]["reason"], "onlookers" in ana.view) == ("left", False)
    await club.claim(1, "pest", even_if_connected=True)
    await ana.say(type="remove", id=claim_in(ana)["id"])
    again = ClaimPlace(token_hash="another", seat=1, even_if_connected=True)
    call = club.driver.call(again, Attendee(device="pest"))
    assert await refusal_of(call) == ("removed", "barred")


@pytest.mark.parametrize(("token", "most"), [("claim", 3), ("Ben", 16)])
async def test_a_token_opens_only_so_many_sockets(club, token, most):
    await club.open("Ana", start=False)
    await club.join("Ben")
    await club.claim(0, "claim", even_if_connected=True)
    for _ in range(most):
        await club.connect(token)
    assert await refusal_of(club.connect(token)) == ("rate_limited", None)


async def test_guests_cannot_use_up_a_tables_life(tmp_path):
    club = Club(tmp_path / "tables.db", max_table_changes=3)
    [ana] = await club.open("Ana", start=False)
    for number in range(4):
        await club.claim(0, f"claim{number}", even_if_connected=True)
        await club.join(f"guest{number}")
        await (await club.connect(f"guest{number}")).say(type="leave")
    refusal = await ana.say(type="start")
    await club.close()
    assert refusal is None


async def test_someone_removed_from_a_shared_device_stays_out_and_the_others_stay_in(club):
    [ana] = await club.open("Ana", start=False, seats=4)
    await club.join("Ben", device="tablet")
    await ana.say(type="remove", id=(await club.join("Mal", device="tablet")).id)
    assert await refusal_of(club.join("Mal again", device="tablet")) == ("removed", "barred")
    assert (await club.connect("Ben", device="tablet")).view["you"] == 1
    await ana.say(type="remove", id=(await club.join("Cy", device="Ana")).id)
    assert (await club.join("Di", device="Ana")).seat == 2


async def test_no_removal_lifts_another(club, monkeypatch):
    monkeypatch.setattr(seating, "MOST_BANS", 60)
    [ana] = await club.open("Ana", start=False)
    for number in range(61):
        refusal = await ana.say(type="remove", id=(await club.join(f"guest{number}")).id)
        assert refusal == (None if number < 60 else "not_allowed")
    assert await refusal_of(club.connect(device="guest0")) == ("removed", "barred")
    assert len(ana.view["barred"]) == 50


async def test_letting_someone_back_in_gets_them_past_this_lock_alone(club):
    ana, ben = await club.open("Ana", "Ben", start=False, seats=3)
    await ana.say(type="remove", id=ben.view["me"])
    await ana.say(type="lock", value=True)
    await ana.say(type="readmit", id=ana.view["barred"][0]["id"])
    assert not (await club.driver.call(Describe(code=CODE), Attendee(device="Ben")))["locked"]
    assert (await club.join("Ben again", device="Ben")).seat == 1
    assert await refusal_of(club.join("Cy")) == ("locked", None)
    for value in (False, True):
        await ana.say(type="lock", value=value)
    assert await refusal_of(club.join("Di", device="Ben")) == ("locked", None)


async def test_a_watcher_from_before_the_lock_can_open_the_invite_again(club):
    ana, _ = await club.open("Ana", "Ben")
    await club.connect(device="television")
    await ana.say(type="lock", value=True)
    assert (await club.driver.call(Describe(code=CODE), Attendee(device="television")))["locked"]
    assert await refusal_of(club.driver.call(Describe(code=CODE))) == ("locked", None)


async def test_only_the_host_of_a_locked_table_hears_a_knock_and_not_from_a_barred_device(club):
    ana, ben, mal = await club.open("Ana", "Ben", "Mal")
    await ana.say(type="remove", id=mal.view["me"])
    await club.driver.call(visits.Knock())
    await ana.say(type="lock", value=True)
    for device in ("Mal", "phone"):
        await club.driver.call(visits.Knock(), Attendee(device=device))
    heard = [[m["events"] for m in one.messages].count([{"type": "knock"}]) for one in (ana, ben)]
    assert heard == [1, 0]


async def test_a_game_among_computers_alone_is_not_in_the_tally(club):
    [teacher] = await club.open("Teacher", sits=False)
    await club.finish([])
    assert {(seat["wins"], seat["total_books"]) for seat in teacher.view["seats"]} == {(0, 0)}
