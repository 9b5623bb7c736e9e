import asyncio
import json
import re
import signal

import pytest
from prometheus_client.parser import text_string_to_metric_families

from gofish.process import lan
from tests.support.classes import gather_class
from tests.support.client import Client, error_of, eventually, http, open_table, seat_friends
from tests.support.server import GOFISH, fails_with


def test_a_port_in_use_gets_one_line(server):
    assert f"port {server.port} is in use" in fails_with("serve", "--port", str(server.port))


def test_a_store_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database at all")
    assert "notes.txt" in fails_with(
        "serve", "--port", "0", "--store", f"sqlite:///{tmp_path}/notes.txt"
    )


def test_the_home_network_comes_before_bridges_and_tunnels():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth1", "169.254.3.3"),
        ("eth0", "10.0.0.5"),
        ("wlan0", "192.168.1.20"),
    ]
    assert lan.likeliest_first(interfaces) == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


@pytest.mark.parametrize("real", ["en0", "Intel(R) Wi-Fi 6 AX201 160MHz", "br0"])
@pytest.mark.parametrize(
    "virtual",
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.2"),
        ("Hyper-V Virtual Ethernet Adapter #2", "192.168.112.2"),
        ("TAP-Windows Adapter V9", "10.0.0.2"),
        ("ZeroTier One", "192.168.191.7"),
        ("bridge100", "192.168.64.2"),
        ("vnic0", "10.211.55.2"),
        ("Ethernet 3", "192.168.56.1"),
    ],
)
def test_a_virtual_adapter_comes_last_under_windows_and_macos_names_too(real, virtual):
    assert lan.likeliest_first([virtual, (real, "10.9.0.23")]) == ["10.9.0.23", virtual[1]]


# The real command, on a machine whose one interface has a documentation address.
WITH_ONE_INTERFACE = """
import ifaddr
adapter = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.0.2.7", 24, "wlan0")])
ifaddr.get_adapters = lambda: [adapter]
from gofish.cli import main
main()
"""


async def test_lan_prints_an_address_and_a_qr_code_and_uses_it_in_invites(start_server):
    server = start_server(command=[GOFISH[0], "-c", WITH_ONE_INTERFACE], lan="on")
    address = f"http://192.0.2.7:{server.port}/"
    assert address in server.process.stdout.readline()
    assert "█" in server.process.stdout.readline()
    assert f'data-public-url="{address}"' in (await http.get(server.url)).text


@pytest.mark.parametrize("path", ["/", "/t/CCCCCC", "/healthz", "/missing", "/assets/0/js/main.js"])
async def test_every_answer_has_the_security_headers(url, path):
    headers = (await http.get(url + path)).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == (
        "nosniff",
        "no-referrer",
    )
    assert "server" not in headers


@pytest.mark.parametrize("path", ["/healthz", "/api/health", "/readyz"])
async def test_a_monitor_may_ask_with_head(url, path):
    head, get = await http.head(url + path), await http.get(url + path)
    assert (head.status_code, head.content, get.status_code) == (200, b"", 200)


@pytest.mark.parametrize("path", ["/metrics", "/docs", "/assets/0/%2e%2e/pyproject.toml"])
async def test_nothing_else_is_served(url, path):
    assert error_of(await http.get(url + path)) == (404, "not_found")


async def test_a_long_address_does_not_make_a_large_page(url):
    page = await http.get(url + "/a" * 10_000, headers={"accept": "text/html"})
    assert (page.status_code, page.text[:15]) == (404, "<!doctype html>")
    assert len(page.content) < 10_000


async def test_a_class_s_games_are_counted_as_started_and_as_finished(start_server):
    url = start_server(metrics="on").url
    _, teacher, pupils = await gather_class([url], 2)
    await teacher.send(type="start")
    for pupil in pupils:
        view = await pupil.lobby.until(lambda view: view["table"])
        pupil.table = await Client.enter(url, pupil.ticket | {"code": view["table"]})
    await asyncio.gather(*(pupil.table.play() for pupil in pupils))
    lines = (await http.get(f"{url}/metrics")).text.splitlines()
    assert {"gofish_games_started_total 1.0", "gofish_games_finished_total 1.0"} <= set(lines)


async def test_metrics_count_play_and_no_secret_reaches_them_the_log_or_the_file(start_server):
    server = start_server(metrics="on", log_level="debug")
    await seat_friends(server.url, 2)
    ticket = await open_table(server.url, name='"}\nforged')
    me = await Client.enter(server.url, ticket)
    await me.send(type="start")
    await me.error()
    await me.play()

    async def scrape():
        text = (await http.get(f"{server.url}/metrics")).text
        families = text_string_to_metric_families(text)
        found = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
        return found["gofish_event_loop_lag_seconds_count",] and (text, found)

    text, found = await eventually(scrape)
    assert (found["gofish_tables",], found["gofish_sockets",]) == (2, 3)
    assert (
        found["gofish_asks_total",]
        == found["gofish_ask_to_broadcast_seconds_count",]
        == me.view["move"]
    )
    assert found["gofish_refusals_total", "not_allowed"] == 1
    server.stop()
    assert [json.loads(line)["message"] for line in server.log.splitlines()] == ["Table opened"] * 2
    assert not re.search(rf"\b(10|[2-9AJQK])[SHDC]\b|{ticket['token']}", text + server.log)
    assert ticket["token"].encode() not in server.database.read_bytes()


async def test_the_policy_names_the_sites_socket_but_not_an_odd_host(url):
    async def policy(host):
        answer = await http.get(f"{url}/healthz", headers={"host": host})
        return answer.headers["content-security-policy"]

    assert (await policy("fish.test:81")).endswith("'self' ws://fish.test:81 wss://fish.test:81")
    assert (await policy("a; script-src *")).endswith("connect-src 'self'")


WITH_A_CHORE_THAT_DIES = """
import pathlib
from gofish.store.sqlite.store import SqliteStore
sweep = SqliteStore.sweep
async def sweep_or_die(*arguments):
    assert not pathlib.Path("die").exists()
    pathlib.Path("swept").touch()
    await sweep(*arguments)
SqliteStore.sweep = sweep_or_die
from gofish.cli import main
main()
"""


async def test_a_background_task_that_dies_is_logged_reported_and_restarted(start_server):
    command = [GOFISH[0], "-c", WITH_A_CHORE_THAT_DIES]
    server = start_server(command=command, lobby_expiry_seconds=0.4)

    async def readiness(status):
        answer = await http.get(f"{server.url}/readyz")
        return answer.status_code == status and answer.text

    (server.folder / "die").touch()
    assert "expiry" in await eventually(lambda: readiness(503))
    (server.folder / "swept").unlink(missing_ok=True)
    (server.folder / "die").unlink()
    await eventually(lambda: readiness(200))
    assert (server.folder / "swept").exists()
    logged = json.loads(server.log.splitlines()[0])
    assert (logged["task"], logged["fault"]) == ("expiry", "AssertionError")


async def test_a_suspended_server_gives_people_their_time_again(start_server):
    server = start_server()
    _, (host, _) = await seat_friends(server.url, 2, clock=4)
    server.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(4.5)
    server.process.send_signal(signal.SIGCONT)
    view = (await host.receive())["view"]
    assert (view["move"], view["countdown"]) == (0, {"kind": "clock", "seconds": 4})
