"""What the server refuses, and how quickly and clearly."""

import asyncio
import json

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from gemtable.server import addresses, pages
from gemtable.server.throttle import Throttle
from gemtable.table.errors import Busy, NotFound
from tests.server.devices import HERE, Visitor, bot, seated
from tests.systems import linux_only

pytestmark = pytest.mark.anyio

FORM = {"game": "magpie", "seats": [HERE, HERE]}


def key_of(response):
    return response.status_code, response.json()["error"]["key"]


@linux_only
def test_the_server_listens_on_loopback_only_unless_asked(server):
    sockets = psutil.Process(server.pid).net_connections()
    assert [one.laddr.ip for one in sockets if one.status == "LISTEN"] == ["127.0.0.1"]


async def test_a_foreign_host_or_origin_is_refused(server):
    visitor = Visitor(server)
    table = await visitor.create(**FORM)
    rebound = await visitor.http("GET", "/api/tables", {"host": f"other.example:{server.port}"})
    assert key_of(rebound) == (403, "server.wrong_host")
    for origin in ("http://other.example", "null", "http://127.0.0.1:1", "http://["):
        forged = await visitor.http("POST", "/api/tables", {"origin": origin}, json=FORM)
        assert key_of(forged) == (403, "server.wrong_origin")
        with pytest.raises(InvalidStatus, match="403"):
            await visitor.socket(table, origin=origin)
    own = await visitor.http("POST", "/api/tables", {"origin": server.url}, json=FORM)
    assert own.status_code == 200


def test_which_names_are_ours():
    alone = addresses.reach("127.0.0.1", 80)
    network = addresses.reach("192.168.1.5", 80)
    proxied = addresses.reach("127.0.0.1", 80, "https://games.example.org/")
    hosts = [
        "localhost:80",
        "[::1]:80",
        "192.168.1.5:80",
        "games.example.org",
        "other.example",
        "[",
    ]
    assert [alone.knows(host) for host in hosts] == [True, True, False, False, False, False]
    assert [network.knows(host) for host in hosts] == [True, True, True, False, False, False]
    assert [proxied.knows(host) for host in hosts] == [True, True, True, True, False, False]
    assert network.address_for("ws", "localhost:80") == "http://192.168.1.5:80"


async def test_behind_a_proxy_links_and_the_qr_code_use_its_address(start_server):
    server = start_server("--url", "https://games.example.org")
    visitor = Visitor(server)
    headers = {"host": "games.example.org", "origin": "https://games.example.org"}
    assert (await visitor.http("POST", "/api/tables", headers, json=FORM)).status_code == 200
    device = await visitor.open(await visitor.create(**FORM))
    assert device.info["invite"] == f"https://games.example.org/join/{device.info['code']}"
    assert (await visitor.http("GET", "/api/qr.svg?path=/join/BCDFGH")).text.startswith("<svg")
    assert "Other devices join at https://games.example.org" in server.output
    assert "█" in server.output


async def test_a_browser_gets_a_private_cookie_and_a_strict_policy(server):
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=90) as browser:
        first = await browser.get("/api/tables")
        assert "HttpOnly; SameSite=Lax" in first.headers["set-cookie"]
        policy = first.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        made = await browser.post("/api/tables", json=FORM)
        assert "set-cookie" not in made.headers
        assert (await browser.get("/api/tables")).json()["tables"][0]["id"] == made.json()["id"]


@pytest.mark.parametrize("token", ["", "short", "x" * 201, "two words " * 4, "a+b/c=" * 5])
async def test_a_malformed_token_is_refused_and_not_replaced(server, token):
    visitor = Visitor(server)
    table = await visitor.create(**FORM)
    visitor.headers = {"authorization": f"Bearer {token}".strip()}
    made = await visitor.http("POST", "/api/tables", json=FORM)
    assert (key_of(made), "set-cookie" in made.headers) == ((400, "server.bad_token"), False)
    with pytest.raises(InvalidStatus, match="403"):
        await visitor.socket(table)


def test_the_page_is_served_for_any_path_and_no_file_outside_the_client(tmp_path, monkeypatch):
    static = tmp_path / "static"
    (static / "assets").mkdir(parents=True)
    for file in (static / "index.html", static / "assets" / "a.js", tmp_path / "secret"):
        file.touch()
    monkeypatch.setattr(pages, "STATIC", static)
    for path in ("", "t/abc", "../secret", str(tmp_path / "secret"), "a\0", "x" * 5000):
        assert pages.find_file(path) == static / "index.html"
    assert pages.find_file("assets/a.js") == static / "assets" / "a.js"
    for path in ("assets/gone.js", "assets/../../secret", "api/nothing"):
        with pytest.raises(NotFound):
            pages.find_file(path)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{",
        "[" * 5000,
        '{"type": "fly", "id": "1"}',
        '{"type": "act", "id": "1", "seat": -1, "version": 0, "texts": ["roll"]}',
        '{"type": "act", "id": "1", "seat": 7, "version": 0, "texts": ["roll"]}',
        '{"type": "act", "id": "1", "seat": 0, "version": 1e99, "texts": []}',
        '{"type": "act", "id": "1", "seat": 0, "version": 0, "texts": ["\\u0000"]}',
        '{"type": "sit", "id": "1", "name": "\\ud800"}',
        '{"type": "explain", "id": "1", "seat": 999}',
        '{"type": "bot", "id": "1", "seat": 0, "bot": "os:getcwd"}',
        '{"type": "settings", "id": "1", "settings": {"turn_seconds": NaN}}',
        json.dumps({"type": "ping", "id": "1", "padding": "x" * 20_000}),
    ],
    ids=lambda text: text[:60],
)
async def test_a_bad_message_is_refused_and_the_line_stays_open(server, text):
    host, _ = await seated(server, "magpie", 2)
    await host.socket.send(text)
    assert (await host.until(lambda: host.replies.get("1") or host.replies.get(None)))["error"]
    await host.act("roll")


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/api/tables", b"{"),
        ("POST", "/api/tables", b"[" * 100_000),
        (
            "POST",
            "/api/tables",
            b'{"game": "magpie", "seats": [{"kind": "here", "name": "\\ud800"}]}',
        ),
        ("POST", "/api/games/magpie", b'{"edition": ' + b'{"a":' * 600 + b"1" + b"}" * 601),
        ("POST", "/api/box/hens/print", b'{"edition": ' + b'{"a":' * 600 + b"1" + b"}" * 601),
        ("POST", "/api/replay", b"\xff\xfe\0"),
        ("GET", "/api/tables?before=nan", None),
        ("GET", "/api/tables/%00/record", None),
        ("GET", "/api/join/%00", None),
        ("GET", "/api/qr.svg?path=elsewhere", None),
        ("PUT", "/api/tables", None),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_request_gets_a_reason(server, method, path, body):
    headers = {"content-type": "application/json"}
    response = await Visitor(server).http(method, path, headers, content=body)
    assert 400 <= response.status_code < 500
    assert response.json()["text"]


async def test_past_the_limits_on_size_the_refusal_is_immediate(start_server):
    server = start_server(limits="upload_bytes=2048")
    host, _ = await seated(server, "magpie", 2)

    async def unannounced():
        yield b" " * 3000

    for content in (b" " * 3000, unannounced()):
        response = await host.visitor.http("POST", "/api/replay", content=content)
        assert key_of(response) == (413, "server.too_large")
    await host.socket.send("x" * 100_000)
    await host.socket.wait_closed()
    assert host.socket.close_code in (1006, 1009)


async def test_wrong_codes_are_throttled_and_right_ones_cost_nothing(start_server):
    server = start_server(limits="wrong_codes=1")
    host, guest = await seated(server, "magpie", 2)
    right = f"/api/join/{host.info['code']}"
    await asyncio.gather(*(guest.visitor.get(right) for _ in range(20)))
    guesses = await asyncio.gather(
        *(Visitor(server).http("GET", "/api/join/AAAAAA") for _ in range(4))
    )
    assert sorted(response.status_code for response in guesses) == [404, 429, 429, 429]
    assert key_of(await guest.visitor.http("GET", right)) == (429, "server.busy.codes")


async def test_past_the_limits_on_rates_the_refusal_says_so(start_server):
    visitor = Visitor(start_server(limits="messages=1,new_tables=1,requests=4"))
    device = await visitor.open(await visitor.create(**FORM))
    await device.do("ping")
    assert await device.refusal("act", texts=["roll"]) == "server.busy.messages"
    second = await visitor.http("POST", "/api/tables", json=FORM)
    assert key_of(second) == (429, "server.busy.new_tables")
    answers = await asyncio.gather(*(visitor.http("GET", "/api/tables") for _ in range(8)))
    assert (429, "server.busy.requests") in [key_of(one) for one in answers if one.is_error]


def test_an_allowance_refills_evenly():
    now = [0.0]
    throttle = Throttle(60, "server.busy.requests", lambda: now[0])
    for _ in range(60):
        throttle.spend("a")
    throttle.spend("b")
    now[0] = 1.5
    throttle.spend("a")
    with pytest.raises(Busy):
        throttle.spend("a")


@pytest.mark.parametrize(
    ("limit", "key"),
    [
        ("sockets", "server.busy.sockets"),
        ("address_sockets", "server.busy.address"),
        ("table_sockets", "table.busy.table"),
    ],
)
async def test_past_a_limit_on_sockets_a_newcomer_is_told_and_a_place_comes_free(
    start_server, limit, key
):
    server = start_server(limits=f"{limit}=2")
    host, guest = await seated(server, "magpie", 2)
    assert (await Visitor(server).open(host.table)).closed == key
    await guest.leave()
    await host.until(lambda: host.connected == [0])
    assert (await Visitor(server).open(host.table)).status == "playing"


async def test_past_the_limit_on_open_tables_idle_ones_make_room(start_server):
    visitor = Visitor(start_server(limits="tables=2"))
    tables = [await visitor.create(**FORM) for _ in range(4)]
    devices = [await visitor.open(table) for table in tables[:3]]
    assert [device.closed for device in devices] == [None, None, "table.busy.tables"]


async def test_past_the_limit_on_queued_bot_work_hints_and_new_bots_are_refused(start_server):
    name = "tests.server.odd_bots:Hangs"
    server = start_server("--bot", name, limits="bot_workers=1,bot_queue=1,bot_seconds=300")
    visitor = Visitor(server)
    device = await visitor.open(await visitor.create(**FORM))
    for _ in range(2):
        await visitor.create("gemlok", [bot(name), HERE])
    assert await device.refusal("hint", seat=0) == "table.busy.workers"
    another = await visitor.http("POST", "/api/tables", json={**FORM, "seats": [HERE, bot()]})
    assert key_of(another) == (429, "table.busy.workers")
    await device.act("roll")


async def test_a_form_with_too_many_values_is_refused_unread_but_a_file_is_not(start_server):
    visitor = Visitor(start_server(limits="form_values=100"))
    crowded = {**FORM, "edition": {"a": [[]] * 100}}
    assert key_of(await visitor.http("POST", "/api/tables", json=crowded)) == (
        413,
        "server.too_many_values",
    )
    assert (await visitor.http("POST", "/api/replay", json=crowded)).status_code == 400
    await visitor.create(**FORM, seed='\\", [{' * 30)


async def test_a_form_with_very_many_mistakes_is_told_only_their_number(server):
    form = {**FORM, **dict.fromkeys(map(str, range(2000)))}
    response = await Visitor(server).http("POST", "/api/tables", json=form)
    assert response.json()["text"] == "the request has 2000 unknown or wrong fields"


async def test_a_review_is_kept_across_a_restart_and_needs_no_worker_again(start_server):
    server = start_server()
    visitor = Visitor(server)
    device = await visitor.open(await visitor.create("magpie", [bot("random")] * 2))
    await device.until(lambda: device.result)
    record = await visitor.get(f"/api/tables/{device.table}/record")
    first = await visitor.http("POST", "/api/review", json=record)
    server.restart()
    again = await visitor.http("POST", "/api/review", json=record)
    assert again.text.splitlines() == first.text.splitlines()[-1:]
    assert "result" in again.json()
    assert psutil.Process(server.pid).children() == []


@pytest.mark.parametrize("parts", [[b"\xff"], [b'{"type": "pi', b'ng", "id": "1"}']])
async def test_a_message_in_fragments_or_in_no_encoding_is_answered(server, parts):
    host, _ = await seated(server, "magpie", 2)
    await host.socket.send(parts if len(parts) > 1 else parts[0], text=True)
    reply = await host.until(lambda: host.replies.get("1") or host.replies.get(None))
    assert reply["type"] == ("answer" if len(parts) > 1 else "refused")


@pytest.mark.parametrize("cut", [1, 3, 30, 36, 39, 250])
async def test_frames_are_read_in_order_wherever_the_network_cuts_them(server, cut):
    host, other = await seated(server, "magpie", 2)
    texts = [json.dumps({"type": "ping", "id": str(n)}) + " " * 100 * n for n in range(4)]
    frames = [Frame(Opcode.TEXT, text.encode()) for text in texts]
    frames.insert(2, Frame(Opcode.PING, b"there?"))
    data = b"".join(frame.serialize(mask=True) for frame in frames)
    for part in (data[:cut], data[cut:]):
        host.socket.transport.write(part)
        await other.do("ping")
    await host.until(lambda: "3" in host.replies)
    assert [json.loads(text)["id"] for text in host.received[-4:]] == ["0", "1", "2", "3"]
