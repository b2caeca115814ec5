"""What an action leads to at a table, with all that follows from it."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import Action, Event, Moment
from tiletable.refusal import Forbidden, Refusal
from tiletable.table import actions as ask
from tiletable.table import events as happen
from tiletable.table import lobby, seating
from tiletable.table.state import Table

_TABLE_ACTIONS = frozenset(ask.TABLE_ACTIONS)
# A teacher's table stays the teacher's: a pupil who stands in can only keep the game going.
_FOR_A_PRESENTERS_STAND_IN = (ask.Start, ask.Rematch, ask.Pause, ask.Resume)
_MAX_CONSEQUENCES = 1000


class World(Struct, frozen=True):
    """What every decision on a server is handed."""

    games: happen.Games
    rng: Random
    is_rude: Callable[[str], bool]


class Absence(Struct, frozen=True):
    seats: frozenset[int] = frozenset()
    # After a pause or an outage the game waits a little longer, while phones wake up.
    excused: bool = False


def moment_at(world: World, table: Table, clock: float, absence: Absence) -> Moment:
    house = table.house
    absent = frozenset() if absence.excused else absence.seats
    is_rude = world.is_rude if house.settings.family_filter else _never
    return Moment(house.party, table.time(clock), world.rng, absent, is_rude, house.deputy_hosts)


def _never(_: str) -> bool:
    return False


def advance(
    world: World, table: Table, clock: float, absence: Absence, events: Sequence[Event]
) -> tuple[Table, list[Event]]:
    """The table's next version: these events, and whatever then happens with nobody acting."""
    version, happened = table.version + 1, list(events)
    for _ in range(_MAX_CONSEQUENCES):
        for event in events:
            table = happen.apply(world.games, table, version, event)
        events = seating.settle_host(table, absence.seats)
        if not events and table.state is not None:
            events = table.game.settle(table.state, moment_at(world, table, clock, absence))
        if not events:
            return table, happened
        happened += events
    raise RuntimeError(f"{table.game.name} does not settle")


def decide(
    world: World, table: Table, moment: Moment, seat: int, action: Action, clock: float
) -> Sequence[Event]:
    if action.at is not None and action.at != table.at:
        raise Refusal("stale", "The game has moved on since then.")
    if type(action) in _TABLE_ACTIONS:
        return _decide_table_action(world, table, moment, seat, action, clock)
    if table.state is None or type(action) not in table.game.actions:
        raise Refusal("not_playing", "The game has not begun.")
    return table.game.decide(table.state, moment, seat, action)


def _check_host(table: Table, seat: int, action: Action) -> None:
    house = table.house
    if seat != house.party.host:
        raise Forbidden("host_only", "Only the host can do that.")
    if (isinstance(action, ask.HandHost) and seat != house.owner) or (
        house.deputy_hosts and not isinstance(action, _FOR_A_PRESENTERS_STAND_IN)
    ):
        raise Forbidden("owner_only", "That has to wait until the host is back.")


def _decide_table_action(
    world: World, table: Table, moment: Moment, seat: int, action: Action, clock: float
) -> Sequence[Event]:
    house = table.house
    if isinstance(action, ask.Leave):
        return [happen.SeatChanged(seat, replace(seating.seated(table, seat), left=True))]
    if isinstance(action, ask.SetRole) and action.seat == seat and not house.settings.locked:
        return seating.set_role(table, seat, action.role)
    _check_host(table, seat, action)
    match action:
        case ask.Start():
            if table.status != "lobby":
                raise Refusal("already_started", "The game has already begun.")
            return lobby.begin_game(table)
        case ask.Rematch():
            if table.status != "over":
                raise Refusal("not_over", "A rematch comes after a finished game.")
            return lobby.begin_game(table)
        case ask.ToLobby(game=name):
            game = table.game if name is None else lobby.find_game(world.games, name)
            return lobby.return_to_lobby(table, game)
        case ask.SetOptions(options=changes):
            options = lobby.checked_options(table.game, table.options, changes)
            return lobby.change_options(table, options)
        case ask.SetSettings(settings=settings):
            return [happen.SettingsChanged(lobby.merged(house.settings, settings, "settings"))]
        case ask.Pause():
            if table.status != "playing":
                raise Refusal("not_playing", "There is no game to pause.")
            return [happen.Paused(clock)] if table.paused_at is None else []
        case ask.Resume():
            return [] if table.paused_at is None else [happen.Resumed(clock - moment.now)]
        case ask.RevokeGallery():
            return [happen.GalleryChanged(None)]
        case ask.OpenGallery():
            return [happen.GalleryChanged(lobby.new_gallery_key(moment.rng))]
    return _decide_on_seat(table, moment, seat, action)


def _decide_on_seat(table: Table, moment: Moment, host: int, action: Action) -> list[Event]:
    match action:
        case ask.AddBot(level=level):
            return seating.add_bot(table, level)
        case ask.Kick(seat=number):
            if number == host:
                raise Refusal("own_seat", "You cannot remove yourself, but you can leave.")
            gone = replace(seating.seated(table, number), left=True)
            claims = tuple(claim for claim in table.house.claims if claim.seat != number)
            return [happen.SeatChanged(number, gone, ""), happen.ClaimsChanged(claims)]
        case ask.Rename(seat=number, name=typed):
            seat = seating.seated(table, number)
            name = seating.checked_name(table, moment, typed, number)
            return [happen.SeatChanged(number, replace(seat, name=name))]
        case ask.SetRole(seat=number, role=role):
            return seating.set_role(table, number, role)
        case ask.HandHost(seat=number):
            if seating.seated(table, number).bot:
                raise Refusal("bot_seat", "A bot cannot host.")
            return [happen.HostChanged(number, number)]
        case ask.ApproveClaim(claim=claim):
            return seating.answer_claim(table, moment, claim, approved=True)
        case ask.DenyClaim(claim=claim):
            return seating.answer_claim(table, moment, claim, approved=False)
    raise TypeError(f"{type(action).__name__} is not an action of a table")
