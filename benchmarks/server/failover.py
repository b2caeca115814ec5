"""How long a page in Chromium takes to play on through nginx after its node is killed."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.browser.devices import HOST, Devices, launch_chromium
from tests.browser.shiho.board import expect_played, make_move
from tests.nginx import nginx
from tests.postgres import Postgres
from tests.running import Server

ROUNDS = 5


def seconds_to_play_on(browser: Browser, folder: Path, url: str) -> tuple[float, float]:
    """A move's time from the tap to the other page, with both nodes up and after a kill."""
    with (
        Server(folder, database=url) as one,
        Server(folder, database=url) as two,
        nginx(folder, [one, two]) as port,
    ):
        devices = Devices(browser, f"http://{HOST}:{port}/play/")
        ann, ben = [devices.phone(seat) for seat in one.party("shiho")]
        for page in (ann, ben):
            expect_played(page, 0)
        began = time.perf_counter()
        make_move(ann, "1@a1")
        expect_played(ben, 1)
        usual = time.perf_counter() - began
        empty = b"tiletable_sockets 0.0" in one.call("GET", "/metrics")
        (two if empty else one).kill()
        began = time.perf_counter()
        make_move(ben, "1@b1")
        expect_played(ann, 2)
        after_kill = time.perf_counter() - began
        devices.close()
    return usual, after_kill


def main() -> None:
    with Postgres() as postgres, sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = launch_chromium(playwright)
        for _ in range(ROUNDS):
            usual, after_kill = seconds_to_play_on(browser, Path(folder), postgres.new_database())
            print(f"a move takes {usual:.2f} s, and {after_kill:.2f} s right after a node dies")


if __name__ == "__main__":
    main()
