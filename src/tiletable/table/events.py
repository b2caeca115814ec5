"""What can happen to any table, and what each event does to it."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from tiletable.game import Event, Game, Json, Seat
from tiletable.table.state import Claim, House, Settings, Table

Games = Mapping[str, Game[Any, Any]]
_Item = TypeVar("_Item")


class TableEvent(Event, frozen=True):
    pass


class Checkpoint(TableEvent, tag="table.checkpoint", frozen=True):
    """Opens a lobby or a game, and holds all that is needed of the log before it."""

    game: str
    options: Json
    house: House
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
    game, house = games[checkpoint.game], checkpoint.house
    house = _hosted(house, house.party.host, house.owner)  # Format 1 has no `standing_in`.
    options = msgspec.convert(checkpoint.options, game.options)
    legacy = house.legacies.get(game.name, {})
    state = game.blank(options, house.party, legacy) if checkpoint.playing else None
    supervised = any(
        games[name].is_supervised(msgspec.convert(shelved, games[name].options))
        for name, shelved in house.shelved_options.items()
    )
    return Table(
        code, version, version, house, game, options, state, shelf_is_supervised=supervised
    )


def apply(games: Games, table: Table, version: int, event: Event) -> Table:
    """The table after one of the events of `version`."""
    if not isinstance(event, TableEvent):
        state, party = table.game.apply(table.state, event), table.final_party
        if party is None and table.game.is_over(state):
            party = table.house.party
        return replace(table, version=version, state=state, final_party=party)
    match event:
        case Checkpoint():
            return restore(games, table.code, version, event)
        case OptionsChanged(changed):
            options = msgspec.to_builtins(table.options) | changed
            table = replace(table, options=msgspec.convert(options, table.game.options))
        case Paused(clock, by_stand_in):
            table = replace(table, paused_at=clock, paused_by_stand_in=by_stand_in)
        case Resumed(paused_for):
            table = replace(table, paused_at=None, paused_for=paused_for)
        case _:
            table = replace(table, house=_apply_to_house(table.house, event))
    return replace(table, version=version)


def _apply_to_house(house: House, event: TableEvent) -> House:
    party, hashes = house.party, house.token_hashes
    match event:
        case Seated(seat, token_hash, newcomer):
            if newcomer:
                house = replace(house, newcomers=(*house.newcomers, len(party.seats)))
            party = replace(party, seats=(*party.seats, seat))
            return replace(house, party=party, token_hashes=(*hashes, token_hash))
        case SeatChanged(number, seat, token_hash):
            if token_hash is not None:
                hashes = _with(hashes, number, token_hash)
            party = replace(party, seats=_with(party.seats, number, seat))
            return replace(house, party=party, token_hashes=hashes)
        case HostChanged(host, owner):
            return _hosted(house, host, owner)
        case NewcomersMet():
            return replace(house, newcomers=())
        case Amended(number, amendment):
            others = (other for other in house.amendments.get(number, ()) if other != amendment)
            return replace(house, amendments=house.amendments | {number: (*others, amendment)})
        case SettingsChanged(settings):
            return replace(house, settings=settings)
        case ClaimsChanged(claims):
            return replace(house, claims=claims)
        case GalleryChanged(key):
            return replace(house, gallery=key)
    raise TypeError(f"{type(event).__name__} is not an event of a table")


def _hosted(house: House, host: int | None, owner: int | None) -> House:
    party = replace(house.party, host=host, standing_in=host not in (None, owner))
    return replace(house, party=party, owner=owner)


def _with(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
