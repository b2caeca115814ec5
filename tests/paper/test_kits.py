"""What holds for both kits."""

import re
import subprocess
import sys

import numpy as np
import pytest

from tests.paper.reading import Kit
from tiletable.paper import LANGUAGES, PAPER_SIZES, PrintOptions
from tiletable.paper.document import Document, load_catalogue
from tiletable.paper.typesetter import Typesetter
from tiletable.shiho import printout as shiho
from tiletable.show_and_tile import printout as show_and_tile

GAMES = {"shiho": shiho, "show-and-tile": show_and_tile}
WIDEST = {"shiho": {"size": 7}, "show-and-tile": {"fold": True, "words": "cat, dog*"}}


def make(game, **order):
    return Kit(GAMES[game].make_kit(GAMES[game].KitOrder(**order)).content)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("paper", "language", "bw"),
    [("a4", "en", False), ("letter", "de", False), ("letter", "fr", True), ("a4", "es", True)],
)
def test_a_kit_is_small_vector_art_inside_a_printers_margins(game, paper, language, bw):
    kit = make(game, paper=paper, language=language, bw=bw, **({} if bw else WIDEST[game]))
    assert (kit.width, kit.height) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
    assert len(kit.content) < 2_000_000
    assert b"/Subtype /Image" not in kit.content
    for page in kit.pages:
        assert kit.fonts_are_embedded(page)
        pixels = kit.pixels(page)
        rows, columns = np.nonzero((pixels < 250).any(axis=2))
        edges = np.array([columns.min(), rows.min(), columns.max(), rows.max()]) / 2
        assert min(*edges[:2], *((kit.width, kit.height) - edges[2:])) >= 6.35, page
        assert not bw or np.ptp(pixels, axis=2).max() == 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_one_sheet_holds_all_of_the_rules_page(game, language):
    kit = make(game, paper="letter", language=language, **WIDEST[game])
    sheet = kit.text(2)
    for key, text in load_catalogue(game.replace("-", "_"), language, "rules").items():
        if key.startswith(("rules.", "decisions.", "credit")):
            assert " ".join(text.split()) in sheet
    above_the_credit = kit.text(2, (0, kit.height - 18.5, kit.width, 2.5))
    assert above_the_credit == ""


@pytest.mark.parametrize(
    ("game", "order"), [("shiho", {}), ("show-and-tile", {}), ("show-and-tile", {"fold": True})]
)
def test_the_first_page_lists_every_page_and_has_a_true_ruler(game, order):
    kit = make(game, **order)
    listed = []
    for first, last in re.findall(r"\b(\d+)(?:–(\d+))? ", kit.text(1, (14, 120, 17, 124)) + " "):
        listed += range(int(first), int(last or first) + 1)
    assert listed[: len(kit.pages) - 1] == list(kit.pages[1:])
    assert (100, 0) in [shape.size for shape in kit.shapes(1)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_text_in_letters_of_the_font(language):
    typesetter = Typesetter(Document("", "shiho", PrintOptions()), None)
    of_games = [(game.replace("-", "_"), name) for game in GAMES for name in ("kit", "rules")]
    for package, name in [("paper", "main"), *of_games]:
        text = load_catalogue(package, language, name)
        assert text.keys() == load_catalogue(package, "en", name).keys()
        typesetter.check(text.values())


def test_loading_the_games_does_not_load_the_pdf_library():
    program = "import sys; from tiletable.catalog import GAMES; dict(GAMES); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "tiletable.shiho.printout" in loaded
    assert "fpdf" not in loaded
