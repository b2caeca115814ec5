"""The figure and the two colours that stand for a seat."""

from collections import Counter
from itertools import combinations
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import Avatar, Event, Seat
from tiletable.refusal import Malformed, Refusal
from tiletable.table.events import SeatChanged
from tiletable.table.state import Table

# Logs hold these names, and seats without an avatar get theirs in this order.
Figure = Literal[
    "cat", "owl", "frog", "fox", "penguin", "crab", "rabbit", "dinosaur",
    "fish", "chick", "alien", "dog", "bat", "whale", "rocket", "duck",
    "mouse", "turtle", "ghost", "elephant", "butterfly", "pig", "lion", "snail",
]  # fmt: skip
Colour = Literal["blue", "red", "yellow", "green"]

FIGURES: tuple[str, ...] = get_args(Figure)
BOT_FIGURES = ("robot", "droid", "rover")
PAIRS: tuple[tuple[str, str], ...] = tuple(combinations(get_args(Colour), 2))


class AvatarChoice(Struct, frozen=True):
    """What is left out is picked by the table."""

    figure: Figure | None = None
    colours: tuple[Colour, Colour] | None = None


def of(seat: Seat, number: int) -> Avatar:
    """Seats from before format 6 have none stored."""
    figures = BOT_FIGURES if seat.bot else FIGURES
    pair = PAIRS[(number + number // len(FIGURES)) % len(PAIRS)]
    return seat.avatar or Avatar(figures[number % len(figures)], pair)


def dressed(table: Table, seat: Seat, wish: AvatarChoice | None = None) -> Seat:
    """A new seat with the avatar that it wishes for, and otherwise the least used."""
    wish = wish or AvatarChoice()
    present = [(s.role, of(s, n)) for n, s in enumerate(table.meta.party.seats) if not s.left]
    worn = Counter(avatar for _, avatar in present)
    figures = Counter(avatar.figure for _, avatar in present)
    pairs = Counter(avatar.colours for role, avatar in present if role == seat.role)
    # Each table begins at another figure, so that the host is not always the cat.
    first = sum(table.code.encode()) % len(FIGURES)
    offered = BOT_FIGURES if seat.bot else FIGURES[first:] + FIGURES[:first]
    figure: str = wish.figure or min(offered, key=figures.__getitem__)
    if wish.colours and not worn[wished := Avatar(figure, _pair(wish.colours))]:
        return replace(seat, avatar=wished, chose_colours=True)
    colours = min(PAIRS, key=lambda pair: (worn[Avatar(figure, pair)], pairs[pair]))
    return replace(seat, avatar=Avatar(figure, colours))


def change(table: Table, number: int, wish: AvatarChoice) -> list[Event]:
    if table.status == "playing":
        raise Refusal("game_running", "Figures and colours change between games.")
    seat = table.meta.party.seats[number]
    now = of(seat, number)
    avatar = Avatar(wish.figure or now.figure, _pair(wish.colours) if wish.colours else now.colours)
    changed = replace(seat, avatar=avatar, chose_colours=seat.chose_colours or bool(wish.colours))
    return [] if changed == seat else [SeatChanged(number, changed)]


def _pair(colours: tuple[str, str]) -> tuple[str, str]:
    for pair in PAIRS:
        if set(pair) == set(colours):
            return pair
    raise Malformed("bad_colours", "The two colours must differ.")
