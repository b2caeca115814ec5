"""A game's styles stay loaded when the party moves on to another game."""

import re
from itertools import permutations
from pathlib import Path

import tiletable

SOURCE = Path(tiletable.__file__).parent
GAMES = [manifest.parent for manifest in SOURCE.glob("*/web/manifest.js")]


def styled_screens(game):
    styles = "".join(path.read_text(encoding="utf-8") for path in game.rglob("*.css"))
    return set(re.findall(r'data-screen="(\w+)"', styles))


def test_no_game_styles_a_screen_that_another_game_names_too():
    assert any(map(styled_screens, GAMES))
    for game, other in permutations(GAMES, 2):
        names = re.findall(r'"(\w+)"', (other / "screens.js").read_text(encoding="utf-8"))
        assert styled_screens(game).isdisjoint(names), (game, other)
