"""A report is the same whoever played its games and whatever befell them."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from gemtable import BadSetup
from gemtable.lab import balance, cluster, simulate
from gemtable.lab.balance import Plan
from tests.lab.bench import (
    BOLD,
    COMMAND,
    GATED,
    Bold,
    run,
    signatures,
    started,
    table,
    wait_until,
)

LAB = ["lab", "magpie", "--bot", GATED, "--skill", f"random,{BOLD}", "--games=40", "--players=2,3"]
SEATINGS = 40 * (2 + 3)


def outputs(folder):
    return [(folder / name).read_bytes() for name in ("r.html", "r.csv")]


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    run(*LAB, "-o", folder / "r.html", GATE=str(folder))
    assert len(signatures(folder)) == SEATINGS
    return outputs(folder)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.slow
def test_the_same_command_goes_on_where_it_stopped(stop, undisturbed, tmp_path):
    (tmp_path / "shut").touch()
    words = [*LAB, "-o", tmp_path / "r.html"]
    with started([*COMMAND, *words], GATE=str(tmp_path)) as command:
        wait_until(lambda: any(tmp_path.glob("stalled-*")))
        command.send_signal(stop)
        said = command.communicate(timeout=60)[1]
    assert "Traceback" not in said
    assert ("the same command goes on from here" in said) == (stop == signal.SIGINT)
    assert not (tmp_path / "r.html").exists()
    (tmp_path / "shut").unlink()
    assert "Resuming" in run(*words, "--workers=2", GATE=str(tmp_path)).stderr
    assert outputs(tmp_path) == undisturbed
    # Only the one game that was cut short has been started twice.
    assert len(signatures(tmp_path)) == SEATINGS + 1
    assert not any(tmp_path.glob("*.progress"))


@pytest.mark.parametrize(
    ("damage", "replayed"),
    [
        (lambda lines: lines, 0),
        (lambda lines: [*lines[:7], lines[7][:-9]], 3),
        (lambda lines: [*lines[:4], lines[4].replace(b"scores", b"scares"), *lines[5:]], 6),
        (lambda lines: [*lines[:5], *lines[4:]], 5),
        (lambda lines: [b"\xff\0junk"], 10),
    ],
)
def test_a_damaged_journal_costs_only_the_games_from_the_damage_on(damage, replayed, tmp_path):
    made, journal = [], tmp_path / "journal"
    plan = Plan([table()], bot=lambda seed: made.append(seed) or Bold(), ladder=[], games=10)
    whole = balance.run(plan, journal=journal).html()
    sound = journal.read_bytes()
    journal.write_bytes(b"".join(damage(sound.splitlines(keepends=True))))
    made.clear()
    assert balance.run(plan, journal=journal).html() == whole
    # A match also tries out its bots, with seed 0.
    assert len([seed for seed in made if seed]) == 2 * replayed
    assert journal.read_bytes() == sound


def test_another_plan_has_another_journal():
    plans = [
        Plan([table()]),
        Plan([table()], seed=1),
        Plan([table()], games=5),
        Plan([table()], bot="easy"),
        Plan([table()], ladder=[]),
        Plan([table(turns=2)]),
        Plan([table()], [table(turns=2)]),
    ]
    assert len({plan.journal_beside("r.html") for plan in plans}) == len(plans)


@pytest.mark.slow
def test_a_cluster_gives_the_same_report_though_a_worker_is_killed(undisturbed, tmp_path):
    (tmp_path / "shut").touch()
    contact = tmp_path / "scheduler.json"
    dask = [sys.executable, "-m", "dask"]
    local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    local += ["--scheduler-file", contact]
    env = {"GATE": str(tmp_path), "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
    with ExitStack() as stack:

        def start(*command, stderr=subprocess.DEVNULL):
            return stack.enter_context(started(command, stderr, **env))

        scheduler = start(*dask, "scheduler", "--port=0", *local)
        wait_until(lambda: contact.exists() and contact.read_text().rstrip().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        workers = [start(*dask, "worker", "--nthreads=1", "--no-nanny", *local) for _ in range(2)]
        words = [*LAB, "-o", tmp_path / "r.html", "--scheduler", address]
        command = start(*COMMAND, *words, stderr=subprocess.PIPE)
        wait_until(lambda: any(tmp_path.glob("stalled-*")) or command.poll() is not None)
        next(w for w in workers if (tmp_path / f"stalled-{w.pid}").exists()).kill()
        (tmp_path / "shut").unlink()
        errors = command.communicate(timeout=180)[1]
        assert command.returncode == 0, errors
        assert outputs(tmp_path) == undisturbed
        assert set(signatures(tmp_path)) == {str(worker.pid) for worker in workers}

        match = ["simulate", "magpie", "--bots", f"random,{BOLD}", "--json"]
        assert run(*match, "--scheduler", address).stdout == run(*match).stdout

        endless = [*match, "--games=1000000", "--scheduler", address, "--records", tmp_path / "all"]
        command = start(*COMMAND, *endless, stderr=subprocess.PIPE)
        wait_until(lambda: any(tmp_path.glob("all/*.json")))
        scheduler.kill()
        errors = command.communicate(timeout=180)[1]
        assert command.returncode == 2
        assert f"the scheduler at {address} was lost" in errors
        assert "Traceback" not in errors, errors


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(BadSetup, match=f"no Dask scheduler answers at {address}"):
            simulate(table(), ["random"], scheduler=address)


@pytest.mark.slow
def test_a_lost_scheduler_is_named_whichever_call_meets_the_loss():
    program = """
import time, distributed
from gemtable import BadSetup
from gemtable.lab.cluster import connect
for call in (lambda: executor.submit(abs, 1).result(), lambda: size()):
    local = distributed.LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    try:
        with connect(local.scheduler_address) as (executor, size):
            local.close()
            while executor._client.status == "running":
                time.sleep(0.01)
            call()
    except BadSetup as error:
        print(error.message.key)
"""
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=180
    )
    assert ran.stdout.split() == ["lab.scheduler_lost"] * 2, ran.stderr
