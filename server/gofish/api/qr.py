"""QR codes. A link is encoded in one way, and written as an image or as rows of digits."""

import io
from functools import partial

import segno
from fastapi import APIRouter

from gofish.api.context import AppContext, Context, ThisRequester
from gofish.api.errors import REFUSALS
from gofish.api.worker import Requester, Worker
from gofish.protocol.inbound import QrText
from gofish.protocol.outbound import QrRows

router = APIRouter(responses=REFUSALS)


@router.post("/api/qr")
async def make_qr(context: AppContext, requester: ThisRequester, form: QrText) -> QrRows:
    """A link as a QR code, such as a pack's. A long one is slow to make."""
    return {"qr": await rows(context.slow_worker, requester, form.text)}


async def svg(context: Context, requester: Requester, link: str) -> bytes:
    job = partial(_render, link, kind="svg", light="white", border=4, omitsize=True)
    return await context.quick_worker.make(requester, ("qr.svg", link), job)


async def rows(worker: Worker, requester: Requester, link: str) -> list[str]:
    """1 is a dark module. There is no border."""
    job = partial(_render, link, kind="pbm", plain=True, border=0)
    image = await worker.make(requester, ("qr.pbm", link), job)
    # A plain PBM file is a header, and then such rows.
    return [line for line in image.decode().splitlines() if line.isdigit()]


def _render(link: str, kind: str, **style: object) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link, error="m").save(image, kind=kind, **style)
    return image.getvalue()
