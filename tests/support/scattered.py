"""One table whose friends are each on a server of their own."""

import asyncio

from tests.support.client import Client, open_table, take_seat


async def scatter(servers, host=None, **options):
    """A friend on each server, and a computer, in a game that has begun."""
    host = host or await open_table(servers[0].url, **{"mode": "friends", "seats": 4} | options)
    tickets = [host, *[await take_seat(server.url, host["code"]) for server in servers[1:]]]
    clients = [
        await Client.enter(s.url, ticket) for s, ticket in zip(servers, tickets, strict=True)
    ]
    await clients[0].send(type="start")
    for client in clients:
        await client.until(
            lambda view: view["game"] and not any("away" in s for s in view["seats"])
        )
    return tickets, clients


def asks_of(client):
    return [event for event in client.events if event["type"] == "ask"]


async def finish_together(clients):
    views = await asyncio.gather(*(client.play() for client in clients))
    for client, view in zip(clients, views, strict=True):
        assert asks_of(client) == asks_of(clients[0])
        assert len(asks_of(client)) == view["move"]
