"""The options that suit a party, and keeping a lobby to them."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import Party
from tiletable.shiho.play.options import Options
from tiletable.shiho.rules import PLAYERS
from tiletable.shiho.setups import recommended


class Advice(Struct):
    """What is recommended for these players. `automatic` can name each of these options."""

    size: int
    diagonals: bool
    draw_rounds: int | None
    elements: int
    stand_ins: bool


def advice(party: Party) -> Advice:
    seats = party.in_role("player")
    rules = recommended(min(max(len(seats), PLAYERS[0]), PLAYERS[-1]))
    people = sum(not party.seats[seat].bot for seat in seats)
    # A stand-in keeps a group from waiting, but would spoil a duel.
    stand_ins = people > 2
    return Advice(
        rules["size"], rules["diagonals"], rules["draw_rounds"], rules["elements"], stand_ins
    )


def fit_options(options: Options, party: Party, chosen: Collection[str]) -> Options:
    """An option that the host sets stops being automatic."""
    automatic = options.automatic
    if "automatic" not in chosen:
        automatic = tuple(name for name in automatic if name not in chosen)
    advised = advice(party)
    changes = {name: getattr(advised, name) for name in automatic}
    if len(party.in_role("player")) > 2:
        changes["elements"] = 1
    return replace(options, automatic=automatic, **changes)
