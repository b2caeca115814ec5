import gc
import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.postgres import Postgres
from tests.running import Server

# Tests that want the vision model ask for it.
os.environ["TILETABLE_VISION"] = "off"
# The tests start many processes, which would each compile all that they import.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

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
    """Starts servers with flags of their own. They may log no error but the one that is named."""
    started = []

    def start(*flags, may_log=None, **arguments):
        started.append((Server(tmp_path, *flags, **arguments), may_log))
        return started[-1][0].start()

    yield start
    for server, _ in started:
        server.kill()
    for server, may_log in started:
        errors = [line for line in server.log().splitlines() if " ERROR " in line]
        assert [error for error in errors if not (may_log and may_log in error)] == []
        assert may_log or "Traceback" not in server.log()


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


def pytest_configure(config):
    # Servers have sessions of their own, so only the fixtures' ends stop them.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Linux shares the CPU among sessions, so no test starves another's low-priority child.
    if hasattr(config, "workerinput") and sys.platform == "linux":
        os.setsid()


def pytest_collection_modifyitems(items):
    """Only a browser test is tried again, and that is reported so that it gets mended."""
    if os.environ.get("TILETABLE_TEST_ALL"):
        for item in items:
            if item.path.is_relative_to(Path(__file__).parent / "browser"):
                item.add_marker(pytest.mark.flaky(reruns=2))


def pytest_collection_finish():
    """What has been imported lasts, so no collection of garbage needs to scan it."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_terminal_summary(terminalreporter):
    for outcome, heading in (("skipped", "NOT RUN"), ("rerun", "TRIED AGAIN")):
        if reports := terminalreporter.stats.get(outcome):
            terminalreporter.section(f"{heading}: {len(reports)}", "!", red=True, bold=True)
            for report in reports:
                reason = report.longrepr[2] if outcome == "skipped" else report.longreprtext[-2000:]
                terminalreporter.line(f"{report.nodeid}: {reason}")
