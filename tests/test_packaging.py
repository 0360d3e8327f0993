"""A wheel, an sdist and a git address each install a game that runs outside the checkout."""

import os
import re
import shutil
import stat
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import partners
from tests.servers import Server, eventually

ROOT = Path(__file__).parents[1]
PIP = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]


def call(*command, **options):
    ran = subprocess.run(command, capture_output=True, text=True, **options)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def files_in(folder):
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in found if path.is_file()}


def set_writable(folder, writable):
    for path in (folder, *folder.rglob("*")):
        mode = path.stat().st_mode
        path.chmod(mode | stat.S_IWUSR if writable else mode & ~0o222)


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def source_of(kind, project):
    if kind == "git":
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for step in ("init -q", "add .", "commit -q --no-gpg-sign -m test"):
            call(*git, *step.split(), cwd=project)
        return f"git+{project.as_uri()}"
    call(sys.executable, "-m", "build", "--no-isolation", f"--{kind}", project)
    (built,) = (project / "dist").iterdir()
    return built


def installed(source, folder):
    """A new environment that borrows this one's libraries, but not its Partners."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
    library, scripts = Path(paths["purelib"]), Path(paths["scripts"])
    (library / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    call(scripts / "python", *PIP, *OFFLINE, source)
    return library / "partners", scripts


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_serves_a_game_and_is_never_written_to(kind, project, tmp_path, monkeypatch):
    package, scripts = installed(source_of(kind, project), tmp_path / "environment")
    files = files_in(package)
    assert files == files_in(project / "src" / "partners")
    assert Path("py.typed") in files
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PATH", str(scripts))  # No Node, and no other program.
    monkeypatch.setattr(sys, "executable", str(scripts / "python"))
    where = call(sys.executable, "-c", "import partners; print(partners.__path__[0])")
    assert Path(where.strip()).samefile(package)
    assert call("partners", "--version").split() == ["partners", partners.__version__]
    monkeypatch.setattr(Server, "command", (scripts / "partners", "serve"))
    set_writable(package, False)
    try:
        with Server(tmp_path) as server:
            home = server.http.get("/", headers={"accept-language": "da"}).raise_for_status().text
            assert 'lang="da"' in home
            addresses = re.findall(r'(?:src|href)="(/static/[^"]+)"', home)
            assert addresses
            for address in addresses:
                server.http.get(address).raise_for_status()
            table = server.table(["red"], edition="duo", bots={"yellow": "hard"}, pace="instant")
            eventually(lambda: table.look("red")["view"]["waiting"] == ["red"])
    finally:
        set_writable(package, True)
    # Permissions do not stop root, so this is the proof there.
    assert files_in(package) == files
