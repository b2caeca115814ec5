"""How many of the bots' pictures does a viewer name, who has not been told the words?

    python -m benchmarks.pictures.blind deal SHEETS KEY.json
    python -m benchmarks.pictures.blind score KEY.json ANSWERS.txt

The viewer gets the folder of sheets and nothing else, and writes one line a picture: `17 cat`.
"""

import argparse
import re
from pathlib import Path
from random import Random

import msgspec

from benchmarks.pictures.sheets import sheet
from tiletable.show_and_tile import Word, build, deck, matches
from tiletable.tangram.tiles import COLOUR_PAIRS

COLUMNS, ROWS, SIZE = 5, 4, 290
AIMS = {"plain": 0.60, "starred": 0.35}


def deal(folder: Path, key: Path, seed: int) -> None:
    """Every deck word once, in a colour pair drawn by lot, as a seat's is."""
    if key.resolve().is_relative_to(folder.resolve()):
        raise ValueError("Keep the key outside the folder that the viewer gets.")
    rng = Random(seed)
    words = [word for card in deck() for word in card]
    rng.shuffle(words)
    pictures = [
        (str(number), build(word.word, rng.getrandbits(32), colours=rng.choice(COLOUR_PAIRS)))
        for number, word in enumerate(words, 1)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    each = COLUMNS * ROWS
    for number, start in enumerate(range(0, len(pictures), each), 1):
        sheet(pictures[start : start + each], COLUMNS, SIZE).save(folder / f"{number:02}.png")
    key.parent.mkdir(parents=True, exist_ok=True)
    key.write_bytes(msgspec.json.encode(words))


def read_answers(text: str, pictures: int) -> dict[int, str]:
    answers: dict[int, str] = {}
    for line in filter(str.strip, text.splitlines()):
        answer = re.fullmatch(r"\s*(\d+)[.:)]?\s+(.+?)\s*", line)
        if not answer or not 1 <= int(answer[1]) <= pictures:
            raise ValueError(f"Expected a number from 1 to {pictures} and a guess, not {line!r}.")
        if int(answer[1]) in answers:
            raise ValueError(f"Picture {answer[1]} has two answers.")
        answers[int(answer[1])] = answer[2]
    return answers


def score(words: list[Word], answers: dict[int, str]) -> str:
    """The share named, as a table would judge it. A picture with no answer is a miss."""
    missed = {
        word: answers.get(number, "(no answer)")
        for number, word in enumerate(words, 1)
        if not matches(answers.get(number, ""), word.word, language="en")
    }
    lines = [f"{word.word}{'*' * word.star}: {guess}" for word, guess in missed.items()]
    for kind, aim in AIMS.items():
        asked = [word for word in words if word.star == (kind == "starred")]
        named = sum(word not in missed for word in asked)
        share = named / len(asked)
        verdict = "met" if share >= aim else "missed"
        lines.append(
            f"{kind}: {named} of {len(asked)} named, {share:.0%} (aim {aim:.0%}: {verdict})"
        )
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    dealing = commands.add_parser("deal", help="write numbered sheets, and their key")
    dealing.add_argument("folder", type=Path)
    dealing.add_argument("key", type=Path)
    dealing.add_argument("--seed", type=int, default=1)
    scoring = commands.add_parser("score", help="list the misses, then the shares named")
    scoring.add_argument("key", type=Path)
    scoring.add_argument("answers", type=Path)
    args = parser.parse_args()
    try:
        if args.command == "deal":
            deal(args.folder, args.key, args.seed)
        else:
            words = msgspec.json.decode(args.key.read_bytes(), type=list[Word])
            print(score(words, read_answers(args.answers.read_text("utf-8-sig"), len(words))))
    except (ValueError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
