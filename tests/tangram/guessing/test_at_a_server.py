"""A real server with a torch that never finishes loading, or crashes."""

import os
import re
import subprocess
import sys

import psutil
import pytest

from tests.running import TIMEOUT_SECONDS, eventually
from tiletable.show_and_tile import build

ENDLESS = "import os, time; print(f'pid {os.getpid()}!', flush=True); time.sleep(3600)"
GUESS = {"artwork": build("boat", 0).to_dict()}


@pytest.fixture
def server_with_torch(own_server, tmp_path):
    def start(program):
        (tmp_path / "torch.py").write_text(program)
        (tmp_path / "transformers.py").touch()
        (tmp_path / "preprocessor_config.json").write_text("{}")
        path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
        return own_server(env={"TILETABLE_VISION": str(tmp_path), "PYTHONPATH": path})

    return start


def guess(server):
    return server.call("POST", "/api/games/show-and-tile/guess", GUESS)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_it_answers_and_stops_while_the_model_loads(server_with_torch, ending):
    server = server_with_torch(ENDLESS)
    loading = psutil.Process(int(eventually(lambda: re.search(r"pid (\d+)!", server.log()))[1]))
    assert guess(server)["guesser"] == "light"
    assert "Until it is ready, bots use the light guesser" in server.log()
    getattr(server.process, ending)()
    server.process.wait(TIMEOUT_SECONDS)
    eventually(lambda: has_ended(loading))
    assert "Traceback" not in server.log()


def test_it_goes_on_when_the_model_crashes(server_with_torch):
    server = server_with_torch("import os; os._exit(9)")
    eventually(lambda: "will try again later" in server.log())
    assert len(guess(server)["guesses"]) == 5
    assert "Traceback" not in server.log()


def test_a_missing_extra_is_logged_once_when_the_model_is_first_wanted(server_with_torch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['torch'] = None")
    server = server_with_torch("")
    assert "light guesser" not in server.log()
    assert guess(server)["guesser"] == "light"
    eventually(lambda: "the extra `vision` is not installed" in server.log())
    guess(server)
    assert server.log().count("light guesser") == 1


def test_the_guesser_costs_nothing_until_it_is_used_when_vision_is_off():
    program = """
import sys, threading
from tiletable.tangram.guessing import open_guesser
with open_guesser(None) as guesser:
    guesser.prepare(["cat"])
    print(guesser.name, threading.active_count(), {"numpy", "PIL", "torch"} & {*sys.modules})
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "light 1 set()\n"
