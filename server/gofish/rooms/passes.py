"""A pass stands for a seat's token for a few minutes, so that the token stays out of links."""

import secrets
import time

import orjson

from gofish.rooms import keys
from gofish.rooms.failures import refusing_if_down
from gofish.rooms.services import Services

SECONDS = 300


async def issue(code: str, token_hash: str, services: Services) -> str:
    secret = secrets.token_urlsafe(16)
    # The store may keep it a little longer than it is asked to.
    body = orjson.dumps({"format": 1, "token_hash": token_hash, "until": time.time() + SECONDS})
    with refusing_if_down():
        await services.store.append(_key(code, secret), 0, body, SECONDS)
    return secret


async def token_hash_of(code: str, secret: str, services: Services) -> str | None:
    with refusing_if_down():
        bodies = await services.store.read(_key(code, secret))
    found = orjson.loads(bodies[0]) if bodies else {}
    is_good = found.get("format") == 1 and time.time() < found["until"]
    return found["token_hash"] if is_good else None


def _key(code: str, secret: str) -> str:
    return f"pass:{code}:{keys.hash_token(secret)[:32]}"
