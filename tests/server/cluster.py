"""A PostgreSQL cluster of the tests' own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

PATIENCE = 120


def _program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    assert found, "these tests need PostgreSQL, which `make test` installs"
    return found


class Cluster:
    def __init__(self):
        # PostgreSQL refuses to run as root, and another user cannot enter pytest's folders.
        self._as_user = {"user": "nobody", "extra_groups": []} if os.getuid() == 0 else {}
        self._folder = Path(tempfile.mkdtemp(prefix="gemtable-postgres-"))
        if self._as_user:
            shutil.chown(self._folder, "nobody")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        options = ["-U", "gemtable", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        assert self._launch("initdb", *options).wait() == 0, self._log
        self._databases = 0
        self.start()

    @property
    def _log(self):
        return (self._folder / "log").read_text()

    def _launch(self, name, *arguments):
        with (self._folder / "log").open("a") as log:
            command = [_program(name), "-D", self._folder / "data", *arguments]
            return subprocess.Popen(
                command, cwd=self._folder, stdout=log, stderr=log, **self._as_user
            )

    def url(self, database):
        return f"postgresql://gemtable@127.0.0.1:{self.port}/{database}"

    def start(self):
        self._process = self._launch("postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                assert self._process.poll() is None, self._log
                assert time.monotonic() < deadline, self._log
                time.sleep(0.1)

    def crash(self):
        """An immediate shutdown, with no checkpoint."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def new_database(self):
        self._databases += 1
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE games{self._databases}")
        return self.url(f"games{self._databases}")

    def tool(self, name, *arguments):
        subprocess.run([_program(name), *arguments], check=True)

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)
