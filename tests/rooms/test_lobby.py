import pytest

from gofish.table.refusal import Refusal


async def refusal_of(awaitable):
    with pytest.raises(Refusal) as raised:
        await awaitable
    return raised.value.code


def seats_of(socket, field="name"):
    return [seat[field] for seat in socket.view["seats"]]


async def test_the_lobby_is_live_and_computers_take_the_empty_seats(club):
    [host] = await club.open("Ana", seats=3, start=False)
    await club.join("Ben")
    assert seats_of(host, "kind") == ["human", "human", "open"]
    await host.say(type="start")
    assert seats_of(host, "kind") == ["human", "human", "computer"]


@pytest.mark.parametrize(
    "message",
    [
        {"type": "start"},
        {"type": "pause"},
        {"type": "resume"},
        {"type": "configure", "pace": "fast"},
        {"type": "lock", "value": True},
        {"type": "remove", "id": "p0"},
        {"type": "remove", "id": "w3"},
        {"type": "answer_claim", "id": "c1", "approve": True},
        {"type": "rename", "id": "p0", "name": "Oops"},
        {"type": "readmit", "id": "b1"},
    ],
    ids=str,
)
async def test_only_the_host_has_the_hosts_powers(club, message):
    _, guest = await club.open("Ana", "Ben", start=message["type"] == "pause")
    watcher = await club.connect()
    seq = club.table.seq
    assert [await guest.say(**message), await watcher.say(**message)] == ["not_allowed"] * 2
    assert (club.table.seq, watcher.closed) == (seq, False)


async def test_fewer_seats_move_people_up_but_never_out(club):
    host, ben, _, dee = await club.open("Ana", "Ben", "Cy", "Dee", seats=6, start=False)
    await ben.say(type="leave")
    assert await host.say(type="configure", seats=2) == "not_allowed"
    await host.say(type="configure", seats=3)
    assert (seats_of(host), dee.view["you"]) == (["Ana", "Dee", "Cy"], 1)


async def test_settings_change_one_at_a_time_and_the_game_itself_only_between_games(club):
    sockets = host, _ = await club.open("Ana", "Ben", level="hard")
    for change in ({"seats": 3}, {"level": "easy"}, {"rules": {"pairs": True}}):
        assert await host.say(type="configure", **change) == "not_allowed"
    await club.finish(sockets)
    await host.say(type="configure", seats=3, rules={"pairs": True})
    assert (len(host.view["seats"]), host.view["played_rules"]["pairs"]) == (2, False)
    await host.say(type="start")
    assert (len(host.view["seats"]), host.view["options"]["level"]) == (3, "hard")
    assert club.table.game.rules.pairs


async def test_a_host_who_steps_out_of_the_lobby_keeps_seat_and_role(club):
    host, guest = await club.open("Ana", "Ben", start=False)
    await host.drop()
    await club.clock.advance(3600)
    assert (guest.view["host"], guest.view["seats"][0]["away"]) == (0, True)
    assert (await club.connect("Ana")).view["hosting"]


async def test_when_the_host_leaves_the_next_person_present_takes_over(club):
    host, ben, cy = await club.open("Ana", "Ben", "Cy", start=False)
    await ben.drop()
    await host.say(type="leave")
    assert (cy.view["host"], host.messages[-1]["code"]) == (2, "removed")
    assert await cy.say(type="start") is None


async def test_a_locked_table_admits_only_its_own(club):
    host, guest = await club.open("Ana", "Ben", seats=3, start=False)
    await host.say(type="lock", value=True)
    await guest.drop()
    for attempt in (club.join("Cy"), club.connect(), club.claim(1, "new")):
        assert await refusal_of(attempt) == "locked"
    assert (await club.connect("Ben")).view["locked"]
    await host.say(type="lock", value=False)
    assert (await club.join("Cy")).seat == 2


async def test_the_host_sees_and_removes_a_watcher(club):
    host, _ = await club.open("Ana", "Ben")
    watcher = await club.connect(name="TV")
    [listed] = host.view["onlookers"]
    assert (listed["name"], listed["role"]) == ("TV", "watcher")
    await host.say(type="remove", id=listed["id"])
    assert (watcher.closed, watcher.messages[-1]["code"]) == (True, "removed")
    assert "onlookers" not in host.view


async def test_a_player_removed_in_mid_game_is_replaced_and_hears_no_more(club):
    host, guest = await club.open("Ana", "Ben")
    await host.say(type="remove", id=guest.view["me"])
    await club.finish([host])
    assert seats_of(host, "kind") == ["human", "computer"]
    assert guest.messages[-1]["code"] == "removed"
    assert await refusal_of(club.connect("Ben")) == "bad_token"


async def test_a_latecomer_watches_and_then_takes_a_computers_seat(club):
    [host] = await club.open("Ana", seats=2)
    assert (await club.join("Ben")).seat is None
    assert await refusal_of(club.join("Cy")) == "table_full"
    late = await club.connect("Ben")
    await club.finish([host])
    assert {(m["view"]["you"], len(m["view"]["hand"])) for m in late.messages} == {(None, 0)}
    await host.say(type="start")
    assert (late.view["you"], seats_of(late)) == (1, ["Ana", "Ben"])
    assert len(late.messages[-1]["events"][0]["cards"]) == 7


async def test_a_rematch_waits_for_those_connected_and_moves_the_opening_on(club):
    sockets = ana, ben, cy = await club.open("Ana", "Ben", "Cy")
    assert await ana.say(type="rematch") == "not_allowed"
    await club.finish(sockets)
    winners = ana.view["result"]["winners"]
    await ana.say(type="rematch")
    await ben.say(type="rematch")
    await club.clock.advance(10)
    assert [seat.get("rematch") for seat in cy.view["seats"]] == [True, True, None]
    await cy.drop()
    await club.clock.advance(44)
    assert (ana.view["phase"], ana.view["deal_in"]) == ("over", 45)
    await club.clock.advance(2)
    assert (ana.view["phase"], ana.view["turn"], seats_of(ana)) == (
        "playing",
        1,
        ["Ana", "Ben", "Cy"],
    )
    assert seats_of(ana, "wins") == [int(winners == [seat]) for seat in range(3)]
    assert not any("rematch" in seat for seat in ana.view["seats"])


async def test_talk_is_for_players_and_is_not_stored(club):
    host, guest = await club.open("Ana", "Ben", seats=3)
    await club.join("Cy")
    seq = club.table.seq
    for onlooker in (await club.connect(), await club.connect("Cy")):
        assert await onlooker.say(type="say", phrase="nice") == "not_allowed"
    assert await guest.say(type="say", phrase="anything at all") == "bad_message"
    assert await guest.say(type="say", phrase="nice") is None
    assert host.messages[-1]["events"] == [{"type": "say", "seat": 1, "phrase": "nice"}]
    assert host.messages[-1]["seq"] == seq


async def test_a_hint_needs_the_hosts_leave_and_the_turn_and_goes_to_the_asker_alone(club):
    host, guest = await club.open("Ana", "Ben")
    assert await host.say(type="hint") == "not_allowed"
    await host.say(type="configure", hints=True)
    heard = len(guest.messages)
    assert await guest.say(type="hint") == "not_your_turn"
    assert [await host.say(type="hint") for _ in range(2)] == [None, None]
    hint, again = host.messages[-2:]
    assert (hint, len(guest.messages)) == (again, heard)
    assert await host.say(**hint | {"type": "ask"}) is None
