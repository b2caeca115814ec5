"""The guessers on the bots' own pictures, none of which they have in memory.

python -m benchmarks.guessing.designs
"""

from benchmarks.guessing.guessers import rankings, share
from tiletable.show_and_tile import build, deck
from tiletable.tangram.guessing.figure import Figure
from tiletable.tangram.tiles import COLOUR_PAIRS


def main() -> None:
    words = [word.word for card in deck() for word in card]
    # At a table a bot does not choose its colours, so they give nothing away here either.
    figures = [
        Figure.of(build(word, 0, colours=COLOUR_PAIRS[number // 3 % len(COLOUR_PAIRS)]))
        for number, word in enumerate(words)
    ]
    print("| Who | Top-1 | Top-5 |\n| --- | --- | --- |")
    print(f"| Chance | {1 / len(words):.1%} | {5 / len(words):.1%} |")
    for name, orders in rankings(figures, words):
        places = [order.index(word) for word, order in zip(words, orders, strict=True)]
        print(f"| {name} | {share([p < 1 for p in places])} | {share([p < 5 for p in places])} |")


if __name__ == "__main__":
    main()
