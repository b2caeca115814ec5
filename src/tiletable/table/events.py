"""What can happen to any table, and what each event does to it."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from tiletable.game import Event, Game, Json, Seat
from tiletable.table.options import from_stored, to_stored
from tiletable.table.state import Claim, Metadata, Settings, Table

Games = Mapping[str, Game[Any, Any]]
_Item = TypeVar("_Item")


class TableEvent(Event, frozen=True):
    pass


class Checkpoint(TableEvent, tag="table.checkpoint", frozen=True):
    """Opens a lobby or a game, and holds all that is needed of the log before it."""

    game: str
    options: Json
    meta: Metadata = msgspec.field(name="house")
    playing: bool = False


class Seated(TableEvent, tag="table.seated", frozen=True):
    seat: Seat
    token_hash: str = ""
    newcomer: bool = False


class NewcomersMet(TableEvent, tag="table.newcomers_met", frozen=True):
    """The owner is back, so everyone now seated may stand in."""


class SeatChanged(TableEvent, tag="table.seat_changed", frozen=True):
    number: int
    seat: Seat
    token_hash: str | None = None


class HostChanged(TableEvent, tag="table.host_changed", frozen=True):
    host: int | None
    owner: int | None


class OptionsChanged(TableEvent, tag="table.options_changed", frozen=True):
    changed: Json


class SettingsChanged(TableEvent, tag="table.settings_changed", frozen=True):
    settings: Settings


class ClaimsChanged(TableEvent, tag="table.claims_changed", frozen=True):
    claims: tuple[Claim, ...]


class GalleryChanged(TableEvent, tag="table.gallery_changed", frozen=True):
    key: str | None


class Paused(TableEvent, tag="table.paused", frozen=True):
    clock: float
    by_stand_in: bool = False


class Resumed(TableEvent, tag="table.resumed", frozen=True):
    paused_for: float


class Amended(TableEvent, tag="table.amended", frozen=True):
    """An event of an earlier game, such as one that hides a picture."""

    number: int
    event: Json


TABLE_EVENTS: tuple[type[Event], ...] = (
    Checkpoint,
    Seated,
    NewcomersMet,
    SeatChanged,
    HostChanged,
    OptionsChanged,
    SettingsChanged,
    ClaimsChanged,
    GalleryChanged,
    Paused,
    Resumed,
    Amended,
)


def restore(games: Games, code: str, version: int, checkpoint: Checkpoint) -> Table:
    game, meta = games[checkpoint.game], checkpoint.meta
    meta = _hosted(meta, meta.party.host, meta.owner)  # Format 1 may lack `standing_in`.
    options = from_stored(game.options, checkpoint.options)
    carry_over = meta.carry_overs.get(game.name, {})
    state = game.initial_state(options, meta.party, carry_over) if checkpoint.playing else None
    supervised = any(
        games[name].is_supervised(from_stored(games[name].options, stored))
        for name, stored in meta.other_options.items()
    )
    return Table(
        code, version, version, meta, game, options, state, other_game_is_supervised=supervised
    )


def apply(games: Games, table: Table, version: int, event: Event) -> Table:
    """The table after one of the events of `version`."""
    if not isinstance(event, TableEvent):
        state, party = table.game.apply(table.state, event), table.final_party
        if party is None and table.game.is_over(state):
            party = table.meta.party
        return replace(table, version=version, state=state, final_party=party)
    match event:
        case Checkpoint():
            return restore(games, table.code, version, event)
        case OptionsChanged(changed):
            options = from_stored(table.game.options, to_stored(table.options) | changed)
            table = replace(table, options=options)
        case Paused(clock, by_stand_in):
            table = replace(table, paused_at=clock, paused_by_stand_in=by_stand_in)
        case Resumed(paused_for):
            table = replace(table, paused_at=None, paused_for=paused_for)
        case _:
            table = replace(table, meta=_apply_to_metadata(table.meta, event))
    return replace(table, version=version)


def _apply_to_metadata(meta: Metadata, event: TableEvent) -> Metadata:
    party, hashes = meta.party, meta.token_hashes
    match event:
        case Seated(seat, token_hash, newcomer):
            if newcomer:
                meta = replace(meta, newcomers=(*meta.newcomers, len(party.seats)))
            party = replace(party, seats=(*party.seats, seat))
            return replace(meta, party=party, token_hashes=(*hashes, token_hash))
        case SeatChanged(number, seat, token_hash):
            if token_hash is not None:
                hashes = _with(hashes, number, token_hash)
            party = replace(party, seats=_with(party.seats, number, seat))
            return replace(meta, party=party, token_hashes=hashes)
        case HostChanged(host, owner):
            return _hosted(meta, host, owner)
        case NewcomersMet():
            return replace(meta, newcomers=())
        case Amended(number, amendment):
            others = (other for other in meta.amendments.get(number, ()) if other != amendment)
            return replace(meta, amendments=meta.amendments | {number: (*others, amendment)})
        case SettingsChanged(settings):
            return replace(meta, settings=settings)
        case ClaimsChanged(claims):
            return replace(meta, claims=claims)
        case GalleryChanged(key):
            return replace(meta, gallery=key)
    raise TypeError(f"{type(event).__name__} is not an event of a table")


def _hosted(meta: Metadata, host: int | None, owner: int | None) -> Metadata:
    party = replace(meta.party, host=host, standing_in=host not in (None, owner))
    return replace(meta, party=party, owner=owner)


def _with(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
