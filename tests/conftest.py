import os

import pytest
from hypothesis import HealthCheck, settings

from tests.postgres import Postgres
from tests.running import Server

REAL_PROCESSES = {"server", "own_server", "postgres", "database", "clone"}

# Tests that want the vision model ask for it.
os.environ["TILETABLE_VISION"] = "off"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    # However slowly a test runs, none of its seats turns absent.
    with Server(tmp_path_factory.mktemp("server"), "--absent-seconds", "3600") as server:
        yield server


@pytest.fixture
def server(shared_server):
    """A server that other tests use too. It is running again even if the last one killed it."""
    if shared_server.process.poll() is not None:
        shared_server.start()
    logged = len(shared_server.log())
    yield shared_server
    assert " ERROR " not in shared_server.log()[logged:]


@pytest.fixture
def own_server(tmp_path):
    """Starts servers with flags of their own."""
    started = []

    def start(*flags, **arguments):
        started.append(Server(tmp_path, *flags, **arguments))
        return started[-1].start()

    yield start
    for server in started:
        server.kill()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty store of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tiletable.sqlite")
    return request.getfixturevalue("postgres").new_database()


def pytest_collection_modifyitems(items):
    """A test of real processes may lose a race on a busy machine. A second try is reported."""
    if os.environ.get("TILETABLE_TEST_ALL"):
        for item in items:
            if REAL_PROCESSES & set(item.fixturenames) or "browser" in item.path.parts:
                item.add_marker(pytest.mark.flaky(reruns=2))


def pytest_terminal_summary(terminalreporter):
    for outcome, heading in (("skipped", "NOT RUN"), ("rerun", "TRIED AGAIN")):
        if reports := terminalreporter.stats.get(outcome):
            terminalreporter.section(f"{heading}: {len(reports)}", "!", red=True, bold=True)
            for report in reports:
                reason = report.longrepr[2] if outcome == "skipped" else report.longreprtext[-2000:]
                terminalreporter.line(f"{report.nodeid}: {reason}")
