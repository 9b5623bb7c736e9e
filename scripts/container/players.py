"""Players for the steps, who are patient enough for an emulated machine."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import httpx
from websockets.exceptions import WebSocketException

from tests.support import client
from tests.support.client import Client

PATIENCE_SECONDS = 300
client.WAIT_SECONDS = client.http.timeout = PATIENCE_SECONDS


def require(holds: object, claim: str) -> None:
    if not holds:
        raise AssertionError(f"it is not so that {claim}")
    print(f"  ok: {claim}", flush=True)


async def wait_for(check: Callable[[], Awaitable[object]]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await check():  # noqa: ASYNC110
            await asyncio.sleep(1)


async def wait_until_ready(url: str, http: httpx.AsyncClient = client.http) -> None:
    async def is_ready() -> bool:
        with suppress(httpx.TransportError):
            return (await http.get(f"{url}/readyz")).is_success
        return False

    await wait_for(is_ready)


async def play_a_turn(url: str, ticket: dict[str, Any]) -> dict[str, Any]:
    """Returns where the game then stands."""
    me = await Client.enter(url, ticket)
    await me.until(client.is_my_turn)
    await me.ask()
    await me.until(client.is_my_turn)
    await me.close()
    return _position(me.view)


async def look(url: str, ticket: dict[str, Any]) -> dict[str, Any]:
    me = await Client.enter(url, ticket)
    await me.close()
    return _position(me.view)


async def play_to_the_end(url: str, ticket: dict[str, Any], **options: Any) -> None:
    me = await Client.enter(url, ticket, **options)
    scheme = url.split(":")[0].replace("http", "ws")
    require((await me.play())["result"], f"a game is played to its result over {scheme}://")
    await me.close()


async def keep_playing(witness: Any, url: str) -> None:
    """Reconnects whenever the socket is lost, as the page does."""
    while True:
        await witness.play()
        witness.tally["reconnections"] += 1
        while True:
            with suppress(WebSocketException, OSError):
                await witness.enter(url)
                break
            await asyncio.sleep(1)


def _position(view: dict[str, Any]) -> dict[str, Any]:
    cards = [seat["cards"] for seat in view["seats"]]
    return {key: view[key] for key in ("game", "move", "turn", "hand", "pile")} | {"cards": cards}
