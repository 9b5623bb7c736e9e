"""The steps that any engine can run. Each starts with no containers and no volumes."""

import asyncio
import json
import ssl

import httpx

from container.machine import CLUSTER_PORT, HTTPS_PORT
from container.players import (
    PATIENCE_SECONDS,
    keep_playing,
    look,
    play_a_turn,
    play_to_the_end,
    require,
    wait_for,
    wait_until_ready,
)
from container.project import BACK_UP, RESTORE, START, START_CLUSTER, START_HTTPS, UPGRADE, Project
from container.sources import RELEASE, archive_of_checkout, archive_of_release
from tests.support.client import open_table
from tests.support.crashes import seat_witnesses

USER = "10001"
OWNER_OF_THE_SERVER = "stat -c %u /proc/1"
CADDYS_AUTHORITY = "/data/caddy/pki/authorities/local/root.crt"
HOSTED = """
services:
  hosted:
    build: { context: ., dockerfile: deploy/hosted.Dockerfile }
    ports: ["${PORT:-8000}:9000"]
    environment: { PORT: "9000", GOFISH_BACKUP_FOLDER: /data/backups }
    volumes: ["tables:/data"]
volumes:
  tables:
"""


async def settings(project: Project) -> None:
    async def exposure(*settings: str) -> tuple[str | None, str]:
        await project.configure(*settings)
        config = await project.run("env -u PORT docker compose config --format json")
        service = json.loads(config)["services"]["gofish"]
        return service["ports"][0].get("host_ip"), service["environment"]["GOFISH_TRUSTED_PROXIES"]

    require(await exposure() == (None, ""), "with nothing set, no proxy is trusted")
    address, proxies = await exposure("HTTPS_DOMAIN=localhost")
    require(address == "127.0.0.1" and proxies, "with a domain, only Caddy is public")
    own = await exposure("PORT=127.0.0.1:8000", "GOFISH_TRUSTED_PROXIES=172.18.0.1")
    require(own == ("127.0.0.1", "172.18.0.1"), "the settings for another proxy are kept")


async def start(project: Project) -> None:
    async def is_healthy() -> bool:
        return await project.inspect("gofish", "State.Health.Status") == "healthy"

    url = project.machine.url()
    await project.run(START)
    await wait_until_ready(url)
    await wait_for(is_healthy)
    print("  ok: the health check passes")
    inside = "docker compose exec gofish"
    require(await project.run(f"{inside} {OWNER_OF_THE_SERVER}") == USER, "it does not run as root")
    *_, errors = await project.attempt(f"{inside} touch /tmp/file")
    require("Read-only file system" in errors, "its root is read-only")
    ticket = await open_table(url, seats=3)
    for verb, status in (("stop", "0"), ("kill", "137")):
        seen = await play_a_turn(url, ticket)
        await project.run(f"docker compose {verb} gofish")
        exited_with = await project.inspect("gofish", "State.ExitCode")
        require(exited_with == status, f"`{verb}` ends it with status {status}")
        await project.run(START)
        await wait_until_ready(url)
        require(await look(url, ticket) == seen, "the game is as it was")
    await play_to_the_end(url, ticket)


async def restore(project: Project) -> None:
    url = project.machine.url()
    await project.run(START)
    await wait_until_ready(url)
    ticket = await open_table(url, seats=3)
    backed_up = await play_a_turn(url, ticket)
    await project.run(BACK_UP)
    later = await play_a_turn(url, ticket)

    await project.run("mv copy.db whole.db; head -c 5000 whole.db > copy.db")
    await project.run(RESTORE)
    await wait_until_ready(url)
    require(await look(url, ticket) == later, "a copy cut short changes nothing")

    await project.run("mv whole.db copy.db")
    await project.run(RESTORE)
    await wait_until_ready(url)
    require(await look(url, ticket) == backed_up != later, "a whole copy brings its game back")
    await play_to_the_end(url, ticket)


async def upgrade(project: Project) -> None:
    url = project.machine.url()
    await project.check_out(archive_of_release())
    await project.run(UPGRADE)
    await wait_until_ready(url)
    old_image = await project.inspect("gofish", "Image")
    ticket = await open_table(url, seats=3)
    seen = await play_a_turn(url, ticket)
    await project.run(BACK_UP)
    await project.check_out(archive_of_checkout())
    await project.run(UPGRADE)
    await wait_until_ready(url)
    require(await project.inspect("gofish", "Image") != old_image, "a new image is running")
    require(await look(url, ticket) == seen, f"the game begun on {RELEASE} is as it was")
    await play_to_the_end(url, ticket)
    await project.run(RESTORE)
    await wait_until_ready(url)
    require(await look(url, ticket) == seen, f"the back-up made by {RELEASE} can be restored")


async def https(project: Project) -> None:
    read_authority = f"docker compose exec caddy cat {CADDYS_AUTHORITY}"

    async def has_authority() -> bool:
        return (await project.attempt(read_authority))[0] == 0

    url = f"https://localhost:{project.machine.ports[HTTPS_PORT]}"
    await project.run(START_HTTPS)
    await wait_for(has_authority)
    trust = ssl.create_default_context(cadata=await project.run(read_authority))
    async with httpx.AsyncClient(verify=trust, trust_env=False, timeout=PATIENCE_SECONDS) as http:
        await wait_until_ready(url, http)
        page = await http.get(url)
        require(f'content="{url}/assets/' in page.text, "the server believes Caddy about HTTPS")
        ticket = (await http.post(f"{url}/api/tables", json={"pace": "instant"})).json()
    await play_to_the_end(url, ticket, ssl=trust)


async def cluster(project: Project) -> None:
    async def all_have_started() -> bool:
        return (await project.run("docker compose logs server")).count("Go Fish is at") >= 3

    async def all_play_on() -> None:
        goals = [(witness, witness.last["seq"] + 20) for witness in witnesses]

        async def reached() -> bool:
            return all(witness.last["seq"] >= goal for witness, goal in goals)

        await wait_for(reached)

    url = project.machine.url(CLUSTER_PORT)
    await project.configure("GOFISH_RATE_LIMITS=off")
    await project.run(START_CLUSTER)
    await wait_until_ready(url)
    await wait_for(all_have_started)
    witnesses, tally = await seat_witnesses(url, tables=4, people=2, seats=3)
    for witness in witnesses:
        await witness.enter(url)
    async with asyncio.TaskGroup() as group:
        players = [group.create_task(keep_playing(witness, url)) for witness in witnesses]
        await all_play_on()
        tally["reconnections"] = 0
        await project.run("docker kill $(docker compose ps --quiet server | head -n 1)")
        await all_play_on()
        for player in players:
            player.cancel()
    await asyncio.gather(*(witness.client.close() for witness in witnesses))
    require(tally["reconnections"], f"killing a server cut {tally['reconnections']} sockets")
    print(f"  ok: all played on, and no ask was lost, of {tally['asks seen']} sightings")


async def hosted(project: Project) -> None:
    url = project.machine.url()
    # Docker gives an empty volume the owner that the image has for it.
    give_to_root = "sh -c 'chown 0:0 /data && mkdir /data/lost+found'"
    await project.run(f"docker compose run --rm --user 0 --cap-add CHOWN gofish {give_to_root}")
    status, _, errors = await project.attempt("docker compose run --rm gofish")
    refused = status and f"user {USER} may not write /data" in errors
    require(refused, "the usual image says why it cannot use a volume that root owns")

    compose = "docker compose --file hosted.yaml"
    await project.run("cat > hosted.yaml", HOSTED.encode())
    try:
        await project.run(f"{compose} up -d --build")
        await wait_until_ready(url)
        owner = await project.run(f"{compose} exec hosted {OWNER_OF_THE_SERVER}")
        require(owner == USER, "the hosted image starts on that volume, and gives up being root")
        await play_to_the_end(url, await open_table(url))
        copies = await project.run(f"{compose} exec hosted ls /data/backups")
        require(".db" in copies, "it has made a scheduled back-up")
        await project.run(f"{compose} stop")
        status_of = f"{compose} ps --all --format '{{{{.ExitCode}}}}' hosted"
        require(await project.run(status_of) == "0", "`stop` ends it with status 0")
    finally:
        await project.run(f"{compose} down --rmi local")
