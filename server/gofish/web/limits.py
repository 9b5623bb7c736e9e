"""What one address, and everyone together, may ask of this process."""

import ipaddress
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.types import Scope

from gofish.allowance import Allowance
from gofish.settings import HOUR, Settings
from gofish.table.refusal import Refusal

_WRONG_GUESSES = ("no_such_table", "bad_token", "bad_passphrase")
_MESSAGE_BURST_SECONDS = 4


def address_of(scope: Scope) -> str:
    """The client's address. One IPv6 customer has a whole /64, so that counts as one."""
    host = str((scope.get("client") or [""])[0])
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


def _per(count: int, seconds: float) -> Allowance:
    return Allowance(burst=count, per_second=count / seconds)


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.sockets = 0
        self._settings = settings
        self._sockets_of: Counter[str] = Counter()
        self._requests = _per(settings.requests_per_address_per_minute, 60)
        self._tables_of = _per(settings.tables_per_address_per_hour, HOUR)
        self._tables = _per(settings.tables_per_hour, HOUR)
        self._guesses = _per(settings.wrong_guesses_per_address_per_hour, HOUR)
        burst = settings.messages_per_second * _MESSAGE_BURST_SECONDS
        self._messages = _per(burst, _MESSAGE_BURST_SECONDS)

    def count_request(self, address: str) -> None:
        self._take(self._requests, address, "Too many requests from your network. Wait a minute.")

    def count_message(self, socket: str) -> None:
        self._take(self._messages, socket, "Too many messages. Slow down.")

    def count_table(self, address: str) -> None:
        self._take(self._tables_of, address, "Too many new tables from your network. Try later.")
        self._take(self._tables, None, "This server is opening too many tables. Try later.")

    def check_name(self, name: str) -> None:
        longest = self._settings.max_name_length
        if len(name.strip()) > longest:
            raise Refusal("bad_message", f"name: at most {longest} characters")

    def check_passphrase(self, address: str, given: str) -> None:
        if expected := self._settings.passphrase.get_secret_value():
            with self.guessing(address):
                if not secrets.compare_digest(given.encode(), expected.encode()):
                    raise Refusal("bad_passphrase", "Opening a table here needs the passphrase.")

    @contextmanager
    def guessing(self, address: str, *, with_token: bool = False) -> Iterator[None]:
        """Count a wrong code, token or passphrase in the block against the address.

        A right token always gets in, so one guesser cannot lock a classroom out of its
        games. Past the limit every other answer is the same, and tells a guesser nothing.
        """
        too_many = "Too many wrong codes from your network. Try again in a few minutes."
        spent = self._settings.rate_limits and self._guesses.is_spent(address, time.monotonic())
        if spent and not with_token:
            raise Refusal("rate_limited", too_many)
        try:
            yield
        except Refusal as refusal:
            if refusal.code in _WRONG_GUESSES:
                self._take(self._guesses, address, too_many)
            raise

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        settings = self._settings
        if self.sockets >= settings.max_sockets:
            raise Refusal("server_full", "This server has all the players it can hold. Try later.")
        if settings.rate_limits and self._sockets_of[address] >= settings.sockets_per_address:
            raise Refusal("rate_limited", "Too many connections from your network.")
        self.count_request(address)
        self.sockets += 1
        self._sockets_of[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets_of[address] -= 1
            if not self._sockets_of[address]:
                del self._sockets_of[address]

    def _take(self, allowance: Allowance, key: str | None, message: str) -> None:
        if self._settings.rate_limits and not allowance.take(key, time.monotonic()):
            raise Refusal("rate_limited", message)
