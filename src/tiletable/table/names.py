"""Which names a seat may have."""

from collections.abc import Iterable
from itertools import chain, count

from tiletable import text
from tiletable.game import Context
from tiletable.refusal import Malformed, Refusal, TooLarge
from tiletable.table.state import Table

MAX_NAME_LENGTH = 24
_BOT_NAMES = ("Pixel", "Gizmo", "Widget", "Sprocket", "Bolt", "Chip", "Dynamo", "Cog", "Servo")


def tidied(typed: str) -> str:
    if len(typed) > 20 * MAX_NAME_LENGTH:  # One grapheme can be many code points.
        raise _too_long()
    if text.has_control_characters(typed):
        raise Malformed("name_unprintable", "That name has a character that cannot be shown.")
    name = text.sanitize(typed)
    if text.is_blank(name):
        raise Malformed("name_empty", "Type a name that the others can see.")
    if text.count_graphemes(name) > MAX_NAME_LENGTH:
        raise _too_long()
    return name


def checked(
    table: Table, context: Context, typed: str, seat: int | None = None, *, allow: bool
) -> str:
    """The name for a new seat, or for `seat`. `allow` skips the family filter."""
    name = tidied(typed)
    if not allow:
        _check_friendly(context, name)
    if text.skeleton(name) in _in_use(table, except_seat=seat):
        raise Refusal("name_taken", "Someone at this table already has that name.")
    return name


def numbered(table: Table, context: Context, typed: str) -> str:
    """A name such as "Guest 4" for the fourth seat, or with the next number that is free."""
    word = tidied(typed)
    _check_friendly(context, word)
    numbers = count(len(table.meta.party.seats) + 1)
    return tidied(_first_free(table, (f"{word} {number}" for number in numbers)))


def for_bot(table: Table) -> str:
    with_numbers = (f"{name} {number}" for number in count(2) for name in _BOT_NAMES)
    return _first_free(table, chain(_BOT_NAMES, with_numbers))


def _first_free(table: Table, names: Iterable[str]) -> str:
    taken = _in_use(table)
    return next(name for name in names if text.skeleton(name) not in taken)


def _in_use(table: Table, except_seat: int | None = None) -> set[str]:
    seats = enumerate(table.meta.party.seats)
    return {text.skeleton(seat.name) for n, seat in seats if n != except_seat and not seat.left}


def _check_friendly(context: Context, name: str) -> None:
    if context.is_rude_name(name):
        raise Malformed("name_rude", "Please pick a friendlier name.")


def _too_long() -> TooLarge:
    return TooLarge("name_too_long", f"A name has at most {MAX_NAME_LENGTH} characters.")
