"""What clients send: socket messages and HTTP bodies."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, Literal

import orjson
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from gofish.computers.levels import Level
from gofish.engine.cards import Rank, Suit
from gofish.engine.pack import FULL_PACK, SMALLEST_PACK
from gofish.engine.rules import MAX_SEATS, MIN_SEATS, Rules
from gofish.table.daily import options_for
from gofish.table.names import Face, tidy
from gofish.table.options import Mode, Options, Pace
from gofish.table.packs import LONGEST_WORD, Art, Pack, tidy_lines
from gofish.table.refusal import Refusal

Phrase = Literal[
    "hello", "nice", "oops", "lucky", "your_turn", "good_game", "laugh", "wow", "think", "heart"
]
SECRET = r"^[A-Za-z0-9_-]{22,128}$"
Secret = Annotated[str, Field(pattern=SECRET)]
SiteAddress = Annotated[str, Field(pattern=r"^https?://[!-~]{1,200}/$")]


def _has_begun(day: str) -> str:
    # No time zone is as much as a day ahead of UTC.
    if date.fromisoformat(day) > datetime.now(UTC).date() + timedelta(days=1):
        raise ValueError("that day has not begun anywhere")
    return day


Day = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"), AfterValidator(_has_begun)]


class _Message(BaseModel):
    model_config = ConfigDict(strict=True)


class _Form(BaseModel):
    """Has optional fields, so a misspelt one is refused rather than silently ignored."""

    # With a length limit, pydantic also refuses text that holds half of a surrogate pair.
    model_config = ConfigDict(strict=True, extra="forbid", str_max_length=1000)


class HouseRules(_Form):
    end_when_nobody_to_ask: bool = False
    play_on: bool = False
    pairs: bool = False
    refill: bool = False
    pass_to_asked: bool = False
    matches: bool = False
    families: bool = False


class PackForm(_Form):
    sets: int | None = Field(None, ge=SMALLEST_PACK, le=FULL_PACK)
    art: Art | None = None
    words: list[list[str]] | None = None
    lang: str = Field("", pattern=r"^([A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3})?$")
    title: str = Field("", max_length=LONGEST_WORD)

    def after(self, old: Pack) -> Pack:
        words = () if self.words is None else tidy_lines(self.words)
        art = self.art or ("words" if words else None)
        pack = Pack(FULL_PACK, art, words, self.lang, tidy(self.title)).after(old)
        return replace(pack, sets=self.sets or min(len(pack.words) or FULL_PACK, FULL_PACK))


class OptionsForm(_Form):
    seats: int = Field(2, ge=MIN_SEATS, le=MAX_SEATS)
    level: Level = "medium"
    pace: Pace = "normal"
    clock: int = Field(0, ge=0, le=600)
    rules: HouseRules = HouseRules()
    hints: bool = False
    aids: bool = True
    pack: PackForm = PackForm()
    hands_on: bool = False
    little_ones: bool = False

    def over(self, options: Options) -> Options:
        """`options`, changed by the fields that were sent."""
        sent = self.model_fields_set & OptionsForm.model_fields.keys()
        changes = {name: getattr(self, name) for name in sent}
        if "rules" in changes:
            changes["rules"] = Rules(**self.rules.model_dump())
        if "pack" in changes:
            changes["pack"] = self.pack.after(options.pack)
        if options.daily:
            _keep_daily(options, changes)
        return replace(options, **changes)


def _keep_daily(options: Options, changes: dict[str, Any]) -> None:
    for name in sorted(changes.keys() - {"pace"}):
        if changes[name] != getattr(options, name):
            raise Refusal("bad_message", f"{name}: the daily deal fixes all but the pace")


class Guest(_Form):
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


class NewClaim(_Form):
    seat: int
    even_if_connected: bool = False


class Holder(_Form):
    token: str


class PassWanted(Holder):
    base: SiteAddress


class Move(_Form):
    pass_: str = Field(alias="pass")


class Hello(_Message):
    type: Literal["hello"]
    token: str | None = None
    device: Secret | None = None
    name: str = ""


class Start(_Message):
    type: Literal["start"]


class Ask(_Message):
    type: Literal["ask"]
    move: int
    rank: Rank
    target: int
    suit: Suit | None = None


class Answer(_Message):
    type: Literal["answer"]
    move: int


class Pick(_Message):
    type: Literal["draw"]
    move: int
    place: int


class HandsOn(_Message):
    type: Literal["hands_on"]
    value: bool


class Pause(_Message):
    type: Literal["pause", "resume"]


class Visible(_Message):
    type: Literal["visible"]
    value: bool


class Rematch(_Message):
    type: Literal["rematch"]


class Configure(OptionsForm):
    type: Literal["configure"]


class Lock(_Message):
    type: Literal["lock"]
    value: bool


class Leave(_Message):
    type: Literal["leave"]


class Remove(_Message):
    type: Literal["remove"]
    id: str


class AnswerClaim(_Message):
    type: Literal["answer_claim"]
    id: str
    approve: bool


class Readmit(_Message):
    type: Literal["readmit"]
    id: str


class Rename(_Message):
    type: Literal["rename"]
    id: str
    name: str


class TakeOver(_Message):
    type: Literal["take_over"]


class Wait(_Message):
    type: Literal["wait"]


class Hurry(_Message):
    type: Literal["hurry"]


class Say(_Message):
    type: Literal["say"]
    phrase: Phrase


class AskHint(_Message):
    type: Literal["hint"]


class Ping(_Message):
    type: Literal["ping"]


Command = (
    Answer
    | Pick
    | HandsOn
    | Start
    | Pause
    | Rematch
    | Configure
    | Lock
    | Leave
    | Remove
    | AnswerClaim
    | Readmit
    | Rename
    | TakeOver
    | Wait
    | Hurry
)
"""The messages that ask for a stored change, other than an ask."""

ClientMessage = Hello | Visible | Say | AskHint | Ping | Ask | Command

CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)

# The adapter's own method adds half as much again, to pass on options that we do not use.
_validate: Callable[[str], ClientMessage] = CLIENT_MESSAGE.validator.validate_json


def parse(text: str, max_depth: int) -> ClientMessage:
    check_depth(text, max_depth)
    try:
        return _validate(text)
    except ValidationError as error:
        raise bad_message(error.errors()) from None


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
