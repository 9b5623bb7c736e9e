"""The routes for whoever runs the server, and for whoever writes a client."""

from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import TypeAdapter

from gofish.api.context import AppContext, ThisRequester
from gofish.protocol.class_messages import ClassState
from gofish.protocol.inbound import CLIENT_MESSAGE
from gofish.protocol.outbound import Failure, ServerMessage
from gofish.table.refusal import Refusal

router = APIRouter()

_MESSAGE_SCHEMAS = orjson.dumps(
    {
        "client": CLIENT_MESSAGE.json_schema(),
        "server": TypeAdapter(ServerMessage | ClassState).json_schema(),
    }
)


# Cloud Run keeps some paths that end in z for itself, so the page asks by another name.
@router.get("/api/health")
@router.get("/healthz")
@router.head("/api/health", include_in_schema=False)
@router.head("/healthz", include_in_schema=False)
async def health(context: AppContext) -> dict[str, str]:
    """200 while the process serves. `client` changes whenever the browser client does."""
    return {"status": "ok", "client": context.assets.version}


@router.get("/readyz", responses={503: {"model": Failure}})
@router.head("/readyz", include_in_schema=False)
async def readiness(context: AppContext) -> dict[str, str]:
    """503 while the store or a background task is down, or the server is stopping."""
    if context.stopping:
        raise Refusal("unavailable", "The server is stopping.")
    if down := sorted(context.supervisor.down):
        raise Refusal("unavailable", f"A background task is being restarted: {', '.join(down)}.")
    bus = context.rooms.services.bus
    if (bus and bus.is_cut_off) or not await context.readiness.store_is_up():
        raise Refusal("unavailable", "The store is down.")
    return {"status": "ready"}


@router.get("/metrics", include_in_schema=False)
async def metrics(context: AppContext) -> Response:
    if context.metrics is None:
        raise Refusal("not_found", "Metrics are off. GOFISH_METRICS=on turns them on.")
    return Response(generate_latest(context.metrics.registry), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/messages.json", response_model=dict[str, Any])
async def message_schemas() -> Response:
    """The JSON Schema of the socket's messages, in each direction."""
    return Response(_MESSAGE_SCHEMAS, media_type="application/json")


@router.api_route("/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
async def route_schemas(
    context: AppContext, requester: ThisRequester, request: Request
) -> Response:
    schema = await context.quick_worker.make(
        requester, "openapi", lambda: orjson.dumps(request.app.openapi())
    )
    return Response(schema, media_type="application/json")
