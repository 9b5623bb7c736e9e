"""A socket client that knows only the documented interface."""

import asyncio
import json

import httpx
from websockets.asyncio.client import connect

WAIT_SECONDS = 20

http = httpx.AsyncClient(
    trust_env=False, timeout=WAIT_SECONDS, limits=httpx.Limits(max_keepalive_connections=0)
)


async def post(url, path, body=None, **options):
    return await http.post(f"{url}/api/tables{path}", json=body or {}, **options)


async def open_table(url, **body):
    response = await post(url, "", {"pace": "instant"} | body)
    assert response.status_code == 201, response.text
    return response.json()


async def take_seat(url, code, name=""):
    response = await post(url, f"/{code}/seats", {"name": name})
    assert response.status_code == 201, response.text
    return response.json()


def error_of(response):
    return response.status_code, response.json()["error"]["code"]


def some_ask(view):
    """The step awaited, or a legal ask. It varies with the move, so games do not go in circles."""
    if waiting := view.get("waiting"):
        place = {"place": view["move"] * 5 % view["pile"]} if waiting["for"] == "draw" else {}
        return {"type": waiting["for"], "move": view["move"], **place}
    targets = [i for i, seat in enumerate(view["seats"]) if seat["cards"] and i != view["you"]]
    move = view["move"]
    card = view["hand"][move * 7 % len(view["hand"])]
    target = targets[move // 3 % len(targets)]
    return {"type": "ask", "move": move, "rank": card[:-1], "target": target}


def is_my_turn(view):
    to_act = view["waiting"]["seat"] if "waiting" in view else view["turn"]
    return to_act is not None and to_act == view["you"]


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.states = []

    @classmethod
    async def connect(cls, url, code, **options):
        return cls(
            await connect(f"{url.replace('http', 'ws', 1)}/ws/{code}", proxy=None, **options)
        )

    @classmethod
    async def enter(cls, url, ticket, **options):
        """Connect, say hello and take the snapshot. A ticket without a token watches."""
        client = await cls.connect(url, ticket["code"], **options)
        await client.send(type="hello", token=ticket.get("token"), name=ticket.get("name", ""))
        first = await client.receive()
        assert first.get("snapshot") or first["type"] == "class", first
        return client

    @property
    def view(self):
        return self.states[-1]["view"]

    @property
    def seq(self):
        return self.states[-1]["seq"]

    @property
    def events(self):
        return [event for state in self.states for event in state["events"]]

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def receive(self):
        async with asyncio.timeout(WAIT_SECONDS):
            message = json.loads(await self.socket.recv())
        if message["type"] in ("state", "class"):
            self.states.append(message)
        return message

    async def until(self, wanted):
        while not wanted(self.view):
            message = await self.receive()
            assert message["type"] != "error", message
        return self.view

    async def error(self):
        while (message := await self.receive())["type"] != "error":
            pass
        assert message["message"]
        return message["code"]

    async def sync(self):
        """Wait until all that was sent has been handled. Returns the error codes meanwhile."""
        await self.send(type="ping")
        errors = []
        while (message := await self.receive())["type"] != "pong":
            if message["type"] == "error":
                errors.append(message["code"])
        return errors

    async def ask(self):
        before = self.view["move"], self.view.get("waiting")
        await self.send(**some_ask(self.view))
        await self.until(lambda view: (view["move"], view.get("waiting")) != before)

    async def play(self, until=lambda view: view["phase"] == "over"):
        while not until(await self.until(lambda view: until(view) or is_my_turn(view))):
            await self.ask()
        return self.view

    async def closed(self):
        async with asyncio.timeout(WAIT_SECONDS):
            await self.socket.wait_closed()
        return self.socket.close_code

    async def close(self):
        await self.socket.close()


async def seat_friends(url, people, start=True, **body):
    """A friends table with everyone connected. Returns their tickets and clients."""
    tickets = [await open_table(url, **{"mode": "friends", "seats": people} | body)]
    tickets += [await take_seat(url, tickets[0]["code"]) for _ in range(people - 1)]
    clients = [await Client.enter(url, ticket) for ticket in tickets]
    if start:
        await clients[0].send(type="start")
        for client in clients:
            await client.until(lambda view: view["phase"] == "playing")
    return tickets, clients


async def eventually(check, seconds=WAIT_SECONDS, pause=0.05):
    """Poll an async check until it holds, for what no message announces."""
    async with asyncio.timeout(seconds):
        while not (outcome := await check()):  # noqa: ASYNC110
            await asyncio.sleep(pause)
    return outcome
