"""The options that suit a party, and keeping a lobby to them."""

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import Json, Party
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


def fit_options(options: Options, party: Party, replaced: Json) -> Options:
    """An option that the host sets stops being automatic."""
    chosen = set(replaced)
    if "automatic" in chosen:  # As when a program sends all the options back, with one changed.
        chosen = {name for name, old in replaced.items() if getattr(options, name) != old}
    automatic = tuple(name for name in options.automatic if name not in chosen)
    advised = advice(party)
    changes = {name: getattr(advised, name) for name in automatic}
    if len(party.in_role("player")) > 2:
        changes["elements"] = 1
    return replace(options, automatic=automatic, **changes)
