"""What a user installs runs from any folder, with its pages, deck, fonts and engine."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.needs import need
from tests.running import Server

ROOT = Path(__file__).parent.parent


def run(*command, cwd=None, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    need(shutil.which("git") and (ROOT / ".git").exists(), "git and a clone")
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", "--quiet", ROOT, folder)
    return folder


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_tiletable_runs_from_any_folder(way, clone, tmp_path):
    uv, environment = [sys.executable, "-m", "uv", "--system-certs"], tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    python = Path(sysconfig.get_path("scripts", "venv", {"base": environment})) / "python"
    if way == "wheel":
        run(*uv, "build", "--wheel", "--out-dir", tmp_path, clone)
        (wheel,) = tmp_path.glob("*.whl")
        assert not [name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("tests")]
        run(*uv, "pip", "install", "--python", python, wheel)
    else:
        pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
        run(*pip, f"git+{clone.as_uri()}")
    tiletable, env = python.with_name("tiletable"), os.environ | {"PYTHONPATH": ""}
    assert "best" in run(tiletable, "shiho", "analyse", "--seconds", "0.1", "--json", env=env)
    run(tiletable, "print", "shiho", "-o", "kit.pdf", cwd=tmp_path, env=env)
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")
    with Server(tmp_path, program=[tiletable], env=env) as server:
        script = re.search(b'<script src="./(.*?)"', server.call("GET", "/"))[1].decode()
        assert server.call("GET", f"/{script}")
        for name in ("shiho/web/manifest.js", "words/text/de/main.json"):
            assert server.call("GET", f"/{script.replace('web/shell/boot.js', name)}")
        assert len(server.party("show-and-tile")[0].state()["cards"]) == 2


def test_importing_a_game_pulls_in_nothing_heavy():
    program = "import sys; from tiletable import shiho, show_and_tile; print(*sys.modules)"
    loaded = set(run(sys.executable, "-c", program).split())
    assert not loaded & {"aiohttp", "numpy", "PIL", "fpdf", "torch", "tiletable.server"}
