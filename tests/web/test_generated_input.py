"""Generated input for every route and message: no 500, no traceback, no change of state."""

import json
import sqlite3
from contextlib import closing
from typing import get_args

import httpx
import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from websockets.sync.client import connect

from gofish.protocol.inbound import ClientMessage

MODELS = get_args(ClientMessage)
TYPES = [name for model in MODELS for name in get_args(model.model_fields["type"].annotation)]
FIELDS = sorted({field for model in MODELS for field in model.model_fields} - {"type"})

values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["A", "p0", 0, 1]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
near_messages = st.builds(
    lambda kind, fields: {**fields, "type": kind},
    st.sampled_from(TYPES),
    st.dictionaries(st.sampled_from(FIELDS), values, max_size=4),
)
frames = st.one_of(near_messages.map(json.dumps), values.map(json.dumps), st.text(), st.binary())

# Shared, since making a client loads every root certificate, and that costs more than an example.
http = httpx.Client(trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


def stored(server, code="%"):
    with closing(sqlite3.connect(server.database)) as db:
        return db.execute("SELECT count(*) FROM records WHERE code LIKE ?", [code]).fetchone()[0]


@pytest.fixture
def own_server(start_server):
    return start_server(rate_limits="off")


def new_ticket(server):
    return http.post(f"{server.url}/api/tables", json={"mode": "friends"}).json()


def test_every_route_answers_generated_requests_as_its_schema_says(own_server):
    schema = schemathesis.openapi.from_url(f"{own_server.url}/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) >= 8
    code = new_ticket(own_server)["code"]
    checks = [
        schemathesis.checks.not_a_server_error,
        status_code_conformance,
        response_schema_conformance,
    ]
    for operation in operations:
        cases = st.one_of(
            operation.as_strategy(mode) for mode in [schemathesis.GenerationMode.POSITIVE]
        )
        if operation.body or operation.query:
            cases |= operation.as_strategy(schemathesis.GenerationMode.NEGATIVE)

        @settings(max_examples=60)
        @given(cases, st.booleans())
        def check(case, on_a_real_table):
            if on_a_real_table and "code" in (case.path_parameters or {}):
                case.path_parameters["code"] = code
            before = stored(own_server)
            response = case.call_and_validate(checks=checks)
            added = stored(own_server) - before
            # With a key, a repeat adds nothing, and a new table also notes its request and code.
            expected = (0, 1, 2, 3) if "Idempotency-Key" in (case.headers or {}) else (1,)
            assert added in (expected if response.status_code == 201 else (0,))

        check()


@pytest.mark.parametrize("who", ["host", "watcher"])
def test_every_generated_message_is_handled_or_refused_without_a_change(own_server, who):
    heard = set()

    @settings(max_examples=150)
    @given(st.lists(frames, min_size=1, max_size=6))
    def check(sent):
        ticket = new_ticket(own_server)
        with connect(
            f"{own_server.url.replace('http', 'ws')}/ws/{ticket['code']}", proxy=None
        ) as socket:
            socket.send(
                json.dumps({"type": "hello", "token": ticket["token"] if who == "host" else None})
            )
            assert json.loads(socket.recv(10))["snapshot"]
            for frame in sent:
                if isinstance(frame, str) and ('"leave"' in frame or '"ping"' in frame):
                    continue
                # This table's own: after a deal, a note of the game is stored in the background.
                before = stored(own_server, ticket["code"])
                socket.send(frame)
                socket.send('{"type": "ping"}')
                answers = list(iter(lambda: json.loads(socket.recv(10))["type"], "pong"))
                assert answers in ([], ["error"], ["state"])
                heard.update(answers)
                if answers != ["state"] or who == "watcher":
                    assert stored(own_server, ticket["code"]) == before

    check()
    assert "error" in heard and ("state" in heard or who == "watcher")
