"""A finished game stays as it ended, but for its names and what the host hides."""

from functools import cache
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec.structs import asdict, fields, replace

from tiletable.game import Action, Context, Event, doc
from tiletable.table.events import Amended
from tiletable.table.replay import decoder
from tiletable.table.state import Metadata, Table
from tiletable.table.views import SeatInfo, seat_info


class GameRecord(msgspec.Struct):
    """A finished game, with that game's own fields after these. It is public, so it has no code."""

    game: str
    number: Annotated[int, doc("Counts the table's games from 1.")]
    seats: list[SeatInfo]


@cache
def record_type(own: type[msgspec.Struct]) -> type[Any]:
    """A GameRecord with the fields of a game's own record."""
    added = [
        (field.name, field.type, msgspec.field(name=field.encode_name))
        for field in fields(own)
        if field.name not in GameRecord.__struct_fields__
    ]
    return msgspec.defstruct("GameRecord", added, bases=(GameRecord,))


def record(ended: Table, meta: Metadata) -> GameRecord:
    """`ended` has the game, and `meta` is the table's latest."""
    party, game, number = ended.final_party, ended.game, ended.meta.games_begun
    assert party is not None
    state = ended.state
    for amendment in meta.amendments.get(number, ()):
        state = game.apply(state, decoder(game.events).decode(msgspec.json.encode(amendment)))
    names = (seat.name for seat in meta.party.seats)
    seats = [replace(seat, name=name) for seat, name in zip(party.seats, names, strict=False)]
    party = replace(party, seats=tuple(seats))
    own = game.record(state, party) if game.record else game.view(state, party, None, 0)
    whole: type[GameRecord] = record_type(type(own))
    common = GameRecord(game.name, number, [seat_info(seat, n) for n, seat in enumerate(seats)])
    return whole(**asdict(own) | asdict(common))


def moderate(ended: Table, owner: int, action: Action, rng: Random) -> list[Event]:
    """What one of a game's `moderation` actions leads to once the table has moved on."""
    party = replace(ended.meta.party, host=owner, standing_in=False)
    events = ended.game.decide(ended.state, Context(party, 0, rng), owner, action)
    return [Amended(ended.meta.games_begun, msgspec.to_builtins(event)) for event in events]
