"""A finished game stays as it ended, but for its names and what the host hides."""

from random import Random

import msgspec
from msgspec.structs import replace

from tiletable.game import Action, Context, Event, Json
from tiletable.table.events import Amended
from tiletable.table.replay import decoder
from tiletable.table.state import Metadata, Table
from tiletable.table.views import seat_view


def record(ended: Table, meta: Metadata) -> Json:
    """`ended` has the game, and `meta` is today's. A record is public, so it has no code."""
    party, game, number = ended.final_party, ended.game, ended.meta.games_begun
    assert party is not None
    state = ended.state
    for amendment in meta.amendments.get(number, ()):
        state = game.apply(state, decoder(game.events).decode(msgspec.json.encode(amendment)))
    names = (seat.name for seat in meta.party.seats)
    seats = [replace(seat, name=name) for seat, name in zip(party.seats, names, strict=False)]
    shown = game.record(state, party) if game.record else game.view(state, party, None, 0)
    return shown | {
        "game": game.name,
        "number": number,
        "seats": [seat_view(seat) for seat in seats],
    }


def moderate(ended: Table, owner: int, action: Action, rng: Random) -> list[Event]:
    """What one of a game's `moderation` actions leads to once the table has moved on."""
    party = replace(ended.meta.party, host=owner, standing_in=False)
    events = ended.game.decide(ended.state, Context(party, 0, rng), owner, action)
    return [Amended(ended.meta.games_begun, msgspec.to_builtins(event)) for event in events]
