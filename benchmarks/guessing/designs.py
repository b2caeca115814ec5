"""The guessers on the bots' own pictures, none of which they were trained on.

python -m benchmarks.guessing.designs
"""

from benchmarks.guessing.guessers import print_places
from tiletable.show_and_tile import build, deck
from tiletable.tangram.tiles import COLOUR_PAIRS


def main() -> None:
    # At a table a bot does not choose its colours, so they give nothing away here either.
    print_places(
        [
            (word.word, build(word.word, 0, colours=COLOUR_PAIRS[number % len(COLOUR_PAIRS)]))
            for number, card in enumerate(deck())
            for word in card
        ]
    )


if __name__ == "__main__":
    main()
