"""The load generator: tables that play legal games over real sockets, on loopback only."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

import orjson
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

LOOPBACK = "127.0.0.1"
_SETTLE_SECONDS = 60


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    """From sending an ask until the last socket of its table has heard of it."""
    errors: int = 0


class Seat(WSListener):
    """A socket that keeps only its latest frame, unparsed."""

    def __init__(self, on_frame: Callable[["Seat"], None]) -> None:
        super().__init__()
        self.frame = b""
        self.on_frame = on_frame
        self.is_lost = False

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.frame = frame.get_payload_as_bytes()
            self.on_frame(self)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.is_lost = True

    def send(self, message: dict[str, Any]) -> None:
        self.transport.send(WSMsgType.TEXT, orjson.dumps(message))

    @property
    def view(self) -> Any:
        return orjson.loads(self.frame)["view"]


async def connect(
    port: int, code: str, on_frame: Callable[[Seat], None], source: str = LOOPBACK
) -> Seat:
    seat = Seat(on_frame)
    await ws_connect(
        lambda: seat,
        f"ws://127.0.0.1:{port}/ws/{code}",
        websocket_handshake_timeout=60,
        local_addr=(source, 0),
    )
    return seat


async def post(port: int, path: str, body: dict[str, Any], source: str = LOOPBACK) -> Any:
    """By hand, since a general client would cost this process more than a game costs the server."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port, local_addr=(source, 0))
    content = orjson.dumps(body)
    head = f"POST /api/{path} HTTP/1.0\r\nContent-Type: application/json\r\n"
    writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
    answer = await reader.read()
    writer.close()
    return orjson.loads(answer.partition(b"\r\n\r\n")[2])


def random_ask(view: Any, rng: Random) -> dict[str, Any]:
    targets = [i for i, seat in enumerate(view["seats"]) if seat["cards"] and i != view["you"]]
    rank = rng.choice(view["hand"])[:-1]
    return {"type": "ask", "move": view["move"], "rank": rank, "target": rng.choice(targets)}


class Table:
    """Four people. One message is under way at a time, and waits for all four answers."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.seats: list[Seat] = []
        self.tally = Tally()
        self._unheard = 0
        self._sent_at: float | None = None
        self._asks_left = 0.0
        self._until = 0.0
        self._pause = 0.0
        self._done: asyncio.Future[None] | None = None

    async def sit(self, ports: Sequence[int]) -> None:
        """Each player's socket goes to the next port in turn."""
        host = await post(ports[0], "tables", {"mode": "friends", "seats": 4})
        guests = [await post(ports[0], f"tables/{host['code']}/seats", {}) for _ in range(3)]
        for index, ticket in enumerate([host, *guests]):
            self.seats.append(await connect(ports[index % len(ports)], host["code"], self._hear))
            self.seats[-1].send({"type": "hello", "token": ticket["token"]})
        async with asyncio.timeout(_SETTLE_SECONDS):
            while not all(seat.frame and b'"away"' not in seat.frame for seat in self.seats):  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    async def play(self, tally: Tally, *, seconds: float, pause: float, asks: float) -> None:
        """Until the time or the asks run out. `pause` is the mean wait before each ask."""
        self.tally, self._pause, self._asks_left = tally, pause, asks
        self._until = time.perf_counter() + seconds
        self._done = asyncio.get_running_loop().create_future()
        self._act_after(self.rng.uniform(0, pause))
        await self._done
        tally.errors += sum(seat.is_lost for seat in self.seats)

    def next_message(self) -> tuple[Seat, dict[str, Any]]:
        turn = self.seats[0].view["turn"]
        if turn is None:
            return self.seats[0], {"type": "start"}
        return self.seats[turn], random_ask(self.seats[turn].view, self.rng)

    def _act_after(self, wait: float) -> None:
        assert self._done
        if self._asks_left <= 0 or time.perf_counter() + wait > self._until:
            self._done.set_result(None)
        elif wait:
            asyncio.get_running_loop().call_later(wait, self._act)
        else:
            self._act()

    def _act(self) -> None:
        seat, message = self.next_message()
        self._unheard = len(self.seats)
        self._sent_at = time.perf_counter() if message["type"] == "ask" else None
        seat.send(message)

    def _hear(self, seat: Seat) -> None:
        if seat.frame.startswith(b'{"type":"error"'):
            self.tally.errors += 1
        self._unheard -= 1
        if self._unheard == 0:
            if self._sent_at is not None:
                self.tally.latencies.append(time.perf_counter() - self._sent_at)
                self._asks_left -= 1
            self._act_after(self._pause * self.rng.uniform(0.5, 1.5))


class FloorTable(Table):
    """Does the same work on the relay's one frame as a real table does on its frames."""

    async def sit(self, ports: Sequence[int]) -> None:
        code = f"{self.rng.getrandbits(64):x}"
        self.seats = [await connect(ports[0], code, self._hear) for _ in range(4)]

    def next_message(self) -> tuple[Seat, dict[str, Any]]:
        seat = self.rng.choice(self.seats)
        if not seat.frame:
            return seat, {"type": "start"}
        orjson.loads(seat.frame)
        return seat, random_ask(seat.view, self.rng)


class Soloist:
    """One person against computers, who answers each turn after `pause` seconds."""

    def __init__(self, rng: Random, pause: float, *, plays_again: bool) -> None:
        self._rng = rng
        self._pause = pause
        self._plays_again = plays_again
        self.computer_asks = 0
        self.finished = asyncio.get_running_loop().create_future()

    async def sit(self, port: int, **options: Any) -> None:
        ticket = await post(port, "tables", options)
        self.seat = await connect(port, ticket["code"], self._hear)
        self.seat.send({"type": "hello", "token": ticket["token"]})

    def show(self, visible: bool) -> None:
        self.seat.send({"type": "visible", "value": visible})

    def _hear(self, seat: Seat) -> None:
        self.computer_asks += b'"ask","seat":0' not in seat.frame and b'"ask"' in seat.frame
        if b'"turn":0,' in seat.frame:
            ask = random_ask(seat.view, self._rng)
            asyncio.get_running_loop().call_later(self._pause, seat.send, ask)
        elif b'"phase":"over"' in seat.frame and b'"rematch"' not in seat.frame:
            if self._plays_again:
                seat.send({"type": "rematch"})
            else:
                seat.transport.disconnect()
                self.finished.set_result(None)
