"""What the family filter catches, what it refuses wrongly, and how long it takes.

python -m benchmarks.family_filter --rude FILE... --first-names FILE --surnames FILE --words FILE...

Each file has one entry a line, in UTF-8. Any of the options may be left out.
"""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from string import ascii_uppercase

from tiletable.table.profanity import ProfanityFilter

FULL_NAMES = 200_000
# The last two have the greatest length of a guess, and give the search the most to follow.
TIMED = ("Ana L.", "a small house with a chimney", "s h 1 " * 13 + "ok", "s*** " * 15 + "ok 1!")


def read(path: Path) -> list[str]:
    return sorted({line.strip() for line in path.read_text("utf-8").splitlines()} - {""})


def with_initials(names: Sequence[str]) -> Iterator[str]:
    for name in names:
        for initial in ascii_uppercase:
            yield from (f"{name} {initial}", f"{initial}. {name}")


def judge(
    label: str, texts: Sequence[str], is_rude: Callable[[str], bool], *, rude: bool, show: bool
) -> list[str]:
    """Prints how many texts are caught, and returns those that pass."""
    caught = set(filter(is_rude, texts))
    passed = [text for text in texts if text not in caught]
    count = len(texts) - len(passed)
    outcome = "caught" if rude else "refused"
    print(f"{label}: {count:,} of {len(texts):,} {outcome} ({count / len(texts):.3%})", flush=True)
    if show:
        print("   ", "; ".join(passed if rude else sorted(caught)))
    return passed


def print_times() -> None:
    start = time.process_time()
    is_rude = ProfanityFilter().is_rude
    print(f"Start-up: {(time.process_time() - start) * 1000:.0f} ms")
    for text in TIMED:
        start = time.process_time()
        for _ in range(1000):
            is_rude(text)
        print(f"{text[:30]!r}: {time.process_time() - start:.3f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rude", type=Path, nargs="+", default=[])
    parser.add_argument("--first-names", type=Path)
    parser.add_argument("--surnames", type=Path)
    parser.add_argument("--words", type=Path, nargs="+", default=[], help="judged as guesses")
    parser.add_argument("--show", action="store_true", help="list the mistakes")
    args = parser.parse_args()
    print_times()
    profanity = ProfanityFilter()

    def judge_names(label: str, names: Sequence[str], *, rude: bool = False) -> list[str]:
        return judge(label, names, profanity.is_rude_name, rude=rude, show=args.show)

    for path in args.rude:
        judge_names(path.name, read(path), rude=True)
    # A name that is refused alone is counted once, and not again in each combination.
    first = judge_names("First names", read(args.first_names)) if args.first_names else []
    last = judge_names("Surnames", read(args.surnames)) if args.surnames else []
    if first:
        judge_names("With an initial", list(with_initials(first)))
    if first and last:
        rng = Random(0)
        pairs = [f"{rng.choice(first)} {rng.choice(last)}" for _ in range(FULL_NAMES)]
        judge_names("With a surname", pairs)
    for path in args.words:
        judge(path.name, read(path), profanity.is_rude, rude=False, show=args.show)


if __name__ == "__main__":
    main()
