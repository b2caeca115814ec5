"""Delay and cost of one process, by the number of builders who drag and drop in front of a TV."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.server.builders import Outcome, build, node
from benchmarks.server.measure import memory, milliseconds
from tests.running import Server

HEADING = """\
                            drops, ms       drags, ms       CPU, % of a core
server   builders  drops/s  p50  p99  max   p50  p99  max   server  generator  ms a drop   MB"""


def check_out(commit: str, folder: Path) -> dict[str, str]:
    """Returns the environment in which Python imports that commit."""
    files = subprocess.run(["git", "archive", commit], check=True, stdout=subprocess.PIPE).stdout
    subprocess.run(["tar", "-x"], input=files, cwd=folder, check=True)
    subprocess.run([sys.executable, "hatch_build.py"], cwd=folder, check=True, capture_output=True)
    return {"PYTHONPATH": str(folder / "src")}


def relay(folder: Path) -> Server:
    return Server(folder, program=[sys.executable, "-m", "benchmarks.server.relay"])


def run(
    name: str, start: Callable[[Path], Server], builders: int, seconds: float, *, released: bool
) -> Outcome:
    """Prints a row."""
    with TemporaryDirectory() as folder, start(Path(folder)) as server:
        outcome = uvloop.run(build([server], builders, seconds, released=released))
        used = memory(server.process.pid)
    cost = outcome.cpu_for_a_drop
    print(
        f"{name:8.8} {builders:8} {len(outcome.drops) / outcome.seconds:8.0f}"
        f" {_delays(outcome.drops)}  {_delays(outcome.drags)}"
        f" {100 * outcome.nodes / outcome.seconds:8.0f}"
        f" {100 * outcome.generator / outcome.seconds:10.0f} {1000 * cost:10.3f} {used / 1e6:4.0f}"
        f"{outcome.remarks}",
        flush=True,
    )
    return outcome


def _delays(delays: list[float]) -> str:
    return " ".join(f"{milliseconds(delays, percentile):4.0f}" for percentile in (50, 99, 100))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builders", type=int, nargs="*", default=[1200, 2400, 3600, 6000])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument(
        "--against", metavar="COMMIT", help="also run this commit, with the released protocol"
    )
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        others = {"relay": relay}
        if commit := arguments.against:
            others[commit] = partial(node, env=check_out(commit, Path(folder)))
        print(HEADING)
        for builders in arguments.builders:
            ours = run("this", node, builders, arguments.seconds, released=False)
            for name, start in others.items():
                theirs = run(name, start, builders, arguments.seconds, released=name == commit)
                # A busy process saves CPU only by letting messages pile up.
                is_busy = max(ours.nodes, theirs.nodes) > 0.97 * arguments.seconds
                if not (is_busy or ours.fell_behind or theirs.fell_behind):
                    ratio = ours.cpu_for_a_drop / theirs.cpu_for_a_drop
                    print(f"{'':9}This takes {ratio:.2f} times the CPU of {name} for each drop.")


if __name__ == "__main__":
    main()
