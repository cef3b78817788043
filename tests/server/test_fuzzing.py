"""Whatever a route or a socket is sent, the server answers without a 5xx and logs no traceback.

Routes are found in `ROUTERS` and socket requests in the schema, so new ones are tried by themselves.
"""

import asyncio
import copy
import json
import random
import re
import tomllib
import warnings
from pathlib import Path
from typing import get_args

import httpx
import pytest
import schemathesis
from fastapi import FastAPI
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import gemtable
from gemtable.server import schema
from gemtable.server.app import ROUTERS
from tests.server.conftest import ROOMY
from tests.server.devices import HERE, OPEN, PATIENCE, Visitor, bot, seated
from tests.server.running import running

ROOT = Path(__file__).parents[2]
GAMES = gemtable.games.BUILT_IN
ODD = [
    *(None, True, -1, 0, 2**31, 2**63, 2**64, 10**30, 1e20, 1e308, 0.5, float("nan"), float("inf")),
    *("", "\0", "\ud800", "a\udfffb", "\x1b[2J", "x" * 3000, "1e20", "../a", [], [[]], [None], {}),
    {"\ud800": 1},
]
EFFORTS = pytest.mark.parametrize("effort", [1, pytest.param(10, marks=pytest.mark.slow)])


def operations(app):
    with warnings.catch_warnings(action="ignore"):
        described = schemathesis.openapi.from_dict(app.openapi())
    found = {one.ok().label: one.ok() for one in described.get_all_operations()}
    # A route's methods are a set, and every process must collect the tests in one order.
    return dict(sorted(found.items()))


def routes():
    app = FastAPI()
    for router in ROUTERS:
        app.include_router(router)
    return operations(app)


def socket_requests():
    """Each as if it were a route, which is what schemathesis reads."""
    app = FastAPI()
    for model in get_args(schema.Command | schema.Question):

        def route(request): ...

        route.__annotations__["request"] = model
        app.post(f"/{model.__name__}")(route)
    return operations(app)


ROUTES, REQUESTS = routes(), socket_requests()


def cases(operation, count):
    """The same on every run: some that fit the schema, and some that do not."""
    found = []
    terms = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}

    @settings(max_examples=count, derandomize=True, phases=[Phase.generate], **terms)
    @given(st.one_of([operation.as_strategy(mode) for mode in schemathesis.GenerationMode]))
    def collect(case):
        found.append(case)

    collect()
    return found


def spoiled(value, rng):
    """A copy with one odd value somewhere in it."""
    root = holder = [copy.deepcopy(value)]
    key = 0
    while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.95:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = rng.choice(ODD)
    return root[0]


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    limits = f"{ROOMY},wrong_codes=100000"
    with running(tmp_path_factory.mktemp("fuzzing"), GEMTABLE_LIMITS=limits) as server:
        yield server


@pytest.fixture
def client(target):
    printed, headers = len(target.output), Visitor(target).headers
    with httpx.Client(
        base_url=target.url, headers=headers, trust_env=False, timeout=PATIENCE
    ) as client:
        yield client
    assert "Traceback" not in target.output[printed:], target.output[printed:]


def post(client, path, body):
    response = client.post(
        path, content=json.dumps(body), headers={"content-type": "application/json"}
    )
    assert response.status_code < 500, (path, body, response.text)
    return response


@EFFORTS
@pytest.mark.parametrize(
    "label", [pytest.param(r, marks=[pytest.mark.slow] * r.endswith("/test")) for r in ROUTES]
)
def test_no_request_that_schemathesis_makes_breaks_a_route(client, label, effort):
    table = post(client, "/api/tables", {"game": "gemlok", "seats": [HERE, HERE]}).json()["id"]
    rng = random.Random(label)
    # Each request for the editor's Test plays for a quarter of a minute.
    for case in cases(ROUTES[label], (1 if label.endswith("/test") else 8) * effort):
        # Made-up names would stop nearly every request at the door.
        real = {"game": rng.choice(GAMES), "table_id": table}
        for part in (case.path_parameters, case.body):
            if isinstance(part, dict) and rng.random() < 0.8:
                part.update({name: real[name] for name in real.keys() & part.keys()})
        response = case.call(str(client.base_url), headers=dict(client.headers), timeout=PATIENCE)
        built = b"server.no_client" not in response.content
        assert response.status_code < 500 or not built, (case.as_curl_command(), response.content)


def real_requests(client, game):
    """What a schema cannot describe: records, editions and score pads."""
    frozen = ROOT / "tests" / "frozen" / "1"
    record = json.loads((frozen / f"{game}-options.json").read_bytes())
    record["events"] = record["events"][:6]
    edition = tomllib.loads((frozen / f"{game}.toml").read_text("utf-8"))
    seats = [{**HERE, "name": "Ann"}, *[OPEN] * (record["players"] - 1)]
    form = {"game": game, "seats": seats, "options": record["options"], "seed": "1", "id": "a"}
    table = post(client, "/api/tables", {**form, "id": game}).json()["id"]
    yield "/api/replay", record
    yield "/api/review", {**record, "events": record["events"][:2]}
    yield "/api/tables", form
    yield "/api/tables", {**form, "origin": {"record": json.dumps(record), "events": 3}}
    yield "/api/keep/tables", client.get(f"/api/keep/tables/{table}").json()
    yield f"/api/games/{game}", {"edition": edition}
    yield f"/api/box/{game}/edition", edition
    yield f"/api/box/{game}/edition.toml", {"edition": edition}
    manual = (ROOT / "docs" / "score-pads.md").read_text("utf-8")
    for text in re.findall(r"```toml\n(.*?)```", manual, re.DOTALL):
        pad = {"tally": tomllib.loads(text)}
        if not post(client, f"/api/box/{game}/score", pad).json()["problems"]:
            yield f"/api/box/{game}/score", pad


@EFFORTS
@pytest.mark.parametrize("game", GAMES)
def test_no_odd_value_in_a_real_file_or_form_breaks_a_route(client, game, effort):
    rng = random.Random(game)
    for path, body in real_requests(client, game):
        assert post(client, path, body).status_code == 200, path
        for _ in range(6 * effort):
            post(client, path, spoiled(body, rng))


def test_a_huge_count_and_half_a_surrogate_pair_are_no_faults(client):
    post(client, "/api/box/galactic/score", {"tally": {"gold": 1e20}})
    record = json.loads((ROOT / "tests/frozen/1/gemlok-plain.json").read_bytes())
    post(client, "/api/replay", {**record, "names": ["\ud800", "Bo"]})
    origin = {"record": "\ud800", "events": 1}
    post(client, "/api/tables", {"game": "gemlok", "seats": [HERE, HERE], "origin": origin})


@EFFORTS
@pytest.mark.anyio
@pytest.mark.parametrize("label", REQUESTS)
async def test_no_request_breaks_a_socket(target, client, label, effort):
    rng = random.Random(label)
    bodies = [case.body for case in cases(REQUESTS[label], 12 * effort)]
    playing = await seated(target, rng.choice(GAMES), 2, timed=False)
    visitor = Visitor(target)
    lobby = await visitor.open(await visitor.create("pyramid", [HERE, OPEN, bot("random")]))
    watcher = await Visitor(target).open(lobby.table, "?watch=1")
    for body in bodies:
        for device in (*playing, lobby, watcher):
            if device.closed == "table.removed":
                continue
            real = {"seat": device.seat, "version": device.version, "texts": device.texts[:1]}
            fitted = (
                {k: real.get(k, v) for k, v in body.items()} if isinstance(body, dict) else body
            )
            for message in (body, fitted, spoiled(fitted, rng)):
                await device.socket.send(json.dumps(message, default=repr))
            await asyncio.gather(device.do("ping"), return_exceptions=True)
            assert device.closed in (None, "table.removed")
            assert not any("table.fault" in text for text in device.received[-9:]), body
    for device in (playing[0], lobby, watcher):
        await device.do("ping")
