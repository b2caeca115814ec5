"""How often one person beats two bots, by the real rules and the bots' real plans.

    python -m benchmarks.guessing.solo [--games N]

The person takes a plain word at random, builds its held-out picture, and names each bot's picture
with a fixed chance.
"""

import argparse
from random import Random
from typing import NamedTuple

from benchmarks.guessing.guessers import share
from benchmarks.guessing.plain import plain_pictures
from tests.show_and_tile.play.driver import GameDriver

_BOTS = (1, 2)


class Result(NamedTuple):
    won: bool
    # For each of the person's pictures.
    named: list[bool]
    agreed: list[bool]


def play(level: str, skill: float, seed: int) -> Result:
    game, rng = GameDriver("P" + 2 * level[0], seed=seed), Random(seed)
    artworks = dict(plain_pictures("held_out"))

    def bots_act() -> None:
        for seat in _BOTS:
            for step in game.plan(seat, rng.getrandbits(32)):
                game.act(seat, **step.action)

    while game.step == "choose":
        cards = game.view(0)["cards"]
        word = rng.choice([word["word"] for card in cards for word in card if not word["star"]])
        game.act(0, "choose", word=word)
        bots_act()
        game.act(0, "arrange", tiles=artworks[word].tiles)
        game.act(0, "done")
        bots_act()
        for seat in _BOTS:
            if rng.random() < skill:
                game.act(0, "guess", artist=seat, text=game.state.pictures[seat].secret.word)
        game.act(0, "done")
        bots_act()
        while game.step == "reveal":
            game.act(0, "next")
    own = [picture for picture in game.state.gallery() if picture.artist == 0]
    return Result(
        won=all(game.state.scores[0] > game.state.scores[seat] for seat in _BOTS),
        named=[bool(picture.right) for picture in own],
        agreed=[len(set(picture.guesses.values())) == 1 for picture in own],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    print("| Bots | The person names | Wins outright | A bot names their picture | Bots agree |")
    print("| --- " * 5 + "|")
    for level, skill in [("easy", 0.9), ("medium", 0.9), ("medium", 0.7), ("hard", 0.9)]:
        results = [play(level, skill, seed) for seed in range(games)]
        won = share([result.won for result in results])
        named = share([hit for result in results for hit in result.named])
        agreed = share([same for result in results for same in result.agreed])
        print(f"| {level} | {skill:.0%} | {won} | {named} | {agreed} |", flush=True)


if __name__ == "__main__":
    main()
