#!/usr/bin/env python3
"""Write the client's message types and shared constants from the server's own."""

import argparse
import json
import sys
from typing import Any, get_args

from environment import ROOT, enter

enter()

from pydantic import TypeAdapter

from gofish.computers.levels import Level
from gofish.engine.cards import RANKS, SUITS
from gofish.engine.kinds import BY_RULE, USUAL
from gofish.engine.pack import SMALLEST_PACK
from gofish.engine.rules import MAX_SEATS, MIN_SEATS, RULE_NAMES, SMALLEST_HAND, hand_size
from gofish.protocol import class_messages, inbound, outbound
from gofish.replay.review import Review
from gofish.rooms import codes
from gofish.table.commands.configure import TableSize
from gofish.table.names import COMPUTERS_BY_SEAT, FACES
from gofish.table.options import THINKING_SECONDS, Pace
from gofish.table.packs import LONGEST_WORD, MOST_LINES, Art
from gofish.table.refusal import ErrorCode, RevokeReason
from gofish.table.signals import Phrase

TARGET = ROOT / "client/js/shell/lib/protocol.js"
HEAD = (
    "// Written by scripts/write_protocol.py. Do not edit. docs/interface.md explains each field.\n"
)

SEAT_COUNTS = list(range(MIN_SEATS, MAX_SEATS + 1))
# Each becomes a type, and a list of its values if the client needs one.
CHOICES = {
    ("Rank", "RANKS"): RANKS,
    ("Level", "LEVELS"): get_args(Level),
    ("Pace", "PACES"): get_args(Pace),
    ("Rule", "RULES"): RULE_NAMES,
    ("Art", None): get_args(Art),
    ("Face", "FACES"): FACES,
    ("Phrase", "PHRASES"): get_args(Phrase),
    ("ErrorCode", None): get_args(ErrorCode),
    ("RevokeReason", "REVOKE_REASONS"): get_args(RevokeReason),
}
CONSTANTS = {
    "SUITS": ("string", SUITS),
    "SMALLEST_PACK": ("number", SMALLEST_PACK),
    "SMALLEST_HAND": ("number", SMALLEST_HAND),
    "MOST_LINES": ("number", MOST_LINES),
    "LONGEST_WORD": ("number", LONGEST_WORD),
    # A set is cut into lots by suit, and a book takes `need` cards of each lot.
    "KINDS": (
        "Record<string, {lots: string[][], need: number}>",
        {
            name: {"lots": [lot.suits for lot in kind.lots["A"]], "need": kind.need}
            for name, kind in ({"usual": USUAL} | BY_RULE).items()
        },
    ),
    "LARGEST_CLASS_TABLE": ("number", TypeAdapter(TableSize).json_schema()["maximum"]),
    "MOST_TOKENS": ("number", inbound.MOST_TOKENS),
    "MOST_TABLES": ("number", inbound.MOST_TABLES),
    "CODE_LENGTH": ("number", len(codes.new_code())),
    "SEAT_COUNTS": ("number[]", SEAT_COUNTS),
    "HAND_SIZES": ("Record<number, number>", {seats: hand_size(seats) for seats in SEAT_COUNTS}),
    "COMPUTERS_BY_SEAT": ("Record<number, string[]>", COMPUTERS_BY_SEAT),
    "THINKING_SECONDS": ("Record<Pace, number>", THINKING_SECONDS),
}
SENT: dict[str, Any] = {
    "ClientMessage": inbound.ClientMessage,
    "NewTable": inbound.NewTable,
    "NewClass": inbound.NewClass,
}
RECEIVED: dict[str, Any] = {
    "ServerMessage": outbound.ServerMessage,
    "Invitation": outbound.Invitation,
    "HeldTickets": outbound.HeldTickets,
    "ClassState": class_messages.ClassState,
    "ClassInvitation": class_messages.ClassInvitation,
    "Report": class_messages.Report,
    "Glance": outbound.Glance,
    "Pass": outbound.Pass,
    "Par": outbound.Par,
    "Review": Review,
}

Schema = dict[str, Any]


def type_of(schema: Schema, *, is_whole: bool) -> str:
    """`is_whole`: the server sends its defaults too, while a client may leave them out."""

    def inner(part: Schema) -> str:
        return type_of(part, is_whole=is_whole)

    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"anyOf": parts}:
            return " | ".join(map(inner, parts))
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            names = [name for (name, _), known in CHOICES.items() if list(known) == values]
            return names[0] if names else " | ".join(map(json.dumps, values))
        case {"items": item}:
            return f"Array<{inner(item)}>"
        case {"properties": fields}:
            required = schema.get("required") or (fields if is_whole else [])
            members = (
                f"{name}{'' if name in required else '?'}: {inner(field)}"
                for name, field in fields.items()
            )
            return f"{{{', '.join(members)}}}"
        case {"additionalProperties": value}:
            return f"Record<string, {inner(value)}>"
        case {"type": "integer"}:
            return "number"
        case {"type": "string" | "number" | "boolean" | "null" as name}:
            return str(name)
    raise ValueError(f"No type for {schema}")


def source() -> str:
    types = {name: " | ".join(map(json.dumps, values)) for (name, _), values in CHOICES.items()}
    for roots in (SENT, RECEIVED):
        for root, annotation in roots.items():
            schema = TypeAdapter(annotation).json_schema()
            for name, part in (schema.pop("$defs", {}) | {root: schema}).items():
                written = type_of(part, is_whole=roots is RECEIVED)
                if types.setdefault(name, written) != written:
                    raise ValueError(f"Two different types are called {name}.")
    lists = {plural: (f"{name}[]", values) for (name, plural), values in CHOICES.items() if plural}
    typedefs = [f"/** @typedef {{{written}}} {name} */\n" for name, written in types.items()]
    constants = [
        f"\n/** @type {{{kind}}} */\nexport const {name} = {json.dumps(value)};\n"
        for name, (kind, value) in (lists | CONSTANTS).items()
    ]
    return "".join([HEAD, "\n", *typedefs, *constants])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail on a difference; write nothing")
    if not parser.parse_args().check:
        TARGET.write_text(source())
    elif TARGET.read_text() != source():
        sys.exit(f"{TARGET.relative_to(ROOT)} is out of date. Run scripts/write_protocol.py.")


if __name__ == "__main__":
    main()
