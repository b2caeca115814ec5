import math

import msgspec
import numpy as np
import pytest
import shapely

from tests.paper.reading import Kit, rgb
from tiletable.challenge.outlines.book import book, find
from tiletable.challenge.printout import WorksheetOrder, make_worksheets
from tiletable.paper import PAPER_SIZES, PrintOptions
from tiletable.paper.document import Document, load_catalogue
from tiletable.paper.typesetter import Typesetter

# The kit's tangram is a square of 82 mm, and has an area of 8 units.
UNIT = 82 / math.sqrt(8)
FILL = "#dfe2ee"
IN_THE_CORNERS = [
    {"tile": tile, "x": x, "y": y, "turn": 90 * tile}
    for tile, (x, y) in enumerate([(0.7, 0.7), (9.3, 0.7), (9.3, 9.3), (0.7, 9.3)])
]
WHOLE_MAT = {"name": "Wide", "tiles": [*IN_THE_CORNERS, {"tile": 10, "x": 5, "y": 5}]}


def make(*outlines, title="", **order):
    outlines = [{"id": each} if isinstance(each, str) else each for each in outlines]
    order["lesson"] = {"title": title, "outlines": outlines}
    return Kit(make_worksheets(msgspec.convert(order, WorksheetOrder)).content)


def outline_on(kit, page):
    (shape,) = (shape for shape in kit.shapes(page) if shape.fill == FILL)
    return shapely.Polygon(shape.points)


def assert_inside_the_margins(kit):
    for page in kit.pages:
        rows, columns = np.nonzero((kit.pixels(page) < 250).any(axis=2))
        edges = np.array([columns.min(), rows.min(), columns.max(), rows.max()]) / 2
        assert min(*edges[:2], *((kit.width, kit.height) - edges[2:])) >= 6.35, page


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_the_square_the_tiles_and_the_ruler_have_the_kits_size(paper):
    kit = make("square-7", paper=paper, solutions=False, tiles=True)
    assert (kit.width, kit.height) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
    assert {(82, 82), (50, 0)} <= {shape.size for shape in kit.shapes(1)}
    tiles = [shapely.Polygon(shape.points) for shape in kit.shapes(2) if len(shape.points) > 2]
    areas = sorted(tile.area / UNIT**2 for tile in tiles)
    assert areas == pytest.approx([0.5] * 8 + [1] * 12 + [2] * 8, abs=0.002)


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_the_largest_outlines_of_the_book_are_turned_onto_one_sheet_at_full_size(paper):
    def extent(puzzle):
        return np.ptp(puzzle.rings[0], axis=0)

    by_length = sorted(book(), key=lambda puzzle: -max(extent(puzzle)))
    by_breadth = sorted(book(), key=lambda puzzle: -min(extent(puzzle)))
    puzzles = by_length[:5] + by_breadth[:5]
    kit = make(*(puzzle.id for puzzle in puzzles), paper=paper, solutions=False)
    assert len(kit.pages) == len(puzzles)
    between_header_and_footer = shapely.box(7, 28, kit.width - 7, kit.height - 15)
    for page, puzzle in enumerate(puzzles, 1):
        printed, outline = outline_on(kit, page), shapely.Polygon(puzzle.rings[0])
        assert printed.length == pytest.approx(outline.length * UNIT, abs=0.2)
        assert between_header_and_footer.contains(printed)


def test_a_hole_is_left_white():
    kit = make("frame", solutions=False)
    x, y = (round(2 * mm) for mm in outline_on(kit, 1).centroid.coords[0])
    pixels = kit.pixels(1)
    assert [*pixels[y, x], *pixels[y, x + 80]] == [*rgb("#ffffff"), *rgb(FILL)]


def test_an_outline_too_large_for_a_sheet_is_spread_over_sheets_whose_marks_meet():
    kit = make(WHOLE_MAT, paper="letter", solutions=False)
    assert len(kit.pages) == 4
    printed = sum((kit.pixels(page, 4) == rgb(FILL)).all(axis=2).sum() for page in kit.pages) / 16
    assert printed / UNIT**2 == pytest.approx(9, rel=0.06)
    marks = []
    for page, letters in zip(kit.pages, ("AB", "AD", "BC", "CD"), strict=True):
        assert f"Sheet {page} of 4" in kit.text(page)
        assert sorted(kit.text(page, (0, 30, kit.width, 225)).split()) == sorted(2 * letters)
        shapes = kit.shapes(page)
        # Each sheet holds the whole outline, clipped, which tells where it lies among the others.
        origin = np.min([s.points.min(axis=0) for s in shapes if s.fill == FILL], axis=0)
        halves = (s for s in shapes if s.fill and sorted(s.size) == [2.5, 5])
        marks += [half.points[:2].mean(axis=0) - origin for half in halves]
    assert len(marks) == 16
    assert all(sum(math.dist(mark, other) < 0.05 for other in marks) == 2 for mark in marks)
    assert_inside_the_margins(kit)


def test_a_sheet_says_which_tiles_to_use_and_gives_no_solution_away():
    own = {"tiles": msgspec.to_builtins(find("square-3").solution)}
    kit = make("square-3", own, *["cat"] * 5, title="Class 3b")
    assert kit.text(1).startswith("1. Square of 3 tiles Name Fill the outline with all of these")
    assert kit.text(2).startswith("Outline 2 Name Fill the outline with some of these")
    assert "Class 3b · 2" in kit.text(2)
    filled = [[shape for shape in kit.shapes(page) if shape.fill] for page in kit.pages]
    assert [len(shapes) for shapes in filled] == [3 + 1, *[7 + 1] * 6, 3 + 3 + 4 * 7, 7]
    assert kit.text(9).startswith("Solutions")
    assert "7. Cat" in kit.text(9)


def test_a_name_in_any_script_prints_or_gives_way_to_its_number():
    names = ["Кошка", "Γάτα 🐱", "猫", "قطة", "बिल्ली 1", "👩‍👧", "W" * 80, "{number}"]
    tiles = [{"tile": 0, "x": 5, "y": 5}]
    kit = make(*({"name": name, "tiles": tiles} for name in names), title="שיעור")
    assert [kit.text(page).partition(" Name")[0] for page in range(1, 9)] == [
        "1. Кошка",
        "2. Γάτα",
        *(f"Outline {number}" for number in range(3, 7)),
        "7. " + "W" * 80,
        "8. {number}",
    ]
    assert "Tangram worksheets · 1" in kit.text(1)


@pytest.mark.parametrize(
    ("language", "paper"), [("en", "a4"), ("de", "letter"), ("es", "a4"), ("fr", "a4")]
)
def test_each_language_fits_the_page_and_the_font(language, paper):
    two_squares = {"tiles": [{"tile": 10, "x": 3, "y": 5}, {"tile": 11, "x": 4, "y": 5}]}
    order = {"language": language, "paper": paper, "bw": True, "tiles": True}
    kit = make(two_squares, "eagle", title="W" * 80, **order)
    assert_inside_the_margins(kit)
    assert all(np.ptp(kit.pixels(page), axis=2).max() == 0 for page in kit.pages)
    texts = load_catalogue("challenge", language, "kit").values()
    typesetter = Typesetter(Document("", "challenge", PrintOptions()), None)
    typesetter.check([*texts, *(puzzle.name for puzzle in book(language))])
