"""Seats a `Player` at a table on a server."""

import asyncio
import json
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from gofish.computers.memory import Memory
from gofish.computers.player import PlayerMaker, as_ask, tell
from gofish.engine.pack import sets_in
from gofish.engine.rules import RULE_NAMES, Rules
from gofish.protocol.outbound import State, View

_RETRY_SECONDS = 0.5
_HTTP_SECONDS = 20
# The table moved on, or was paused, while an ask was on its way. A new state follows.
_OVERTAKEN = ("stale_move", "not_allowed")
_PASSING = ("rate_limited", "unavailable", "server_full")


class Refused(Exception):
    """The server said no. `code` is one of the error codes in docs/interface.md."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code


class Ticket(NamedTuple):
    server: str
    code: str
    token: str

    @property
    def invite(self) -> str:
        return f"{self.server}/t/{self.code}"


async def open_table(server: str, **fields: Any) -> Ticket:
    """Open a table and take seat 0. The fields are those of POST /api/tables."""
    return await _post(server.rstrip("/"), "", fields)


async def take_seat(invite: str, name: str = "") -> Ticket:
    """Sit down at the table that an invite link leads to."""
    server, _, code = invite.split("?")[0].rstrip("/").rpartition("/t/")
    if not server:
        raise ValueError(f"An invite link ends in /t/CODE, and this does not: {invite}")
    return await _post(server, f"/{code}/seats", {"name": name})


async def play(ticket: Ticket, player: PlayerMaker, games: int = 1) -> list[View]:
    """Play until this seat has finished `games` games, and return the last view of each.

    It reconnects when the connection drops, agrees to rematches, and as host deals once no
    seat is open.
    """
    seat = _Seat(player, games)
    address = f"ws{ticket.server.removeprefix('http')}/ws/{ticket.code}"
    # A snapshot has the whole game so far, which can be megabytes.
    async for socket in connect(address, max_size=None, ping_timeout=None):
        try:
            await socket.send(json.dumps({"type": "hello", "token": ticket.token}))
            await seat.play_on(socket)
            await socket.close()
            break
        except ConnectionClosed:
            await asyncio.sleep(_RETRY_SECONDS)
    return list(seat.finished.values())


class _Seat:
    def __init__(self, make_player: PlayerMaker, games: int) -> None:
        self.finished: dict[str | None, View] = {}
        self._make_player = make_player
        self._games = games

    async def play_on(self, socket: ClientConnection) -> None:
        view: View | None = None
        answered = None
        while len(self.finished) < self._games:
            message = json.loads(await socket.recv())
            if message["type"] == "state":
                view = self._follow(message)
            elif message["type"] != "error" or message["code"] in _OVERTAKEN:
                continue
            elif message["code"] in _PASSING:
                await asyncio.sleep(_RETRY_SECONDS)
                answered = None
            else:
                raise Refused(message["code"], message["message"])
            if not view or len(self.finished) == self._games:
                continue
            # Comings and goings repeat a position, and it needs only one answer.
            position = view["game"], view["move"], view["paused"]
            if position != answered and (answer := self._answer(view)):
                answered = position
                await socket.send(json.dumps(answer))
            elif view["paused"]:
                answered = None

    def _follow(self, state: State) -> View:
        view = state["view"]
        if view["you"] is None or view["phase"] == "lobby":
            return view
        events = [
            event
            for event in state["events"]
            if event["type"] != "say" and event["type"] != "knock"
        ]
        if events and events[0]["type"] == "deal":
            self._player = self._make_player()
            self._memory = Memory(view["you"], len(view["seats"]), *_rules_and_sets(view))
        tell(self._player, self._memory, events)
        if view["result"]:
            self.finished[view["game"]] = view
        return view

    def _answer(self, view: View) -> dict[str, object] | None:
        if view["phase"] == "over":
            return {"type": "rematch"}
        if view["phase"] == "lobby":
            is_full = all(seat["kind"] != "open" for seat in view["seats"])
            return {"type": "start"} if view["hosting"] and is_full else None
        if view["turn"] != view["you"] or view["paused"] or "waiting" in view:
            return None
        ask = as_ask(self._player.choose(self._memory))
        wanted = {"rank": ask.rank, "suit": ask.suit} if ask.suit else {"rank": ask.rank}
        return {"type": "ask", "move": view["move"], "target": ask.target, **wanted}


def _rules_and_sets(view: Any) -> tuple[Rules, int]:
    options = view["options"]
    sent, sets = options["rules"], options["pack"]["sets"]
    if view["result"]:
        # The options may be those of the next game by now.
        sent, sets = view["played_rules"], sets_in(view["deck"])
    return Rules(**{name: sent[name] for name in RULE_NAMES}), sets


async def _post(server: str, path: str, body: dict[str, Any]) -> Ticket:
    def post() -> Any:
        headers = {"content-type": "application/json"}
        request = Request(f"{server}/api/tables{path}", json.dumps(body).encode(), headers)
        try:
            with urlopen(request, timeout=_HTTP_SECONDS) as response:
                return json.load(response)
        except HTTPError as error:
            if error.headers.get_content_type() != "application/json":
                raise
            problem = json.load(error)["error"]
            raise Refused(problem["code"], problem["message"]) from None

    answer = await asyncio.to_thread(post)
    return Ticket(server, answer["code"], answer["token"])
