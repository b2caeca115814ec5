"""The subjects of sketches.txt: how each is drawn, and which words stand for it."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw

from tiletable.words.deck import LANGUAGES, deck_words

_HEAD = re.compile(r"(?P<word>[^/]+) (?P<prior>\d)(?: / (?P<lookalikes>.+))?")
_MARK = re.compile(r"(?P<ink>[-~]?)(?P<kind>[obplsdh])(?P<points>(?:\d\d)+)(?P<mirror>\|?)")
_INKS = {"": (0, 0, 0, 255), "~": (160, 160, 160, 255), "-": (0, 0, 0, 0)}
_PEN_WIDTHS = {"l": 0.7, "s": 1.4, "d": 1.2, "h": 2.2}
_MIRROR_AT = 4
_MARGIN = 2
_CELL_PIXELS = 8

_ARTICLE = re.compile(r"^(?:an?|the|der|die|das|el|la|le|les|los|las) ")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
# In log odds: how much less a sketch says for another name of its subject, or for a phrase.
_OTHER_NAME_PENALTY = 0.7
_PHRASE_PENALTY = 1.5


class Subject(NamedTuple):
    word: str
    # Things that look much the same: a crow is drawn as a bird.
    lookalikes: tuple[str, ...]
    family: str
    # From 0 to 9: how often people see this in an abstract tangram.
    prior: int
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
            lookalikes = tuple(head["lookalikes"].split(" / ")) if head["lookalikes"] else ()
            drawings = tuple(sketches.split("; "))
            found.append(Subject(head["word"], lookalikes, family, int(head["prior"]), drawings))
    return tuple(found)


def draw_sketch(sketch: str) -> Image.Image:
    """The sketch in black and grey, on a transparent background."""
    image = Image.new("RGBA", ((9 + 2 * _MARGIN) * _CELL_PIXELS,) * 2)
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
    draw: ImageDraw.ImageDraw, kind: str, cells: list[tuple[int, int]], ink: tuple[int, ...]
) -> None:
    points = [((x + _MARGIN) * _CELL_PIXELS, (y + _MARGIN) * _CELL_PIXELS) for x, y in cells]
    if kind == "p":
        draw.polygon(points, ink)
    elif kind in "ob":
        xs, ys = zip(*points, strict=True)
        (draw.ellipse if kind == "o" else draw.rectangle)((min(xs), min(ys), max(xs), max(ys)), ink)
    else:
        width = round(_PEN_WIDTHS[kind] * _CELL_PIXELS)
        draw.line(points, ink, width)
        for x, y in points:
            draw.ellipse((x - width / 2, y - width / 2, x + width / 2, y + width / 2), ink)


class SubjectMatch(NamedTuple):
    # An index into `subjects()`.
    subject: int
    penalty: float


@lru_cache(20_000)
def find_subject(word: str, language: str) -> SubjectMatch | None:
    """The subject that a word stands for, in whatever way or language a list spells it."""
    name = _ARTICLE.sub("", " ".join(word.casefold().split()))
    if whole := _look_up(name, language):
        return whole
    # The noun of "sitting dog" comes last, and that of "man with a hat" before the preposition.
    parts = re.split(r" (?:with|in|on|of|and) ", name)[0].split()
    for part in reversed(parts):
        if found := _look_up(part, language):
            return SubjectMatch(found.subject, found.penalty + _PHRASE_PENALTY)
    return None


def _look_up(name: str, preferred_language: str) -> SubjectMatch | None:
    singulars = [name.removesuffix(end) + new for end, new in _PLURALS if name.endswith(end)]
    for language in (preferred_language, *LANGUAGES):
        for form in (name, *singulars):
            if found := _subjects_by_name(language).get(form):
                return found
    return None


@cache
def _subjects_by_name(language: str) -> dict[str, SubjectMatch]:
    numbers = {subject.word: number for number, subject in enumerate(subjects())}
    named = [
        (numbers[original.word], word.word, word.aliases)
        for word, original in zip(deck_words(language), deck_words(), strict=True)
        if original.word in numbers
    ]
    if language == "en":
        named += [(numbers[each.word], each.word, each.lookalikes) for each in subjects()]
    by_other_name = {
        other.casefold(): SubjectMatch(number, _OTHER_NAME_PENALTY)
        for number, _, others in named
        for other in others
    }
    return by_other_name | {name.casefold(): SubjectMatch(number, 0) for number, name, _ in named}
