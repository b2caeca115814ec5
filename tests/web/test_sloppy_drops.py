"""A careless finger fills the book's outlines, by the editor's snapping and the server's judge."""

import json
import shutil
import subprocess
from pathlib import Path

import msgspec

from tests.needs import need
from tiletable.challenge.outlines.book import book
from tiletable.challenge.outlines.geometry import fills
from tiletable.tangram.tiles import Placement


def failures(tries):
    """The outlines of the attempts that failed, by the order in which tiles were laid."""
    command = ["node", Path(__file__).with_name("sloppy-drops.js"), str(tries)]
    laid = subprocess.check_output(command, input=msgspec.json.encode(book()))
    attempts = msgspec.json.decode(laid, type=list[dict[str, list[list[Placement]]]])
    return {
        order: [
            puzzle.id
            for puzzle, mats in zip(book(), attempts, strict=True)
            for tiles in mats[order]
            if not fills(puzzle.rings, tiles)
        ]
        for order in ("from_the_corners", "in_any_order")
    }


def test_drops_that_are_8_to_12_pixels_off_end_exact():
    need(shutil.which("node"), "Node.js")
    for order, failed in failures(tries=1).items():
        assert len(failed) <= 0.02 * len(book()), order


if __name__ == "__main__":
    print(json.dumps({"attempts": 20 * len(book()), "failed": failures(tries=20)}))
