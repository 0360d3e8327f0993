"""A private PostgreSQL cluster on loopback, for tests and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def program(name):
    """Debian keeps the server's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    assert found, f"PostgreSQL's {name} is not installed"
    return str(found)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="partners-postgresql-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb", "-U", "partners", "--auth=trust", "--no-sync", "-E", "UTF8", "--no-locale"
        )
        self.port = free_port()
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "--wait", "-m", mode)

    def url(self, name):
        return f"postgresql://partners@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, name, *arguments):
        done = subprocess.run(
            [program(name), "-D", "data", *arguments],
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr


def database_of(request):
    """For a fixture whose parameter may be "postgresql". None stands for a server's own SQLite."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("cluster").new_database()
    return None
