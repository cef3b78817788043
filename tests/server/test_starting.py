"""`gemtable` and `gemtable serve`: what they say when all is well, and when it is not."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
import webbrowser

import httpx
import psutil
import pytest

from gemtable import BadSetup
from gemtable.cli.serve import open_browser
from gemtable.server.run import default_database
from gemtable.table.storage import open_store
from tests.server.devices import HERE, Visitor, bot
from tests.server.running import Server
from tests.systems import posix_only


def last_words(data, *arguments, **variables):
    """The one line with which a server fails to start."""
    server = Server(data, *arguments, **variables)
    with pytest.raises(AssertionError):
        server.start()
    assert server.process.exitcode == 2
    (line,) = server.output.splitlines()
    return line


@posix_only
def test_gemtable_alone_serves_opens_the_browser_and_stops_kindly(tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.new && mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    process = subprocess.Popen(
        [sys.executable, "-m", "gemtable"],
        env={**os.environ, "GEMTABLE_DATA": str(tmp_path / "data"), "BROWSER": str(browser)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        while not opened.exists() and process.poll() is None:
            time.sleep(0.05)
        address = opened.read_text().strip()
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+", address)
        assert httpx.get(f"{address}/healthz", trust_env=False, timeout=90).status_code == 200
        process.send_signal(signal.SIGINT)
        output = process.communicate(timeout=90)[0]
    finally:
        process.kill()
    assert f"gemtable is at {address}" in output
    assert output.endswith("Every game is saved, and goes on next time.\n")
    assert (process.returncode, "Traceback" in output) == (0, False)


@posix_only
@pytest.mark.anyio
@pytest.mark.parametrize("ending", ["stop", "kill"])
async def test_no_worker_outlives_the_server_even_if_its_bot_hangs(start_server, ending):
    name = "tests.server.odd_bots:Hangs"
    server = start_server("--bot", name, limits="bot_seconds=300")
    visitor = Visitor(server)
    await visitor.open(await visitor.create("gemlok", [bot(name), HERE]))
    while not (workers := psutil.Process(server.pid).children()):
        time.sleep(0.05)
    getattr(server, ending)()
    deadline = time.monotonic() + 60
    while any(_lives(worker) for worker in workers):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert "Traceback" not in server.output


def _lives(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_second_server_on_the_same_file_says_where_the_first_is(start_server, tmp_path):
    first = start_server()
    by_another_name = f"sqlite:///{tmp_path}/other/../gemtable.sqlite3"
    assert f"at {first.url};" in last_words(tmp_path)
    assert f"at {first.url};" in last_words(tmp_path, "--port", first.port)
    assert f"at {first.url};" in last_words(tmp_path / "other", "--database", by_another_name)
    first.kill()
    assert "gemtable is at" in start_server().output


def test_gemtable_alone_opens_the_server_that_is_running(start_server, tmp_path, monkeypatch):
    first, opened = start_server(), []
    monkeypatch.setenv("GEMTABLE_DATA", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", opened.append)
    open_browser()
    assert opened == [first.url]


def test_a_busy_port_gets_a_helpful_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use; choose" in last_words(tmp_path, "--port", port)


@pytest.mark.parametrize(
    ("arguments", "variables", "words"),
    [
        (["--database", "mysql://x"], {}, "sqlite:///FILE or postgresql://"),
        (["--database", "nonsense"], {}, "sqlite:///FILE or postgresql://"),
        (["--bot", "normal"], {}, "module:Class"),
        (["--bot", "no_such_module:Bot"], {}, "no_such_module"),
        (["--url", "games.example.org"], {}, "https://games.example.org"),
        (["--password", " "], {}, "cannot be empty"),
        ([], {"GEMTABLE_LIMITS": "socket=5"}, "did you mean 'sockets'"),
        ([], {"GEMTABLE_LIMITS": "sockets=many"}, "whole number"),
        ([], {"GEMTABLE_PACE": "slow"}, "GEMTABLE_PACE"),
        ([], {"GEMTABLE_GAMES": "no_such_game"}, "no_such_game"),
    ],
)
def test_a_bad_setting_gets_a_helpful_line(tmp_path, arguments, variables, words):
    assert words in last_words(tmp_path, *arguments, **variables)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    file = tmp_path / "gemtable.sqlite3"
    file.write_text("a shopping list " * 100)
    assert f"{file}: file is not a database" in last_words(tmp_path)
    assert file.read_text() == "a shopping list " * 100


@posix_only
def test_a_data_folder_that_cannot_be_written_gets_a_helpful_line(tmp_path, monkeypatch):
    # Permissions do not bind root, but a file in the folder's way does.
    (tmp_path / "file").touch()
    tmp_path.chmod(0o500)
    folder = tmp_path / "file" / "data" if os.getuid() == 0 else tmp_path
    monkeypatch.setenv("GEMTABLE_DATA", str(folder))
    with pytest.raises(BadSetup, match="set GEMTABLE_DATA to a folder that you can write to"):
        default_database()


def test_postgres_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "gemtable.table.storage.postgres", raising=False)
    with pytest.raises(BadSetup, match=r"pip install 'psycopg\[binary\]'"):
        open_store("postgresql://127.0.0.1/games")
