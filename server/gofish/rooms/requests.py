"""Remembers which request each Idempotency-Key was used for, so that it serves no other."""

from contextlib import suppress
from hashlib import sha256

import orjson

from gofish.rooms.failures import fate_unknown, refusing_if_down
from gofish.rooms.services import Services
from gofish.store.contract import Conflict
from gofish.table.refusal import Refusal


class KeyedRequest:
    """`token_hash` follows from the key. `request` is all that a repeat must have in common.

    It leaves out defaults, so that a repeat still matches after an upgrade has added a field.
    """

    def __init__(self, token_hash: str, request: object, services: Services) -> None:
        self._key = f"request:{token_hash[:32]}"
        digest = sha256(orjson.dumps(request)).hexdigest()
        self._body = orjson.dumps({"format": 1, "request": digest})
        self._services = services

    async def was_done(self) -> bool:
        """Refuses a key that was used for another request."""
        with refusing_if_down():
            found = await self._services.store.read(self._key)
        if found and found != [self._body]:
            raise Refusal("bad_message", "Idempotency-Key: it was used for another request")
        return bool(found)

    async def remember(self) -> None:
        keep_seconds = self._services.settings.lobby_expiry_seconds
        with refusing_if_down(fate_unknown), suppress(Conflict):
            await self._services.store.append(self._key, 0, self._body, keep_seconds)
            return
        await self.was_done()
