"""Answers the request that opens a WebSocket."""

from typing import Any
from urllib.parse import unquote

import h11
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from gofish.process.gc_tuning import drop_tracebacks

_HANDSHAKE = (b"connection", b"upgrade", b"sec-websocket-key", b"sec-websocket-version")


def answer(protocol: ServerProtocol, head: bytes) -> tuple[Response, dict[str, Any]]:
    """The response, and the request as part of an ASGI scope.

    websockets is shown only what it needs: its own parser refuses a cookie that a page allows.
    """
    parser = h11.Connection(h11.SERVER)
    parser.receive_data(head)
    try:
        request = parser.next_event()
    except h11.RemoteProtocolError:
        return protocol.reject(400, "That is not an HTTP/1.1 request.\n"), {}
    assert isinstance(request, h11.Request)
    path = unquote(request.target.partition(b"?")[0])
    headers = Headers(
        (name.decode(), value.decode("ascii", "backslashreplace"))
        for name, value in request.headers
        if name in _HANDSHAKE and value.decode("latin-1").isprintable()
    )
    response = protocol.accept(Request(path, headers, request.method.decode()))
    drop_tracebacks(protocol.handshake_exc)
    return response, {"type": "websocket", "path": path, "headers": list(request.headers)}
