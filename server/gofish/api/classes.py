"""The HTTP routes for classes. A class's passes, cookie and QR code come by a table's routes."""

import orjson
from fastapi import APIRouter, Response

from gofish.api.admission import Code, Newcomer, ThisDevice, room_of
from gofish.api.context import Address, AppContext, Context
from gofish.api.errors import REFUSALS
from gofish.classes import records
from gofish.classes.decisions import options_from
from gofish.classes.queries import DescribeClass
from gofish.classes.report import as_csv
from gofish.protocol.class_messages import ClassInvitation, ClassTicket
from gofish.protocol.inbound import Guest, NewClass, ReportWanted
from gofish.rooms import keys
from gofish.rooms.driver import Driver
from gofish.rooms.reconciler import Reconciler
from gofish.table.commands.seating import Join
from gofish.table.options import Options
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal

router = APIRouter(prefix="/api/classes", responses=REFUSALS)


@router.post("", status_code=201)
async def open_class(new: Newcomer, form: NewClass | None = None) -> ClassTicket:
    """Open a class as its teacher."""
    form = form or NewClass()
    new.allow_opening(form)
    opened = records.Opened(1, options_from(form, form.table_size, Options()), new.token_hash)
    return {"code": await new.open(opened, form), "token": new.token}


@router.get("/{code}")
async def describe_class(
    context: AppContext, address: Address, code: Code, device: ThisDevice
) -> ClassInvitation:
    """What a pupil needs to know before joining."""
    async with room_of(context, address, code) as driver:
        _require_class(context, driver)
        return await driver.call(DescribeClass(), Attendee(device=device))


@router.post("/{code}/pupils", status_code=201)
async def join_class(
    context: AppContext, address: Address, code: Code, new: Newcomer, form: Guest | None = None
) -> ClassTicket:
    """Join as a pupil. The token also opens the pupil's tables."""
    guest = form or Guest()
    async with room_of(context, address, code) as driver:
        _require_class(context, driver)
        await new.ticket(driver, Join(token_hash=new.token_hash, **guest.model_dump()), guest)
    return {"code": code, "token": new.token}


@router.post(
    "/{code}/report",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}, "application/json": {}}}},
)
async def read_report(
    context: AppContext, address: Address, code: Code, form: ReportWanted
) -> Response:
    """For the teacher alone: every pupil's tries under Recall, up to this moment."""
    async with room_of(context, address, code, with_token=True) as driver:
        sender = Attendee(token_hash=keys.hash_token(form.token))
        report = await _require_class(context, driver).report(sender)
    if form.format == "json":
        return Response(orjson.dumps(report), media_type="application/json")
    disposition = f'attachment; filename="gofish-class-{code}.csv"'
    return Response(as_csv(report), 200, {"content-disposition": disposition}, "text/csv")


def _require_class(context: Context, driver: Driver) -> Reconciler:
    if not (reconciler := context.rooms.reconciler_of(driver)):
        raise Refusal("no_such_table", "There is no class with that code.")
    return reconciler
