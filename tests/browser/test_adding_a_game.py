"""The game on docs/development/adding-a-game.md, added to a copy of the project as it says."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, join_as, players
from tests.games import refused
from tests.needs import need
from tests.running import Server

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "development" / "adding-a-game.md"
COPIED = (
    "src",
    "tests",
    "scripts",
    "pyproject.toml",
    "package.json",
    "tsconfig.json",
    "biome.json",
    "eslint.config.js",
)
SIMULATION = """
from tests.simulation.party import simulate

finished = 0
for seed in range(30):
    finished += simulate(seed, 400).auditor.games_finished["lucky-roll"]
    if finished >= 10:
        break
assert finished >= 10
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for name in COPIED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    if (ROOT / ".mypy_cache").exists():
        shutil.copytree(ROOT / ".mypy_cache", copy / ".mypy_cache")
    page = PAGE.read_text(encoding="utf-8")
    for name, language, text in re.findall(r"^`(\S+)`:\n\n```(\w+)\n(.*?)^```", page, re.M | re.S):
        path = copy / name
        if language == "diff":
            context, added = (line[1:] for line in text.splitlines(keepends=True))
            text = path.read_text(encoding="utf-8").replace(context, context + added)
        else:
            assert not path.exists()
            path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return copy


@pytest.fixture(scope="module")
def shared_server(project):
    """In place of the usual one, so `server` and `devices` have the new game."""
    with Server(project, "--absent-seconds", "3600", env=environment(project)) as server:
        yield server


def environment(project):
    programs = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PYTHONPATH": str(project / "src"), "PATH": programs}


def run(project, *command):
    env = environment(project)
    done = subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_it_holds_to_the_contract_and_the_layout(project):
    run(project, "pytest", "tests/test_contract.py", "-k", "lucky-roll")
    run(project, "pytest", "tests/test_layout.py")


def test_the_snapshots_and_the_clients_types_take_it_in(project, tmp_path):
    caches = shutil.ignore_patterns(".*_cache")
    copy = shutil.copytree(project, tmp_path / "project", symlinks=True, ignore=caches)
    pins = copy / "tests" / "pins" / "http.json"
    widened = r'^"(NewTable|POST /api/tables/{code}/actions)":.*\n'
    pins.write_text(re.sub(widened, "", pins.read_text("utf-8"), flags=re.M), "utf-8")
    run(copy, sys.executable, "-m", "tests.pins")
    run(copy, sys.executable, "-m", "scripts.client_types")
    run(copy, "pytest", "tests/pins", "tests/web")


def test_it_passes_the_python_checks(project):
    folders = ("src/tiletable/lucky_roll", "tests/lucky_roll")
    run(project, "ruff", "check", *folders)
    run(project, "ruff", "format", "--check", *folders)
    run(project, "mypy", folders[0])
    run(project, "lint-imports")


def test_it_passes_the_clients_checks(project):
    need((ROOT / "node_modules").exists(), "the client's checks (npm ci)")
    (project / "node_modules").symlink_to(ROOT / "node_modules")
    # ESLint is slow and takes each file by itself, and the others are as in the project.
    package = json.loads((project / "package.json").read_text("utf-8"))
    assert package["scripts"]["check"].endswith("eslint src")
    package["scripts"]["check"] += "/tiletable/lucky_roll"
    (project / "package.json").write_text(json.dumps(package, indent=2) + "\n", "utf-8")
    run(project, "npm", "run", "check")


def test_the_simulator_plays_it(project):
    run(project, sys.executable, "-c", SIMULATION)


def test_it_is_played_over_http(server):
    ann, ben, cy = server.party("lucky-roll", 3, start=False)
    with refused(409, "no_bots"):
        ann.act("add_bot", level="easy")
    ann.act("start")
    assert ann.act("pick", face=2)["state"] == {"picks": {"0": 2}, "roll": None}
    assert ben.state()["picks"] == server.spectator(ann.code).state()["picks"] == {"0": None}
    with refused(409, "no_pick"):
        ann.act("pick", face=3)
    ben.act("pick", face=5)
    cy.act("leave")
    view = ann.view()
    roll = view["state"]["roll"]
    assert (view["status"], roll["winners"]) == ("over", [0 if roll["face"] <= 3 else 1])
    assert ann.record()["picks"] == {"0": 2, "1": 5}
    server.kill()
    server.start()
    assert ann.state() == view["state"]


def test_it_is_played_from_the_home_page_to_a_rematch(devices):
    host = devices.phone()
    card = host.get_by_role("region", name="Lucky Roll")
    expect(card).to_contain_text("Pick a face in secret.")
    expect(card.get_by_role("button")).to_have_text(["Play with friends"])
    button(card, "Play with friends").click()
    join_as(host, "Ann", "Open a table")
    host.wait_for_url(re.compile("/t/"))
    guest = devices.laptop(path=f"t/{re.search(r'/t/([A-Z]+)', host.url)[1]}")
    join_as(guest, "Ben")
    expect(players(host)).to_have_text(["Ann", "Ben"])
    expect(button(host, "Add a bot")).to_be_hidden()

    for start in ("Start the game", "Play again"):
        button(host, start).click()
        button(host, "2").click()
        expect(host.get_by_text("Ann picked 2.")).to_be_visible()
        expect(guest.get_by_text("Ann picked ?.")).to_be_visible()
        assert_sound(guest)
        button(guest, "2").click()
        for page in (host, guest):
            expect(page.get_by_role("heading", name="The die shows")).to_be_visible()
            expect(page.get_by_text("picked 2 and wins!")).to_have_count(2)
        assert_sound(host)
