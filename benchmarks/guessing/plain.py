"""The guessers on plain, slightly sloppy pictures, drawn without sight of the training set.

python -m benchmarks.guessing.plain [tuning]
"""

import argparse
from functools import cache
from pathlib import Path

import msgspec

from benchmarks.guessing.guessers import print_places
from tiletable.show_and_tile import Artwork


@cache
def plain_pictures(name: str) -> list[tuple[str, Artwork]]:
    """One picture of each deck word."""
    lines = Path(__file__).with_name("pictures").joinpath(f"{name}.jsonl").read_bytes()
    rows = msgspec.json.Decoder().decode_lines(lines)
    return [(row["word"], msgspec.convert(row["artwork"], Artwork)) for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", choices=["held_out", "tuning"], default="held_out")
    print_places(plain_pictures(parser.parse_args().set))


if __name__ == "__main__":
    main()
