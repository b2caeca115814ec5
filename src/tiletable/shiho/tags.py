"""What a game's moves do not tell: who played, and how it ended. Written as PGN's tag pairs.

    [Player1 "Ben"]
    [Element1 "Water"]
    [Player2 "Ann"]
    [Element2 "Fire"]
    [Result "0-1"]
    [Termination "resignation"]

The text is for people and counts players from 1. `Tags` counts them from 0, as the library does.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from tiletable.shiho.notation import move_number
from tiletable.shiho.position import Position
from tiletable.shiho.result import Ending, bad_tag, check_result, read_result, write_result
from tiletable.shiho.rules import Rules
from tiletable.text import sanitize

Element = Literal["fire", "water", "wood", "void", "earth", "metal", "wind"]
ELEMENTS: tuple[Element, ...] = get_args(Element)
# A seat's name has 24 characters as a reader counts them, and an emoji can be many code points.
MAX_NAME_LENGTH = 480
_PLAYER_LISTS = {"Resigned": "resigned", "TimedOut": "timed_out", "Left": "left"}
_MOVE_LISTS = {"ClockMoves": "late_moves", "BotMoves": "bot_moves"}


class Tags(Struct, frozen=True):
    """Players are numbered from 0, in the order of their turns."""

    names: Annotated[tuple[str, ...], Meta(description='By player; "" if unknown.')] = ()
    elements: Annotated[tuple[tuple[Element, ...], ...], Meta(description="By player.")] = ()
    ending: Ending | None = None
    winner: int | None = None
    resigned: tuple[int, ...] = ()
    timed_out: tuple[int, ...] = ()
    late_moves: Annotated[tuple[int, ...], Meta(description="Indexes of the clock's moves.")] = ()
    bot_moves: Annotated[tuple[int, ...], Meta(description="Indexes of stand-ins' moves.")] = ()
    left: Annotated[tuple[int, ...], Meta(description="Who left the table or was removed.")] = ()


# Warm colours for one player and cool ones for the other, as in web/scene.js.
_SECOND_ELEMENTS: tuple[Element, ...] = ("earth", "wind")


def elements_of(rules: Rules, rank: int) -> tuple[Element, ...]:
    """The elements of the player with this rank among the players' seats."""
    return (ELEMENTS[rank],) if rules.elements == 1 else (ELEMENTS[rank], _SECOND_ELEMENTS[rank])


def write_tags(tags: Tags, players: int) -> Iterator[tuple[str, str]]:
    for player in range(players):
        if tags.names and (name := sanitize(tags.names[player])):
            yield f"Player{player + 1}", name
        if tags.elements:
            yield f"Element{player + 1}", " ".join(tags.elements[player]).title()
    if tags.ending:
        yield "Result", write_result(tags.ending, tags.winner, players)
        yield "Termination", tags.ending
    for tag, field in _PLAYER_LISTS.items():
        if listed := getattr(tags, field):
            yield tag, " ".join(str(player + 1) for player in listed)
    for tag, field in _MOVE_LISTS.items():
        for player in range(players):
            if own := [index for index in getattr(tags, field) if index % players == player]:
                yield f"{tag}{player + 1}", " ".join(str(move_number(n, players)) for n in own)


def read_tags(pairs: Mapping[str, str], end: Position) -> Tags:
    """`pairs` has its keys in lower case. As in PGN, a tag that is not known is no error."""
    players = range(end.rules.players)
    for tag in pairs:
        numbered = re.fullmatch(r"(?:player|element|clockmoves|botmoves)([0-9]{1,9})", tag)
        if numbered and int(numbered[1]) - 1 not in players:
            raise bad_tag(tag, f"is for a player who is not in this game of {len(players)}")

    def by_player(tag: str) -> list[str]:
        return [sanitize(pairs.get(f"{tag.lower()}{player + 1}", "")) for player in players]

    lists = {
        field: tuple(number - 1 for number in _numbers(tag, pairs.get(tag.lower(), "")))
        for tag, field in _PLAYER_LISTS.items()
    }
    for tag, field in _MOVE_LISTS.items():
        owned = (
            (n, player) for player, own in enumerate(by_player(tag)) for n in _numbers(tag, own)
        )
        lists[field] = tuple(sorted((n - 1) * len(players) + player for n, player in owned))
    names = by_player("Player")
    ending, winner = read_result(pairs.get("result", ""), pairs.get("termination", ""), end)
    return Tags(
        tuple(names) if any(names) else (),
        _read_elements(by_player("Element"), end.rules),
        ending,
        winner,
        **lists,
    )


def _numbers(tag: str, value: str) -> list[int]:
    words = value.replace(",", " ").split()
    if not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise bad_tag(tag, "must be a list of numbers")
    return [int(word) for word in words]


def _read_elements(values: Sequence[str], rules: Rules) -> tuple[tuple[Element, ...], ...]:
    """A player without elements gets the first that are free."""
    given = [value.lower().replace(",", " ").split() for value in values]
    if not any(given):
        return ()
    if unknown := {word for words in given for word in words} - {*ELEMENTS}:
        raise bad_tag("Element", f"has {ascii(min(unknown))[:24]}, not {', '.join(ELEMENTS)}")
    free = [element for element in ELEMENTS if not any(element in words for words in given)]
    return tuple(
        tuple(ELEMENTS[ELEMENTS.index(word)] for word in words)
        or tuple(free.pop(0) for _ in free[: rules.elements])
        for words in given
    )


def check_tags(tags: Tags, end: Position, played: int) -> None:
    """Refuses tags that do not fit a game of so many moves, which ends in this position."""
    players = range(end.rules.players)
    if len(tags.names) not in (0, len(players)):
        raise bad_tag("Player", f"is needed once for each of the {len(players)} players")
    if any(len(name) > MAX_NAME_LENGTH for name in tags.names):
        raise bad_tag("Player", "has a name that is too long")
    each = end.rules.elements
    different = len({element for own in tags.elements for element in own}) == each * len(players)
    if tags.elements and not (different and [*map(len, tags.elements)] == [each] * len(players)):
        raise bad_tag("Element", f"must give each player {each} that no other has")
    if tags.winner not in (None, *players):
        raise bad_tag("Result", "names a player who is not in this game")
    for tag, field in (_PLAYER_LISTS | _MOVE_LISTS).items():
        what, allowed = ("move", range(played)) if tag in _MOVE_LISTS else ("player", players)
        if not all(number in allowed for number in getattr(tags, field)):
            raise bad_tag(tag, f"names a {what} that is not in this game")
    if tags.winner is not None or tags.ending:
        check_result(tags.ending, tags.winner, end, played)
