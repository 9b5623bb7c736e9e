"""The commands that only ask a class something."""

from dataclasses import dataclass
from typing import Any

from gofish.classes import tables
from gofish.classes.decisions import require_open
from gofish.classes.records import TableId
from gofish.classes.report import report_of
from gofish.classes.state import Classroom
from gofish.protocol.class_messages import ClassInvitation, Report
from gofish.table import records
from gofish.table.commands.base import Query
from gofish.table.presence import Attendee


class DescribeClass(Query[ClassInvitation]):
    def of_class(self, code: str, classroom: Classroom, sender: Attendee) -> ClassInvitation:
        require_open(classroom, sender.device)
        options = classroom.options
        return {"code": code, "title": options.pack.title, "little_ones": bool(options.little_ones)}


@dataclass(frozen=True)
class TablePlan:
    id: TableId
    code: str | None
    is_open: bool
    is_collected: bool
    opening: records.Opened
    direction: records.Directed


@dataclass(frozen=True)
class Plan:
    tables: list[TablePlan]
    is_deleted: bool


class ReadPlan(Query[Plan]):
    """What the class's tables should be."""

    def of_class(self, code: str, classroom: Classroom, sender: Attendee) -> Plan:
        open_tables = classroom.open_tables()
        plans = [
            TablePlan(
                id,
                table.code,
                id in open_tables,
                table.is_collected,
                tables.opening(classroom, code, id),
                tables.direction(classroom, id),
            )
            for id, table in classroom.tables.items()
        ]
        return Plan(plans, classroom.is_deleted)


class ReadReport(Query[Report]):
    live: dict[TableId, Any]
    """The tries that were read from each table."""

    def of_class(self, code: str, classroom: Classroom, sender: Attendee) -> Report:
        return report_of(classroom, self.live)
