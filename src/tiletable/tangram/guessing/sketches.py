"""Reads sketches.txt: what things look like, which are akin, and how readily people see them."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw

_HEAD = re.compile(r"(?P<word>[^/]+) (?P<readiness>\d)(?: / (?P<others>.+))?")
_MARK = re.compile(r"(?P<ink>[-~]?)(?P<kind>[obplsdh])(?P<points>(?:\d\d)+)(?P<mirror>\|?)")
_INKS = {"": (0, 0, 0, 255), "~": (160, 160, 160, 255), "-": (0, 0, 0, 0)}
_PEN_WIDTHS = {"l": 0.7, "s": 1.4, "d": 1.2, "h": 2.2}
_MIRROR_AT = 4
_MARGIN = 2
_PIXELS_A_STEP = 8


@dataclass(frozen=True)
class Subject:
    word: str
    # Things that look much the same: a crow is drawn as a bird.
    others: tuple[str, ...]
    family: str
    # From 0 to 9: how readily people see this in a tangram that was meant as nothing.
    readiness: int
    sketches: tuple[str, ...]


@cache
def subjects() -> tuple[Subject, ...]:
    found, family = [], ""
    for line in files(__package__).joinpath("sketches.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            family = line.strip("[]")
        elif line and not line.startswith("#"):
            names, _, sketches = line.partition(": ")
            if not (head := _HEAD.fullmatch(names)):
                raise ValueError(f"{names!r} is not a word and a digit")
            others = tuple(head["others"].split(" / ")) if head["others"] else ()
            readiness = int(head["readiness"])
            found.append(Subject(head["word"], others, family, readiness, (*sketches.split("; "),)))
    return tuple(found)


def draw_sketch(sketch: str) -> Image.Image:
    """The sketch in two tones, on nothing."""
    image = Image.new("RGBA", ((9 + 2 * _MARGIN) * _PIXELS_A_STEP,) * 2)
    for text in sketch.split():
        if not (mark := _MARK.fullmatch(text)):
            raise ValueError(f"{text!r} is not a mark")
        digits = [int(digit) for digit in mark["points"]]
        points = list(zip(digits[::2], digits[1::2], strict=True))
        sides = [points, [(2 * _MIRROR_AT - x, y) for x, y in points]]
        for side in sides if mark["mirror"] else sides[:1]:
            _draw_mark(ImageDraw.Draw(image), mark["kind"], side, _INKS[mark["ink"]])
    return image


def _draw_mark(
    draw: ImageDraw.ImageDraw, kind: str, steps: list[tuple[int, int]], ink: tuple[int, ...]
) -> None:
    points = [((x + _MARGIN) * _PIXELS_A_STEP, (y + _MARGIN) * _PIXELS_A_STEP) for x, y in steps]
    if kind == "p":
        draw.polygon(points, ink)
    elif kind in "ob":
        xs, ys = zip(*points, strict=True)
        (draw.ellipse if kind == "o" else draw.rectangle)((min(xs), min(ys), max(xs), max(ys)), ink)
    else:
        width = round(_PEN_WIDTHS[kind] * _PIXELS_A_STEP)
        draw.line(points, ink, width)
        for x, y in points:
            draw.ellipse((x - width / 2, y - width / 2, x + width / 2, y + width / 2), ink)
