"""Believes what a trusted proxy says about its client, for requests and sockets alike."""

import ipaddress
import logging
from typing import Any

from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from gofish.config.settings import Settings

log = logging.getLogger(__name__)

_FORWARDED_FOR = b"x-forwarded-for"


class ProxyHeaders:
    def __init__(self, app: Any, settings: Settings) -> None:
        self._app: Any = ProxyHeadersMiddleware(app, settings.trusted_proxies)
        self._settings = settings
        self._address_header = settings.client_address_header.lower().encode()
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("client"):
            self._warn_of_unlisted_proxy(scope)
            if self._address_header != _FORWARDED_FOR:
                self._put_address_in_forwarded_for(scope)
        await self._app(scope, receive, send)

    def _put_address_in_forwarded_for(self, scope: Scope) -> None:
        """That is the only header in which uvicorn looks for it."""
        scope["headers"] = [
            (_FORWARDED_FOR if name == self._address_header else name, value)
            for name, value in scope["headers"]
            if name != _FORWARDED_FOR
        ]

    def _warn_of_unlisted_proxy(self, scope: Scope) -> None:
        forwarding = (_FORWARDED_FOR, self._address_header)
        if self._has_warned or not any(name in forwarding for name, _ in scope["headers"]):
            return
        peer = scope["client"][0]
        # Not `is_private`, which leaves out 100.64.0.0/10, where some platforms' proxies are.
        if not (ipaddress.ip_address(peer).is_global or self._settings.trusts(peer)):
            self._has_warned = True
            log.warning(
                "%s forwards its visitors' addresses, but is not in GOFISH_TRUSTED_PROXIES, so "
                "they all share one address's limits. If it is your proxy, add it there.",
                peer,
            )
