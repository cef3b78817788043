"""The club's password, and the manual's Caddy recipe."""

import os
import re
import ssl
import subprocess
import time
from pathlib import Path
from urllib.parse import quote

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.devices import HERE, Visitor
from tests.server.running import PATIENCE, free_port
from tests.systems import program

pytestmark = pytest.mark.anyio

PASSWORD = "보석 café"
FORM = {"game": "magpie", "seats": [HERE, HERE]}


def browser_at(url, **options):
    return httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, **options)


def cookies_of(browser):
    return {"cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items())}


async def test_nothing_is_served_until_the_password_is_typed_and_then_all_is(start_server):
    server = start_server("--password", PASSWORD)
    with browser_at(server.url) as browser:
        assert browser.get("/healthz").status_code == 200
        for path in ("/api/site", "/api/tables", "/api/join/BCDFGH"):
            assert browser.get(path).json()["error"]["key"] == "server.password.needed"
        assert (await Visitor(server).open("any")).closed == "server.password.needed"
        page = browser.get("/join/BCDFGH?a=1", headers={"accept-language": "de,ko;q=0.8,en;q=0.5"})
        assert (page.status_code, "클럽 비밀번호" in page.text) == (403, True)
        assert "not the password" in browser.post("/", data={"password": "보석"}).text
        # As a phone may send it: in parts, and with a space after.
        entered = browser.post("/join/BCDFGH?a=1", data={"password": "보석 cafe\u0301 "})
        assert (entered.status_code, entered.headers["location"]) == (303, "/join/BCDFGH?a=1")
        assert "HttpOnly" in entered.headers["set-cookie"]
        table = browser.post("/api/tables", json=FORM).json()["id"]
        member = Visitor(server)
        member.headers = cookies_of(browser)
    server.restart()
    await (await member.open(table)).act("roll")
    server.arguments[1] = "another"
    server.restart()
    assert (await member.open(table)).closed == "server.password.needed"


async def test_guesses_are_throttled_but_members_stay_in(start_server):
    server = start_server(limits="wrong_passwords=3", GEMTABLE_PASSWORD=PASSWORD)
    member = Visitor(server)
    member.headers["gemtable-password"] = quote(PASSWORD)
    table = await member.create(**FORM)
    with browser_at(server.url) as browser:
        elsewhere = browser.post(f"{server.url}//other.example", data={"password": PASSWORD})
        assert elsewhere.headers["location"] == "/other.example"
    guesses = [{"gemtable-password": "a"}, {"cookie": "gemtable_club=b"}] * 2
    answers = [await Visitor(server).http("GET", "/api/site", guess) for guess in guesses]
    assert [answer.status_code for answer in answers] == [403, 403, 403, 429]
    await (await member.open(table)).act("roll")


def test_the_caddy_recipe_carries_pages_and_sockets_over_tls(start_server, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    (recipe,) = re.findall(r"```caddyfile\n(.*?)```", manual, re.DOTALL)
    name = f"localhost:{free_port()}"
    server = start_server("--url", f"https://{name}", "--password", PASSWORD)
    # Only on loopback, and with a certificate of Caddy's own that no system is told to trust.
    local = "admin off\ndefault_bind 127.0.0.1\nlocal_certs\nskip_install_trust\n"
    site = recipe.replace("games.example.org", name).replace("8437", str(server.port))
    (tmp_path / "Caddyfile").write_text(f"{{\n{local}auto_https disable_redirects\n}}\n{site}")
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    caddy = subprocess.Popen([program("caddy"), "run"], cwd=tmp_path, env={**os.environ, **homes})
    try:
        trust = _once_serving(caddy, f"https://{name}", tmp_path / "caddy/pki/authorities/local")
        origin = {"origin": f"https://{name}"}
        with browser_at(f"https://{name}", verify=trust, headers=origin) as browser:
            assert browser.get("/api/site").status_code == 403
            assert "Secure" in browser.post("/", data={"password": PASSWORD}).headers["set-cookie"]
            table = browser.post("/api/tables", json=FORM).json()["id"]
            address, headers = f"wss://{name}/api/tables/{table}/socket", cookies_of(browser)
        with connect(address, ssl=trust, additional_headers=headers | origin, proxy=None) as line:
            assert f'"invite":"https://{name}/join/' in line.recv(PATIENCE)
    finally:
        caddy.kill()
        caddy.wait()


def _once_serving(caddy, url, authority):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            trust = ssl.create_default_context(cafile=authority / "root.crt")
            httpx.get(f"{url}/healthz", verify=trust, trust_env=False).raise_for_status()
            return trust
        except (OSError, httpx.TransportError):
            assert caddy.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.1)
