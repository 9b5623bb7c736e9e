"""The steps that change the machine itself, and so run only in the guest."""

import asyncio
from random import Random

from container.guest import Guest
from container.players import play_to_the_end, require, wait_for, wait_until_ready
from container.project import START, START_HTTPS, Project
from container.steps import https
from tests.support.client import open_table
from tests.support.crashes import seat_witnesses

POWER_CUTS = 10
# Two visitors of each kind, in a network namespace of their own, and the guest's address for them.
VISITORS = {
    "IPv4": (("198.51.100.2", "198.51.100.3"), "198.51.100.1"),
    "IPv6": (("2001:db8:0:2::1", "2001:db8:0:3::1"), "[2001:db8::1]"),
}
CONNECT_VISITORS = """
ip netns add visitors
ip link add outside type veth peer name uplink netns visitors
ip address add 198.51.100.1/24 dev outside
ip address add 2001:db8::1/48 dev outside nodad
ip link set outside up
for n in 2 3; do
    ip -n visitors address add 198.51.100.$n/24 dev uplink
    ip -n visitors address add 2001:db8:0:$n::1/48 dev uplink nodad
done
ip -n visitors link set uplink up
"""


async def addresses(project: Project) -> None:
    async def open_table_from(visitor: str, server: str, url: str) -> str:
        _, status, _ = await project.attempt(
            f"ip netns exec visitors curl --insecure --json '{{}}' -o /dev/null -w '%{{http_code}}'"
            f" --interface {visitor} --connect-to '::{server}:' {url}/api/tables"
        )
        return status

    async def are_told_apart(kind: str, url: str) -> bool:
        (one, other), server = VISITORS[kind]
        statuses = [await open_table_from(visitor, server, url) for visitor in (one, one, other)]
        return statuses == ["201", "429", "201"]

    async def caddy_answers() -> bool:
        return (await project.attempt("curl --fail --insecure https://localhost/readyz"))[0] == 0

    one_table_each = "GOFISH_TABLES_PER_ADDRESS_PER_HOUR=1"
    await project.run(CONNECT_VISITORS)
    await project.configure(one_table_each, "PORT=0.0.0.0:8000")
    await project.run(START)
    await wait_until_ready(project.machine.url())
    plain = "http://localhost:8000"
    require(await are_told_apart("IPv4", plain), "on port 8000, each visitor has their own limits")
    (visitor, _), server = VISITORS["IPv6"]
    require(await open_table_from(visitor, server, plain) == "000", "PORT can close it to IPv6")
    # This makes a new container, so every allowance is whole again.
    await project.configure(one_table_each)
    await project.run(START_HTTPS)
    await wait_for(caddy_answers)
    for kind in VISITORS:
        told_apart = await are_told_apart(kind, "https://localhost")
        require(told_apart, f"through Caddy, each {kind} visitor has their own limits")


async def no_ipv6(project: Project) -> None:
    await _reboot(project, "ipv6.disable=1")
    try:
        url = project.machine.url()
        await project.run(START)
        await wait_until_ready(url)
        await play_to_the_end(url, await open_table(url))
        await project.configure("IPV6=false")
        await https(project)
    finally:
        await project.remove()
        await _reboot(project)


async def power(project: Project) -> None:
    guest, url, rng = _guest(project), project.machine.url(), Random(1)
    await project.configure("GOFISH_RATE_LIMITS=off")
    await project.run(START)
    await wait_until_ready(url)
    witnesses, tally = await seat_witnesses(url, tables=5, people=2, seats=3)
    # Docker does not sync the images that it builds, and they are not what is on trial.
    await project.run("sync")
    await asyncio.gather(*(witness.enter(url) for witness in witnesses))
    for cut in range(1, POWER_CUTS + 1):
        goal = tally["asks seen"] + rng.randrange(100, 600)

        async def is_time(goal: int = goal) -> bool:
            return bool(tally["asks seen"] >= goal)

        async with asyncio.TaskGroup() as group:
            players = [group.create_task(witness.play()) for witness in witnesses]
            await wait_for(is_time)
            if any(player.done() for player in players):
                raise AssertionError("a player was cut off before the power was")
            guest.cut_power()
        # Nothing is typed after a cut: Docker starts the container again by itself.
        await asyncio.to_thread(guest.boot)
        await wait_until_ready(url)
        await asyncio.gather(*(witness.enter(url) for witness in witnesses))
        print(f"  ok: cut {cut} lost no ask, of {tally['asks seen']} sightings so far", flush=True)
    await asyncio.gather(*(witness.client.close() for witness in witnesses))


def _guest(project: Project) -> Guest:
    assert isinstance(project.machine, Guest)
    return project.machine


async def _reboot(project: Project, *kernel_options: str) -> None:
    guest = _guest(project)
    await asyncio.to_thread(guest.shut_down)
    await asyncio.to_thread(guest.boot, *kernel_options)
