"""Frame times while tiles are dragged over a full mat, at full speed and with the CPU throttled.

python -m benchmarks.editor.frames
"""

import argparse
import math
import shutil
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

import msgspec
from playwright.sync_api import Page, sync_playwright

from tests.browser.devices import Devices
from tests.browser.editor.gestures import Builder
from tests.running import Server
from tiletable.tangram.tiles import TILE_COUNT, Placement

# A crowd in the middle of the mat, so that there is always much to snap to.
CROWD = [Placement(n, 3.2 + n % 4 * 1.2, 3.2 + n // 4 * 1.2, n * 45) for n in range(TILE_COUNT)]
SELECTIONS = {"1 tile": 1, "7 tiles": 7}
RECORD = """() => {
    const times = (window.frameTimes = []);
    requestAnimationFrame(function note(now) {
        times.push(now);
        if (window.frameTimes === times) requestAnimationFrame(note);
    });
}"""


def measure(page: Page, tiles: int, slowdown: int, seconds: float) -> str:
    builder = Builder(page)
    for _ in range(tiles):
        page.keyboard.press("n")
        page.keyboard.press("Space")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(m["value"] for m in metrics if m["name"] == "TaskDuration")

    (x, y), (to_x, to_y) = builder.pixels(CROWD[0].x, CROWD[0].y), builder.pixels(7, 8.5)
    # The browser makes this drag itself, with one touch move a frame, as a touch screen does.
    drag = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y}
    drag |= {
        "gestureSourceType": "touch",
        "speed": round(math.dist((x, y), (to_x, to_y)) / seconds),
    }
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate(RECORD)
    before = busy_ms()
    session.send("Input.synthesizeScrollGesture", drag)
    busy = busy_ms() - before
    times = page.evaluate("frameTimes")
    assert len(set(builder.tiles()) - set(CROWD)) == tiles, "the drag did not move the selection"
    gaps = [later - earlier for earlier, later in pairwise(times)]
    slow = statistics.quantiles(gaps, n=20)[-1]
    return f"{1000 / statistics.mean(gaps):.1f} | {slow:.1f} | {busy / len(times):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=6, help="of each drag")
    seconds = parser.parse_args().seconds
    print("| Dragged | CPU | Frames/s | p95 frame, ms | Main thread a frame, ms |")
    print("| --- | --- | --- | --- | --- |")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, tiles in SELECTIONS.items():
            for slowdown in (1, 4):
                seats = server.party("show-and-tile", build_seconds=600)
                for seat in seats:
                    seat.act("choose", word=seat.state()["cards"][0][0]["word"])
                seats[0].act("arrange", tiles=msgspec.to_builtins(CROWD))
                devices = Devices(browser, f"{server.url}/")
                page = devices.phone(
                    seats[0], reduced_motion="no-preference", device_scale_factor=2
                )
                speed = "full speed" if slowdown == 1 else f"{slowdown}× slower"
                print(
                    f"| {name} | {speed} | {measure(page, tiles, slowdown, seconds)} |", flush=True
                )
                devices.close()


if __name__ == "__main__":
    main()
