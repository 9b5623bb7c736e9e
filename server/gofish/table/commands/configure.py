"""A table's options as a host sends them, and the command that changes them."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, create_model

from gofish.computers.levels import Level
from gofish.engine.pack import FULL_PACK, SMALLEST_PACK
from gofish.engine.rules import MAX_SEATS, MIN_SEATS, RULE_NAMES, Rules
from gofish.table import names, records
from gofish.table.commands.base import Change, Form, Situation
from gofish.table.dealing import seating_for
from gofish.table.lines import most_apart
from gofish.table.options import Options, Pace
from gofish.table.packs import LONGEST_WORD, Art, Pack, tidy_lines
from gofish.table.refusal import Refusal

Language = Annotated[str, Field(pattern=r"^([A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3})?$")]

TableSize = Annotated[int, Field(ge=MIN_SEATS, le=6)]

CHANGED_ANY_TIME = ("pace", "clock", "hints", "aids", "hands_on", "little_ones")


# It has a field for each of the engine's rules, which a type checker cannot follow.
if TYPE_CHECKING:
    HouseRules = Form
else:
    HouseRules = create_model(
        "HouseRules", __base__=Form, **dict.fromkeys(RULE_NAMES, (bool, False))
    )


class PackForm(Form):
    sets: int | None = Field(None, ge=SMALLEST_PACK, le=FULL_PACK)
    art: Art | None = None
    words: list[list[str]] | None = None
    lang: Language = ""
    langs: list[Language] = Field([])
    title: str = ""

    def after(self, old: Pack) -> Pack:
        words = () if self.words is None else tidy_lines(self.words)
        art = self.art or ("words" if words else None)
        title = names.checked(self.title, LONGEST_WORD, "pack.title")
        pack = Pack(FULL_PACK, art, words, self.lang, title, tuple(self.langs)).after(old)
        if not self.sets and pack.words:
            return replace(pack, sets=max(SMALLEST_PACK, len(most_apart(pack.words))))
        return replace(pack, sets=self.sets or FULL_PACK)


class OptionsForm(Form):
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


class Configure(Change, OptionsForm):
    type: Literal["configure"]
    table_size: TableSize | None = None

    def decide(self, at: Situation) -> records.Configured | None:
        table, old = at.table, at.table.options
        if self.table_size:
            raise Refusal("bad_message", "table_size: only a class has one")
        options = self.over(old)
        if options == old:
            return None
        game_stays = replace(options, **{name: getattr(old, name) for name in CHANGED_ANY_TIME})
        if table.phase == "playing" and game_stays != old:
            message = "Seats, level, rules and pack can change only between games."
            raise Refusal("not_allowed", message)
        options.check()
        if options.seats < len(table.sitters):
            raise Refusal("not_allowed", "There must be a seat for everyone at the table.")
        if options.pack.words == old.pack.words:
            options = options.without_words()
        # After a game the seats stay as they were, for the result, until the next deal.
        if table.phase != "lobby":
            return records.Configured(options, list(table.seating))
        return records.Configured(options, seating_for(table, at.presence, options.seats))
