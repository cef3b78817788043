"""A PostgreSQL cluster of the tests' own, on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.server.running import free_port
from tests.systems import program

PATIENCE = 120


def _program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return debian[-1] if debian else program(name)


class Cluster:
    def __init__(self):
        if os.name != "posix":
            pytest.skip("the cluster is run with POSIX signals")
        _program("initdb")
        # PostgreSQL refuses to run as root, and another user cannot enter pytest's folders.
        self._as_user = {"user": "nobody", "extra_groups": []} if os.getuid() == 0 else {}
        self._folder = Path(tempfile.mkdtemp(prefix="gemtable-postgres-"))
        if self._as_user:
            shutil.chown(self._folder, "nobody")
        self.port = free_port()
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
        self._await(self._process, self.url("postgres"))

    def _await(self, process, url):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return psycopg.connect(url).close()
            except psycopg.OperationalError:
                assert process.poll() is None, self._log
                assert time.monotonic() < deadline, self._log
                time.sleep(0.1)

    @contextmanager
    def bouncer(self):
        """A new database's URL at a PgBouncer with stock settings, which are session mode's."""
        port, settings = free_port(), self._folder / "bouncer.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=gemtable\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        )
        url = self.new_database().replace(f":{self.port}/", f":{port}/")
        with (self._folder / "log").open("a") as log:
            command = [program("pgbouncer"), settings]
            process = subprocess.Popen(command, stdout=log, stderr=log, **self._as_user)
        try:
            self._await(process, url)
            yield url
        finally:
            process.kill()
            process.wait()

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
