"""Every setting. `config/env.py` reads each from the environment, as GOFISH_<NAME>."""

import ipaddress
import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveInt,
    SecretStr,
    ValidationInfo,
    field_validator,
)

from gofish.table.options import Mode
from gofish.table.state import Phase

HOUR = 3600
DAY = 24 * HOUR

_EXPIRY_OF = {
    "lobby": "lobby_expiry_seconds",
    "playing": "game_expiry_seconds",
    "over": "result_expiry_seconds",
}

RoomKind = Mode | Literal["class"]
Lifetime = tuple[Phase, RoomKind]
"""What the expiry of a room depends on."""

Seconds = Annotated[float, Field(gt=0, le=3650 * DAY)]


class WrongSetting(Exception):
    """The message is one line that names the setting."""


def _default_store() -> str:
    return f"sqlite:///{platformdirs.user_data_path('gofish', appauthor=False) / 'tables.db'}"


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, validate_default=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    lan: bool = False
    public_url: str = ""
    trusted_proxies: str = ""
    client_address_header: str = "X-Forwarded-For"
    passphrase: SecretStr = SecretStr("")
    metrics: bool = False
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    store: str = Field(default_factory=_default_store)
    sqlite_sync: Literal["normal", "full"] = "full"
    backup_folder: str = ""
    backup_seconds: Seconds = DAY
    backups_kept: PositiveInt = 7
    lobby_expiry_seconds: Seconds = DAY
    game_expiry_seconds: Seconds = 7 * DAY
    result_expiry_seconds: Seconds = 30 * DAY
    friends_expiry_seconds: Seconds = 90 * DAY
    class_expiry_seconds: Seconds = 30 * DAY
    idle_seconds: Seconds = 30
    takeover_seconds: Seconds = 45
    lobby_takeover_seconds: Seconds = 300
    ping_seconds: Seconds = 10

    max_message_bytes: PositiveInt = 4096
    max_body_bytes: PositiveInt = 4096
    max_pack_bytes: PositiveInt = 60 * 1024
    max_header_bytes: PositiveInt = 64 * 1024
    max_json_depth: PositiveInt = 8
    max_name_length: PositiveInt = 32
    max_outbox_bytes: PositiveInt = 512 * 1024
    hello_seconds: Seconds = 10
    keep_alive_seconds: int = Field(620, gt=0, le=DAY)
    max_tables: PositiveInt = 20_000
    max_sockets: PositiveInt = 20_000
    max_watchers: PositiveInt = 50
    max_table_changes: PositiveInt = 100_000

    rate_limits: bool = True
    messages_per_second: PositiveInt = 30
    phrases_per_minute: PositiveInt = 20
    changes_per_minute: PositiveInt = 60
    changes_per_address_per_hour: PositiveInt = 10_000
    claims_per_table_per_hour: PositiveInt = 60
    connections_per_address: PositiveInt = 4000
    sockets_per_address: PositiveInt = 2000
    tables_per_address_per_hour: PositiveInt = 6000
    tables_per_hour: PositiveInt = 50_000
    requests_per_address_per_minute: PositiveInt = 6000
    wrong_guesses_per_address_per_hour: PositiveInt = 2000

    @field_validator("log_level", "sqlite_sync", mode="before")
    @classmethod
    def _ignore_case(cls, word: str) -> str:
        return "warning" if word.lower() == "warn" else word.lower()

    @field_validator("host")
    @classmethod
    def _drop_brackets(cls, host: str) -> str:
        return host.removeprefix("[").removesuffix("]")

    @field_validator("public_url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        if url and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~%/-]*)?", url):
            raise ValueError("expected an address such as https://example.org/fish/")
        return url and url.rstrip("/") + "/"

    @field_validator("trusted_proxies")
    @classmethod
    def _check_proxies(cls, proxies: str) -> str:
        listed = re.findall(r"[^\s,;]+", proxies)
        for proxy in listed:
            ipaddress.ip_network(proxy)
        return ",".join(listed)

    @field_validator("client_address_header")
    @classmethod
    def _check_header(cls, name: str) -> str:
        name = name.removesuffix(":")
        if not re.fullmatch(r"[A-Za-z0-9_-]+", name):
            raise ValueError("expected the name of one header, such as X-Real-IP")
        if name.lower() == "forwarded":
            raise ValueError("expected a header that holds only addresses, such as X-Real-IP")
        return name

    @field_validator("store")
    @classmethod
    def _check_store(cls, url: str) -> str:
        if not re.match(r"(sqlite:///|rediss?://).", url):
            raise ValueError("expected sqlite:///PATH or redis://HOST")
        return url

    @field_validator("backup_folder")
    @classmethod
    def _check_backups(cls, folder: str, earlier: ValidationInfo) -> str:
        if folder and earlier.data.get("store", "").startswith("redis"):
            raise ValueError("back-ups are of SQLite files only")
        return folder

    def trusts(self, peer: str) -> bool:
        """Whether this address is one of the trusted proxies."""
        proxies = filter(None, self.trusted_proxies.split(","))
        networks = map(ipaddress.ip_network, proxies)
        return bool(peer) and any(ipaddress.ip_address(peer) in network for network in networks)

    def expiry(self, phase: Phase, mode: RoomKind) -> float:
        """How long such a table is kept after its last change."""
        if mode == "class":
            return self.class_expiry_seconds
        if self.lasts_from_use(phase, mode):
            return self.friends_expiry_seconds
        return float(getattr(self, _EXPIRY_OF[phase]))

    def lasts_from_use(self, phase: Phase, mode: RoomKind) -> bool:
        """An expiry that was set for the phase holds among friends too, unless theirs is set."""
        given = self.model_fields_set
        is_overruled = _EXPIRY_OF[phase] in given and "friends_expiry_seconds" not in given
        return mode == "class" or (mode == "friends" and phase != "lobby" and not is_overruled)

    @property
    def shortest_expiry_seconds(self) -> float:
        return min(
            self.friends_expiry_seconds,
            self.class_expiry_seconds,
            *(getattr(self, n) for n in _EXPIRY_OF.values()),
        )

    @property
    def root_path(self) -> str:
        return urlsplit(self.public_url).path.rstrip("/")

    @property
    def sqlite_path(self) -> Path | None:
        path = self.store.removeprefix("sqlite:///")
        return None if path == self.store else Path(path).expanduser()
