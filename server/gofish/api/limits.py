"""What one address, and everyone together, may ask of this process."""

import ipaddress
import secrets
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from math import inf

from starlette.types import Scope

from gofish.config.settings import HOUR, Settings
from gofish.net.scheduler import Scheduler
from gofish.net.token_bucket import TokenBucket
from gofish.protocol.inbound import ClientMessage
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal

_MESSAGE_BURST_SECONDS = 4
_PHRASE_BURST = 4
_SECONDS_BETWEEN_KNOCKS = 20
_BYTES_PER_CHANGE = 1024
_SLICE_SECONDS = 0.002
_WRONG_GUESSES = ("no_such_table", "bad_token")
_TOO_MANY_GUESSES = "Too many wrong codes from your network. Try again in a moment."
# Talk and changes have limits of their own.
# An ask is paid for with its deal. The other stored messages each undo one of these, or a join.
CHARGED = frozenset(
    ("say", "start", "rematch", "configure", "lock", "pause", "wait", "rename", "hands_on")
)


def address_of(scope: Scope) -> str:
    return network_of(str((scope.get("client") or [""])[0]))


def network_of(host: str) -> str:
    """One IPv6 customer has a whole /64, so that counts as one address."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


def too_long(what: str, usual: int, settings: Settings) -> str:
    return f"{what} may be {usual} bytes, and {settings.max_pack_bytes} more with a word list."


def _per(count: int, seconds: float) -> TokenBucket:
    return TokenBucket(burst=count, per_second=count / seconds)


def _count_down(counter: Counter[Hashable], key: Hashable) -> None:
    counter[key] -= 1
    if not counter[key]:
        del counter[key]


class Limits:
    REQUEST_SECONDS = 0.0005
    """What a request or a hello is taken to cost its run_queue."""
    LOAD_SECONDS = 0.004
    SECONDS_PER_BYTE = 1e-6
    """Of a long word list."""

    def __init__(self, settings: Settings) -> None:
        self.sockets = 0
        self.scheduler = Scheduler(_SLICE_SECONDS if settings.rate_limits else inf)
        self._settings = settings
        self._connections_of: Counter[Hashable] = Counter()
        self._sockets_of: Counter[Hashable] = Counter()
        self._seated: Counter[Hashable] = Counter()
        self._requests = _per(settings.requests_per_address_per_minute, 60)
        self._tables_of = _per(settings.tables_per_address_per_hour, HOUR)
        self._tables = _per(settings.tables_per_hour, HOUR)
        self._guesses = _per(settings.wrong_guesses_per_address_per_hour, HOUR)
        self._passphrases = _per(settings.wrong_guesses_per_address_per_hour, HOUR)
        self._changes = _per(settings.changes_per_minute, 60)
        self._changes_of = _per(settings.changes_per_address_per_hour, HOUR)
        self._claims = _per(settings.claims_per_table_per_hour, HOUR)
        self._knocks = _per(1, _SECONDS_BETWEEN_KNOCKS)
        self._phrases = TokenBucket(_PHRASE_BURST, settings.phrases_per_minute / 60)
        burst = settings.messages_per_second * _MESSAGE_BURST_SECONDS
        self._messages = _per(burst, _MESSAGE_BURST_SECONDS)

    def count_request(self, address: str) -> None:
        self._take(self._requests, address, "Too many requests from your network. Wait a minute.")

    def count_message(self, socket: str) -> None:
        self._take(self._messages, socket, "Too many messages. Slow down.")

    def excuse_message(self, socket: str) -> None:
        self._messages.give_back(socket)

    def fits(self, text: str, usual: int) -> bool:
        """Whether a message or a body is short enough. A word list may add to the usual size."""
        size = len(text.encode())
        return size <= usual or (
            '"words"' in text and size <= usual + self._settings.max_pack_bytes
        )

    # An address pays only for the changes that are accepted, so that what is refused to one of its
    # users takes nothing from the others.

    def allow_command(self, address: str, sender: Attendee, command: ClientMessage) -> None:
        if sender.token_hash and command.type == "say":
            self._take(self._phrases, sender.token_hash, "Wait a moment before saying more.")
        elif sender.token_hash:
            self._take(self._changes, sender.token_hash, "Too many changes. Wait a moment.")
            self.allow_change(address)

    def allow_change(self, address: str) -> None:
        if self._is_spent(self._changes_of, address):
            raise Refusal("rate_limited", "Too many changes from your network. Try again later.")

    def count_command(self, address: str, command: ClientMessage) -> None:
        if command.type == "configure":
            self.count_words(address, command.pack.words)
        if command.type != "say":
            self.count_change(address)

    def count_change(self, address: str) -> None:
        self._changes_of.take(address, time.monotonic())

    def count_claim(self, address: str, code: str) -> None:
        self._take(self._claims, (address, code), "Too many claims at this table. Try later.")

    def may_knock(self, code: str) -> bool:
        return self._knocks.take(code, time.monotonic())

    def count_words(self, address: str, lines: list[list[str]] | None) -> None:
        size = sum(len(word.encode()) for line in lines or () for word in line)
        self._changes_of.take(address, time.monotonic(), size // _BYTES_PER_CHANGE)

    def count_table(self, address: str) -> None:
        self._take(self._tables_of, address, "Too many new tables from your network. Try later.")
        self._take(self._tables, None, "This server is opening too many tables. Try later.")

    def check_passphrase(self, address: str, given: str) -> None:
        expected = self._settings.passphrase.get_secret_value()
        too_many = "Too many wrong passphrases from your network. Try again in a moment."
        # A page first tries without one, to learn whether it must ask. That is no guess.
        if expected and given and self._is_spent(self._passphrases, address):
            raise Refusal("rate_limited", too_many)
        if expected and not secrets.compare_digest(given.encode(), expected.encode()):
            if given:
                self._take(self._passphrases, address, too_many)
            raise Refusal("bad_passphrase", "Opening a table here needs the passphrase.")

    # Past the limit of wrong guesses, all answers are the same, and tell a guesser nothing. A
    # right token still gets in, as does the code of a table where a classmate is already sitting.

    def allow_guess(self, address: str, code: str) -> None:
        if self._is_spent(self._guesses, address) and (address, code) not in self._seated:
            raise Refusal("rate_limited", _TOO_MANY_GUESSES)

    def count_if_wrong_guess(self, address: str, refusal: Refusal) -> Refusal:
        """Returns the refusal to answer with."""
        is_wrong = refusal.code in _WRONG_GUESSES and not refusal.reason
        if (
            is_wrong
            and self._settings.rate_limits
            and not self._guesses.take(address, time.monotonic())
        ):
            return Refusal("rate_limited", _TOO_MANY_GUESSES)
        return refusal

    @contextmanager
    def guessing(self, address: str, code: str, *, with_token: bool) -> Iterator[None]:
        if not with_token:
            self.allow_guess(address, code)
        try:
            yield
        except Refusal as refusal:
            raise self.count_if_wrong_guess(address, refusal) from None

    def sit_down(self, address: str, code: str) -> None:
        self._seated[address, code] += 1

    def stand_up(self, address: str, code: str) -> None:
        _count_down(self._seated, (address, code))

    def add_socket(self, address: str) -> None:
        settings = self._settings
        if self.sockets >= settings.max_sockets:
            raise Refusal("server_full", "This server has all the players it can hold. Try later.")
        if settings.rate_limits and self._sockets_of[address] >= settings.sockets_per_address:
            raise Refusal("rate_limited", "Too many connections from your network.")
        self.count_request(address)
        self.sockets += 1
        self._sockets_of[address] += 1

    def drop_socket(self, address: str) -> None:
        self.sockets -= 1
        _count_down(self._sockets_of, address)

    def add_connection(self, peer: str) -> bool:
        """Count an HTTP connection. False if it is one too many."""
        settings, address = self._settings, network_of(peer)
        self._connections_of[address] += 1
        is_over = self._connections_of[address] > settings.connections_per_address
        return not (settings.rate_limits and is_over) or settings.trusts(peer)

    def drop_connection(self, peer: str) -> None:
        _count_down(self._connections_of, network_of(peer))

    def _is_spent(self, bucket: TokenBucket, key: str) -> bool:
        return self._settings.rate_limits and bucket.is_spent(key, time.monotonic())

    def _take(self, bucket: TokenBucket, key: Hashable, message: str, uses: int = 1) -> None:
        if self._settings.rate_limits and not bucket.take(key, time.monotonic(), uses):
            raise Refusal("rate_limited", message)
