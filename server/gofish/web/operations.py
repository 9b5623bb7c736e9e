"""The routes for whoever runs the server, and for whoever writes a client."""

from typing import Any

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import TypeAdapter

from gofish.protocol.inbound import CLIENT_MESSAGE
from gofish.protocol.outbound import Failure, ServerMessage
from gofish.store.contract import StoreDown
from gofish.table.refusal import Refusal
from gofish.web.site import ThisSite

router = APIRouter()

_MESSAGE_SCHEMAS = {
    "client": CLIENT_MESSAGE.json_schema(),
    "server": TypeAdapter(ServerMessage).json_schema(),
}


@router.get("/healthz")
async def health(site: ThisSite) -> dict[str, str]:
    """200 while the process serves. `client` changes whenever the browser client does."""
    return {"status": "ok", "client": site.assets.version}


@router.get("/readyz", responses={503: {"model": Failure}})
async def readiness(site: ThisSite) -> dict[str, str]:
    """503 while the store is down or the server is stopping."""
    if site.stopping:
        raise Refusal("unavailable", "The server is stopping.")
    try:
        await site.rooms.services.store.probe()
    except StoreDown:
        raise Refusal("unavailable", "The store is down.") from None
    return {"status": "ready"}


@router.get("/metrics", include_in_schema=False)
async def metrics(site: ThisSite) -> Response:
    if site.metrics is None:
        raise Refusal("not_found", "Metrics are off. GOFISH_METRICS=on turns them on.")
    return Response(generate_latest(site.metrics.registry), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/messages.json")
async def message_schemas() -> dict[str, Any]:
    """The JSON Schema of the socket's messages, in each direction."""
    return _MESSAGE_SCHEMAS
