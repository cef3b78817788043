"""What differs on Windows and macOS, each through a seam."""

import asyncio
import contextlib
import ntpath
import os
import socket
import subprocess
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace

import psutil
import pytest
from starlette import staticfiles

from gemtable.lab import workers as lab_workers
from gemtable.server import addresses, pages
from gemtable.server.accepting import with_patience
from gemtable.table.live import worker


@pytest.mark.parametrize(
    ("routed", "expected"),
    [
        ("10.0.0.7", ["10.0.0.7", "192.168.56.1", "192.168.64.1", "192.168.80.1", "100.64.0.2"]),
        ("100.64.0.2", ["192.168.56.1", "10.0.0.7", "192.168.64.1", "192.168.80.1", "100.64.0.2"]),
    ],
    ids=["by Wi-Fi", "by a VPN"],
)
def test_the_default_routes_address_comes_first_and_the_others_are_offered(
    monkeypatch, routed, expected
):
    interfaces = {
        "lo0": "127.0.0.1",
        # Windows gives VirtualBox's adapter no name of its own.
        "Ethernet 2": "192.168.56.1",
        "bridge100": "192.168.64.1",
        "VMware Network Adapter VMnet8": "192.168.80.1",
        "utun3": "100.64.0.2",
        "Wi-Fi": "10.0.0.7",
    }
    found = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=1))
    )
    probe = SimpleNamespace(connect=lambda far: None, getsockname=lambda: (routed, 0))
    monkeypatch.setattr(socket, "socket", lambda type: contextlib.nullcontext(probe))
    reach = addresses.reach("0.0.0.0", 80)
    assert [reach.public, *reach.others] == [f"http://{address}:80" for address in expected]


@pytest.mark.parametrize(
    "path", [r"\\host\share\a", "//host/share/a", r"\\?\UNC\host\a", r"D:\a", r"..\..\a", "assets"]
)
def test_no_url_makes_windows_look_outside_the_client(monkeypatch, tmp_path, path):
    asked = []

    def stat(name):
        asked.append(name)
        raise FileNotFoundError

    names = {name: getattr(ntpath, name) for name in ("join", "commonpath")}
    paths = SimpleNamespace(**names, abspath=ntpath.normpath, realpath=stat)
    (tmp_path / "index.html").touch()
    monkeypatch.setattr(pages, "STATIC", tmp_path)
    monkeypatch.setattr(staticfiles, "os", SimpleNamespace(name="nt", path=paths, stat=stat))
    assert pages.find_file(path) == tmp_path / "index.html"
    assert asked == ([ntpath.normpath(tmp_path / "assets")] if path == "assets" else [])


@pytest.mark.parametrize(("patient", "served"), [(False, 0), (True, 1)])
def test_a_failed_accept_leaves_the_listener_open(patient, served):
    """CPython's own proactor loop, on a proactor that fails once as Windows does."""

    async def run():
        loop, outcomes = asyncio.get_running_loop(), ["connection", OSError(64, "name deleted")]
        settled, made = asyncio.Event(), []

        def accept(listener):
            future = loop.create_future()
            if not outcomes:
                settled.set()
            elif isinstance(outcome := outcomes.pop(), OSError):
                future.set_exception(outcome)
            else:
                future.set_result((outcome, "address"))
            return future

        proactor = SimpleNamespace(accept=accept)
        windows = SimpleNamespace(
            _proactor=with_patience(proactor) if patient else proactor,
            _debug=False,
            _accept_futures={},
            _make_socket_transport=lambda connection, *_, **__: made.append(connection),
            is_closed=lambda: False,
            call_soon=loop.call_soon,
            call_exception_handler=lambda context: settled.set(),
        )
        with socket.socket() as listener:
            BaseProactorEventLoop._start_serving(windows, object, listener)
            await settled.wait()
            return len(made), listener.fileno() != -1

    assert asyncio.run(run()) == (served, patient)


def test_a_worker_leaves_with_its_server_though_its_parent_stays_the_same():
    server = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    program = f"from gemtable.table.live.worker import main; main(0, {server.pid})"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with server, subprocess.Popen([sys.executable, "-c", program], **pipes) as child:
        assert child.stdout.read(1)
        assert child.poll() is None
        server.kill()
        assert child.wait(120) == 1


@pytest.mark.parametrize(("niceness", "priority"), [(5, "below normal"), (15, "idle")])
def test_on_windows_a_worker_gives_way_by_its_priority_class(monkeypatch, niceness, priority):
    chosen = []
    monkeypatch.setattr(worker, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.delattr(os, "nice", raising=False)
    monkeypatch.setattr(psutil, "IDLE_PRIORITY_CLASS", "idle", raising=False)
    monkeypatch.setattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", "below normal", raising=False)
    monkeypatch.setattr(psutil.Process, "nice", lambda self, value: chosen.append(value))
    worker._give_way(niceness)
    assert chosen == [priority]


@pytest.mark.parametrize(("platform", "count"), [("win32", 61), ("linux", 64)])
def test_the_lab_hires_no_more_workers_than_the_system_allows(monkeypatch, platform, count):
    hired = []
    monkeypatch.setattr(lab_workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(
        lab_workers, "_processes", lambda n: contextlib.nullcontext(hired.append(n))
    )
    with lab_workers.hire(64):
        assert hired == [count]
