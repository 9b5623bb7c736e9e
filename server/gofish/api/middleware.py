"""Stands before every HTTP route: waits its turn, bounds the body, adds the security headers."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gofish.api.context import Context
from gofish.api.errors import refusal_response
from gofish.api.limits import address_of, too_long
from gofish.assets import redirects
from gofish.net.http import CONNECTION, HttpConnection, to_origin_form
from gofish.protocol.inbound import check_depth
from gofish.table.refusal import Refusal

# `default-src 'none'` would stop Firefox from using the SVG sprite sheets.
_POLICY = (
    b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
    b"frame-src 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_PLAIN_HOST = re.compile(rb"[\w.-]{1,253}(:\d{1,5})?")
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
_PAGE_HEADERS = [
    (b"x-frame-options", b"DENY"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=(), payment=()"),
]
# Scripts and sheets run under their page's policy, and the long one would add 3 KB to a first game.
_PARTS_OF_A_PAGE = ("text/javascript", "text/css")
_SHORT_POLICY = b"default-src 'self'; frame-ancestors 'none'"
_HTTPS_HEADERS = [
    (b"strict-transport-security", b"max-age=31536000"),
    (b"cross-origin-opener-policy", b"same-origin"),
]


class Middleware:
    def __init__(self, app: ASGIApp, context: Context) -> None:
        self.app = app
        self.context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        limits, connection = self.context.limits, scope["state"][CONNECTION]
        to_origin_form(scope)
        try:
            with connection.serving():
                await limits.scheduler["http", address_of(scope)].wait(limits.REQUEST_SECONDS)
                await self._serve(connection, scope, receive, send)
        finally:
            # The connection holds the scope, and a cycle would wait for a full collection.
            del scope["state"][CONNECTION]

    async def _serve(
        self, connection: HttpConnection, scope: Scope, receive: Receive, send: Send
    ) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                connection.answering()
                message["headers"] = [*message["headers"], *self._headers_for(scope, message)]
            await send(message)

        try:
            unread = [await self._read_body(connection, scope, receive)]
        except Refusal as refusal:
            response = refusal_response(self.context, refusal)
            if "expect" in Headers(scope=scope):
                # Its body may never come, and the next request would be taken for it.
                response.headers["connection"] = "close"
            await response(scope, receive, send_with_headers)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if unread[0]["type"] == "http.request":
            app = redirects.redirect(scope, self.context.settings.root_path) or self.app
            await app(scope, receive_again, send_with_headers)

    def _headers_for(self, scope: Scope, start: Message) -> list[tuple[bytes, bytes]]:
        given, headers = Headers(raw=start["headers"]), [*_HEADERS]
        if given.get("content-type", "").startswith(_PARTS_OF_A_PAGE):
            headers.append((b"content-security-policy", _SHORT_POLICY))
        else:
            headers += *_PAGE_HEADERS, (b"content-security-policy", self._policy(scope))
        if scope["scheme"] == "https":
            headers += _HTTPS_HEADERS
        if "cache-control" not in given:
            headers.append((b"cache-control", b"no-store"))
        return headers

    def _policy(self, scope: Scope) -> bytes:
        """Safari before 16 does not let 'self' cover a WebSocket, so the site is named too."""
        asked_for = next((value for name, value in scope["headers"] if name == b"host"), b"")
        hosts = dict.fromkeys(
            [asked_for, urlsplit(self.context.settings.public_url).netloc.encode()]
        )
        sockets = (b" ws://%b wss://%b" % (h, h) for h in hosts if _PLAIN_HOST.fullmatch(h))
        return _POLICY + b"".join(sockets)

    async def _read_body(
        self, connection: HttpConnection, scope: Scope, receive: Receive
    ) -> Message:
        """The whole body as one message, or the disconnect that cut it short."""
        settings, limits, address = self.context.settings, self.context.limits, address_of(scope)
        usual, most = settings.max_body_bytes, settings.max_body_bytes + settings.max_pack_bytes
        # Before the first `receive`, which would send 100 Continue.
        if int(Headers(scope=scope).get("content-length", 0)) > most:
            raise Refusal("too_large", too_long("A body", usual, settings))
        body, has_more = b"", True
        with connection.receiving():
            while has_more and len(body) <= most:
                message = await receive()
                if message["type"] != "http.request":
                    return message
                body, has_more = body + message["body"], message["more_body"]
        text = body.decode(errors="replace")
        if not limits.fits(text, usual):
            raise Refusal("too_large", too_long("A body", usual, settings))
        if len(body) > usual:
            await limits.scheduler["http", address].wait(len(body) * limits.SECONDS_PER_BYTE)
        check_depth(text, settings.max_json_depth)
        return {"type": "http.request", "body": body}
