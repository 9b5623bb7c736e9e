"""What clients send: socket messages and HTTP bodies."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, Literal, Self

import orjson
from pydantic import AfterValidator, Field, TypeAdapter, ValidationError, model_validator

from gofish.protocol import queries
from gofish.table.commands import devices, play, seating, teaching, visits
from gofish.table.commands.base import Command, Form
from gofish.table.commands.configure import Configure, OptionsForm, TableSize
from gofish.table.daily import options_for
from gofish.table.names import Face
from gofish.table.options import Mode, Options
from gofish.table.refusal import Refusal

MOST_TOKENS = 20
MOST_TABLES = 100
SECRET = r"^[A-Za-z0-9_-]{22,128}$"
Secret = Annotated[str, Field(pattern=SECRET)]
TABLE_CODE = r"^[A-Z0-9]{6}$"
TableCode = Annotated[str, Field(pattern=TABLE_CODE)]
SiteAddress = Annotated[str, Field(pattern=r"^https?://[!-~]{1,200}/$")]


def _has_begun(day: str) -> str:
    # No time zone is as much as a day ahead of UTC.
    if date.fromisoformat(day) > datetime.now(UTC).date() + timedelta(days=1):
        raise ValueError("that day has not begun anywhere")
    return day


Day = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"), AfterValidator(_has_begun)]


class Guest(Form):
    name: str = ""
    face: Face | None = None


class NewTable(OptionsForm, Guest):
    mode: Mode = "solo"
    passphrase: str = ""
    sit: bool = True
    daily: Day | None = None

    def options(self) -> Options:
        if self.daily and self.mode != "solo":
            raise Refusal("bad_message", "mode: the daily deal is played alone")
        return self.over(options_for(self.daily) if self.daily else Options())


class NewClass(OptionsForm):
    table_size: TableSize = 4
    passphrase: str = ""


class ReportWanted(Form):
    token: str
    format: Literal["csv", "json"] = "csv"


class NewClaim(Form):
    seat: int | None = None
    id: str | None = None
    even_if_connected: bool = False

    @model_validator(mode="after")
    def _name_one_person(self) -> Self:
        if (self.seat is None) == (self.id is None):
            raise ValueError("give either a seat or an id")
        return self


class Holder(Form):
    token: str


class Tokens(Form):
    tokens: list[str] = Field([], max_length=MOST_TOKENS)


class TableCodes(Form):
    codes: list[TableCode] = Field([], max_length=MOST_TABLES)
    forget: list[TableCode] = Field([], max_length=MOST_TABLES)


class QrText(Form):
    text: str = Field(pattern=r"^[!-~]{1,1000}$")


class PassWanted(Holder):
    base: SiteAddress


class Move(Form):
    pass_: str = Field(alias="pass")


class Hello(Command):
    type: Literal["hello"]
    token: str | None = None
    device: Secret | None = None
    name: str = ""


ClientMessage = (
    Hello
    | play.Ask
    | play.AnswerAsk
    | play.Pick
    | play.HandsOn
    | play.Hurry
    | play.Start
    | play.Rematch
    | play.Pause
    | play.Resume
    | play.Wait
    | Configure
    | seating.Leave
    | seating.Remove
    | seating.Readmit
    | seating.Rename
    | seating.Lock
    | seating.TakeOver
    | devices.AnswerClaim
    | teaching.EndRound
    | teaching.GiveSeat
    | teaching.DeleteClass
    | visits.Visible
    | visits.Say
    | queries.AskHint
    | queries.Ping
)

CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)


def parse(text: str, max_depth: int) -> ClientMessage:
    check_depth(text, max_depth)
    try:
        message: ClientMessage = CLIENT_MESSAGE.validator.validate_json(text)
    except ValidationError as error:
        raise bad_message(error.errors()) from None
    return message


def check_depth(text: str, max_depth: int) -> None:
    if text.count("{") + text.count("[") <= max_depth:
        return
    try:
        level = [orjson.loads(text)]
    except orjson.JSONDecodeError:
        raise Refusal("bad_message", "That is not valid JSON, or is nested too deeply.") from None
    for _ in range(max_depth):
        level = [
            inner
            for value in level
            if isinstance(value, dict | list)
            for inner in (value.values() if isinstance(value, dict) else value)
        ]
    if any(isinstance(value, dict | list) for value in level):
        raise Refusal("bad_message", f"JSON may be nested at most {max_depth} deep.")


def bad_message(errors: Sequence[Any]) -> Refusal:
    """Name the first fault that pydantic found."""
    where = ".".join(str(part) for part in errors[0]["loc"]) or "message"
    # The text can quote the input, which may be long or hold a lone surrogate.
    text = f"{where}: {errors[0]['msg']}"[:300].encode(errors="replace").decode()
    return Refusal("bad_message", text)
