"""One outline at the size of the printed tiles, on as few sheets as will hold it."""

import math
from string import ascii_uppercase

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from tiletable.challenge.outlines.geometry import area_of
from tiletable.challenge.outlines.puzzle import Puzzle
from tiletable.paper.document import INK, MARGIN, MUTED, WHITE, Box, Document, Point
from tiletable.paper.marks import TEXT_MARGIN, footer
from tiletable.tangram.printing import UNIT, draw_tile
from tiletable.tangram.tiles import COLOURS, SHAPES, TILE_SHAPES

SHAPE_COLOURS = {
    "large": COLOURS["blue"],
    "medium": COLOURS["green"],
    "small": COLOURS["yellow"],
    "square": COLOURS["red"],
    "rhombus": COLOURS["red"],
}

_FILL = "#dfe2ee"
_HEADER, _FOOTER = 29.0, 16.0
# In order of preference.
_TURNS = (0, 90, 45, 135, 15, 30, 60, 75, 105, 120, 150, 165)
_NAME_LINE = 70.0
# Millimetres to a unit of the mat, in the row that shows which tiles to use.
_TRAY_SCALE = 3.2
# A joining mark's radius, and the room that it and its letter take around a sheet's part.
_MARK = 2.5
_MARK_ROOM = 10.0


def draw_outline(doc: Document, puzzle: Puzzle, heading: str) -> None:
    width, height = doc.page.width - 2 * (MARGIN + 1), doc.page.height - _HEADER - _FOOTER
    room = Box(MARGIN + 1, _HEADER, width, height)
    upright = affinity.scale(area_of(puzzle.rings), UNIT, UNIT)
    turned = (affinity.rotate(upright, turn) for turn in _TURNS)
    area = min(turned, key=lambda area: math.prod(_grid(area, room)))
    columns, rows = _grid(area, room)
    whole = _bounds(area).inset(-_MARK_ROOM / 2)
    parts = whole.cells(columns, rows)
    marks = _joining_marks(parts, columns)
    for sheet, part in enumerate(parts, 1):
        doc.new_page(heading if sheet == 1 else None)
        _draw_header(doc, puzzle, heading)
        footer(doc, doc.labels["scale"])
        dx, dy = room.centre[0] - part.centre[0], room.centre[1] - part.centre[1]
        place = Box(part.x + dx, part.y + dy, part.width, part.height)
        with doc.pdf.local_context(stroke_join_style="round"), doc.pdf.rect_clip(*place):
            _draw_area(doc, affinity.translate(area, dx, dy))
        if len(parts) > 1:
            _draw_joins(doc, place, marks[sheet - 1])
            advice = doc.labels["join"].format(sheet=sheet, sheets=len(parts))
            doc.label(advice, Box(room.x, room.bottom, room.width, 4), 8.5, bold=False)


def _bounds(area: BaseGeometry) -> Box:
    left, top, right, bottom = area.bounds
    return Box(left, top, right - left, bottom - top)


def _grid(area: BaseGeometry, room: Box) -> tuple[int, int]:
    """The columns and rows of sheets that the area needs."""
    _, _, width, height = _bounds(area)
    if width <= room.width and height <= room.height:
        return 1, 1
    part = room.inset(_MARK_ROOM / 2)
    return math.ceil(width / part.width), math.ceil(height / part.height)


def _draw_header(doc: Document, puzzle: Puzzle, heading: str) -> None:
    right = doc.page.width - TEXT_MARGIN
    name_at, baseline = right - _NAME_LINE, MARGIN + 8
    doc.write(heading, TEXT_MARGIN, baseline, 18, bold=True, max_width=name_at - TEXT_MARGIN - 4)
    doc.write(doc.labels["name"], name_at, baseline, 10, MUTED)
    start = name_at + doc.text_width(doc.labels["name"], 10) + 2
    doc.line((start, baseline), (right, baseline), MUTED)

    task = doc.labels["use_all" if len(puzzle.pieces) == len(puzzle.solution) else "use_some"]
    baseline += 10
    doc.write(task, TEXT_MARGIN, baseline, 10)
    x = TEXT_MARGIN + doc.text_width(task, 10) + 3
    for shape in (TILE_SHAPES[tile] for tile in puzzle.pieces):
        (left, bottom), *_ = points = SHAPES[shape]
        icon = [
            (x + _TRAY_SCALE * (u - left), baseline - _TRAY_SCALE * (v - bottom)) for u, v in points
        ]
        draw_tile(doc, icon, SHAPE_COLOURS[shape], WHITE, 0)
        x = max(u for u, _ in icon) + 1.2


def _draw_area(doc: Document, area: BaseGeometry) -> None:
    # The widest first, since a part may lie in another's hole.
    for part in sorted(shapely.get_parts(area), key=lambda part: -part.envelope.area):
        doc.polygon(part.exterior.coords[:-1], _FILL, INK, 0.5)
        for hole in part.interiors:
            doc.polygon(hole.coords[:-1], WHITE, INK, 0.5)


def _joining_marks(parts: list[Box], columns: int) -> list[dict[str, str]]:
    """For each part, the letter on each of its sides that meets another part."""
    marks: list[dict[str, str]] = [{} for _ in parts]
    letters = iter(ascii_uppercase)
    for index in range(len(parts)):
        if index % columns:
            marks[index]["left"] = marks[index - 1]["right"] = next(letters)
        if index >= columns:
            marks[index]["top"] = marks[index - columns]["bottom"] = next(letters)
    return marks


def _draw_joins(doc: Document, place: Box, marks: dict[str, str]) -> None:
    """Each side has two half diamonds, which the next sheet's halves complete."""
    left, top, right, bottom = place.x, place.y, place.right, place.bottom
    # Clockwise, so that the inside is always to the right.
    sides = {
        "top": (complex(left, top), complex(right, top)),
        "right": (complex(right, top), complex(right, bottom)),
        "bottom": (complex(right, bottom), complex(left, bottom)),
        "left": (complex(left, bottom), complex(left, top)),
    }
    for side, letter in marks.items():
        start, end = sides[side]
        doc.line(_point(start), _point(end), MUTED, 0.25, dash=2)
        along = _MARK * (end - start) / abs(end - start)
        for at in (start + 5 * along, end - 5 * along):
            doc.polygon(map(_point, (at - along, at + along, at + 1j * along)), INK)
            x, y = _point(at + 2.2j * along)
            doc.label(letter, Box(x - 3, y - 3, 6, 6), 10)


def _point(point: complex) -> Point:
    return point.real, point.imag
