"""The sockets on which the server listens, and room for those that it accepts."""

import errno
import os
import socket
import sys
from contextlib import suppress

from gofish.config.settings import WrongSetting

# macOS says that there is no hard limit, but its manual allows only this, its OPEN_MAX.
_FILES_IF_UNLIMITED = 10_240


def listen(host: str, port: int) -> list[socket.socket]:
    try:
        listeners = [_listener(host, port)]
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise WrongSetting(f"port {port} is in use; choose another with --port") from None
        reason = os.strerror(number) if number > 0 else "no such host"
        raise WrongSetting(f"cannot listen on --host {host!r} --port {port}: {reason}") from None
    if host == "::":
        # A socket of its own, or IPv4 peers would come as ::ffff:10.0.0.1 and match no proxy.
        # Whoever has given that port to another program still gets IPv6.
        with suppress(OSError):
            listeners.append(_listener("0.0.0.0", listeners[0].getsockname()[1]))
    return listeners


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. Without uvloop nothing else sets it, and each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def allow_many_sockets() -> None:
    """The usual soft limit of 1024 open files would run out long before max_sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, _FILES_IF_UNLIMITED) if hard == resource.RLIM_INFINITY else hard
        # A server that is refused can still serve fewer.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
