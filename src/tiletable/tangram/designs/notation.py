"""The notation that designs are written in. docs/development/designs.md explains it."""

import cmath
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tiletable.tangram.designs.pieces import Piece
from tiletable.tangram.tiles import COLOURS, MAT_SIZE, TILE_SHAPES

Parts = Mapping[str, tuple[Piece, ...]]

_SHAPES = {"L": "large", "M": "medium", "S": "small", "Q": "square", "R": "rhombus"}
_SHORT_SIDES = {"L": 2, "M": math.sqrt(2), "S": 1, "Q": 1, "R": 1}
_COMPASS = {"e": 0, "se": 45, "s": 90, "sw": 135, "w": 180, "nw": 225, "n": 270, "ne": 315}
_COLOUR_LETTERS = {name[0]: name for name in COLOURS}
# A corner this near to an earlier tile's corner snaps to it, so 1.4 can stand for the root of 2.
_SNAP_DISTANCE = 0.06

_NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"
_POINT = rf"{_NUMBER},{_NUMBER}"
_DIRECTION = "[ns][ew]?|[ew]"
_STEP = re.compile(
    rf"(?P<name>[A-Za-z]+)(?P<at>{_POINT})"
    rf"(?:(?P<direction>{_DIRECTION})(?:/(?P<long>{_DIRECTION}))?)?"
    rf"(?P<tilt>[+-]\d+)?(?:x(?P<times>\d)(?::(?P<apart>{_POINT}))?)?(?P<mirror>\|)?"
)
_TILT_ALL = re.compile(r"@([+-]\d+)")
_HEAD = re.compile(rf"(?P<word>.+) \((?P<colours>[{''.join(_COLOUR_LETTERS)}]{{2}})(?P<fixed>!?)\)")


@dataclass(frozen=True)
class Design:
    word: str
    pieces: tuple[Piece, ...]
    # The main colour and the accent that suit the thing best.
    colours: tuple[str, str]
    may_mirror: bool

    @property
    def main_flipped(self) -> bool | None:
        """Whether the main colour is the tiles' back. Only a rhombus decides that."""
        return next(iter(_main_flips(self.pieces)), None)


def read_parts(text: str) -> Parts:
    """Named groups of tiles, each of which may use the ones before it."""
    parts: dict[str, tuple[Piece, ...]] = {}
    for name, steps in _entries(text):
        parts[name] = _read_steps(steps, parts)
    return parts


def read_designs(text: str, parts: Parts) -> Iterator[Design]:
    """Raises a ValueError, which names the word, for a design that real tiles cannot make."""
    for head, steps in _entries(text):
        try:
            yield _read_design(head, steps, parts)
        except ValueError as error:
            raise ValueError(f"{head}: {error}") from None


def _entries(text: str) -> Iterator[tuple[str, str]]:
    for line in text.splitlines():
        if line.strip() and not line.startswith("#"):
            head, _, steps = line.partition(": ")
            yield head, steps


def _read_design(head: str, steps: str, parts: Parts) -> Design:
    named = _HEAD.fullmatch(head)
    if not named:
        raise ValueError("expected a word and two colours, such as 'tree (gr)'")
    pieces = _read_steps(steps, parts)
    if not pieces:
        raise ValueError("no tiles")
    missing = Counter(piece.shape for piece in pieces) - Counter(TILE_SHAPES)
    if missing:
        raise ValueError(", ".join(f"{n} {shape} too many" for shape, n in missing.items()))
    pieces = _centred(_with_rhombuses_matched(pieces))
    main, accent = (_COLOUR_LETTERS[letter] for letter in named["colours"])
    return Design(named["word"], pieces, (main, accent), may_mirror=not named["fixed"])


def _read_steps(steps: str, parts: Parts) -> tuple[Piece, ...]:
    placed: list[Piece] = []
    for text in steps.split():
        if tilt := _TILT_ALL.fullmatch(text):
            placed = [piece.turned(int(tilt[1])) for piece in placed]
        elif step := _STEP.fullmatch(text):
            at, degrees = _point(step["at"]), int(step["tilt"] or 0)
            group = [piece.turned(degrees).moved(at) for piece in _at_origin(step, parts)]
            placed += _copies(_snapped(group, placed), step)
        else:
            raise ValueError(f"cannot read {text!r}")
    return tuple(placed)


def _point(text: str) -> complex:
    x, y = text.split(",")
    return complex(float(x), float(y))


def _at_origin(step: re.Match[str], parts: Parts) -> list[Piece]:
    """The step's tiles, at the origin and turned in its direction."""
    name, accent = step["name"].capitalize(), step["name"].islower()
    direction = _COMPASS[step["direction"] or "s"]
    if name in _SHAPES and step["long"]:
        return [Piece(_SHAPES[name], _from_tip(name, direction, step["long"]), accent)]
    if name in _SHAPES:
        points = _from_corner(name, direction)
        return [Piece(_SHAPES[name], points, accent, either_side=name == "R")]
    if name not in parts or step["long"]:
        raise ValueError(f"cannot read {step[0]!r}")
    turn = direction - _COMPASS["s"]  # Parts are written pointing south.
    return [replace(piece, accent=piece.accent != accent).turned(turn) for piece in parts[name]]


def _polar(length: float, degrees: float) -> complex:
    return cmath.rect(length, math.radians(degrees))


def _from_corner(name: str, direction: float) -> tuple[complex, ...]:
    """A tile with a right angle or a rhombus's tip at the origin, and `direction` as its axis."""
    if name == "R":
        short = _polar(1, direction - math.degrees(math.atan(1 / 2)))
        return 0, short, short * (2 + 1j), short * (1 + 1j)
    left, right = (_polar(_SHORT_SIDES[name], direction + side) for side in (-45, 45))
    return (0, left, left + right, right) if name == "Q" else (0, left, right)


def _from_tip(name: str, short_direction: float, long_direction: str) -> tuple[complex, ...]:
    """A tile whose short and long sides leave a 45 degree tip in these two directions."""
    if name == "Q" or (_COMPASS[long_direction] - short_direction) % 360 not in (45, 315):
        raise ValueError(f"a {_SHAPES[name]} tile has no such tip")
    short = _polar(_SHORT_SIDES[name], short_direction)
    long = _polar(_SHORT_SIDES[name] * math.sqrt(2), _COMPASS[long_direction])
    return (0, short, short + long, long) if name == "R" else (short, 0, long)


def _snapped(group: list[Piece], placed: list[Piece]) -> list[Piece]:
    corners = [point for piece in placed for point in piece.points]
    gaps = (corner - point for piece in group for point in piece.points for corner in corners)
    gap = min(gaps, key=abs, default=0)
    return [piece.moved(gap) for piece in group] if abs(gap) <= _SNAP_DISTANCE else group


def _copies(group: list[Piece], step: re.Match[str]) -> list[Piece]:
    times = int(step["times"] or 1)
    if step["apart"]:
        group = [p.moved(n * _point(step["apart"])) for n in range(times) for p in group]
    else:
        group = [p.turned(n * 360 / times) for n in range(times) for p in group]
    return group + [piece.mirrored() for piece in group] if step["mirror"] else group


def _main_flips(pieces: tuple[Piece, ...]) -> set[bool]:
    """The values of `main_flipped` that the rhombuses among these pieces require."""
    return {piece.must_flip != piece.accent for piece in pieces if piece.must_flip is not None}


def _with_rhombuses_matched(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """Turning a rhombus over both mirrors and recolours it, so both must agree on the main side."""
    flips = _main_flips(tuple(piece for piece in pieces if not piece.either_side)) or {False}
    if len(flips) > 1:
        raise ValueError("two rhombuses have one colour exactly when they lean the same way")
    return tuple(p.turned_over() if _main_flips((p,)) - flips else p for p in pieces)


def _centred(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    xs = [point.real for piece in pieces for point in piece.points]
    ys = [point.imag for piece in pieces for point in piece.points]
    if max(max(xs) - min(xs), max(ys) - min(ys)) > MAT_SIZE:
        raise ValueError("larger than the mat")
    middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
    return tuple(piece.moved(-middle) for piece in pieces)
