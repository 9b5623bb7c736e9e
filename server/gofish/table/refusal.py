"""The one way to say no."""

from typing import Literal

ErrorCode = Literal[
    "bad_message",
    "not_your_turn",
    "stale_move",
    "rank_not_held",
    "bad_target",
    "not_allowed",
    "rate_limited",
    "unavailable",
    "bad_token",
    "no_such_table",
    "no_such_replay",
    "not_found",
    "solo_table",
    "class_code",
    "locked",
    "table_full",
    "seat_in_use",
    "removed",
    "bad_passphrase",
    "too_large",
    "server_full",
    "unreadable_table",
]

RevokeReason = Literal["left", "barred", "moved", "claimed", "refused", "overtaken"]
"""Why a token or a device has lost its place."""


class Refusal(Exception):
    """A request that was turned down and changed nothing. The message is for its sender."""

    def __init__(self, code: ErrorCode, message: str, reason: RevokeReason | None = None) -> None:
        super().__init__(message)
        self.code: ErrorCode = code
        self.message = message
        self.reason: RevokeReason | None = reason
