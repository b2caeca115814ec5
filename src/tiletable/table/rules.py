"""Deciding an action at a table, and settling what follows from it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import Action, Context, Event, Game
from tiletable.refusal import Refusal, owner_only
from tiletable.table import actions, avatars, events, hosting, lobby, reseating, seating
from tiletable.table.options import merged
from tiletable.table.profanity import ProfanityFilter
from tiletable.table.state import Table

_TABLE_ACTIONS = frozenset(actions.TABLE_ACTIONS)
_MAX_SETTLE_STEPS = 1000


class Environment(Struct, frozen=True):
    """What the server hands to every decision."""

    games: events.Games
    rng: Random
    profanity: ProfanityFilter
    absent_seconds: float = 0
    # What the game's `load` returned for this table's options.
    resources: Any = None


class Absence(Struct, frozen=True):
    """Who is missing from a table."""

    # Silent for so long that the game goes on without them.
    seats: frozenset[int] = frozenset()
    # After a pause or an outage the game waits a little longer, while phones wake up.
    excused: bool = False
    # Out of touch, yet not counted absent: it is too soon, or everyone is away.
    unheard: frozenset[int] = frozenset()

    @property
    def away(self) -> frozenset[int]:
        return self.seats | self.unheard


def context_at(env: Environment, table: Table, clock: float, absence: Absence) -> Context:
    meta = table.meta
    filtered = meta.settings.family_filter
    return Context(
        meta.party,
        table.time(clock),
        env.rng,
        absent=frozenset() if absence.excused else absence.seats,
        is_rude=env.profanity.is_rude if filtered else lambda _: False,
        is_rude_name=env.profanity.is_rude_name if filtered else lambda _: False,
        pupil_stands_in=table.pupil_stands_in,
        grace=env.absent_seconds,
        away=absence.away,
        resources=env.resources,
    )


def apply_and_settle(
    env: Environment, table: Table, clock: float, absence: Absence, pending: Sequence[Event]
) -> tuple[Table, list[Event]]:
    """The table's next version: these events, and whatever then happens with nobody acting."""
    version, applied = table.version + 1, list(pending)
    for _ in range(_MAX_SETTLE_STEPS):
        for event in pending:
            table = events.apply(env.games, table, version, event)
        pending = hosting.settle_host(table, absence.seats, absence.away)
        if not pending and table.state is None:
            pending = lobby.change_options(table, table.options)
        elif not pending:
            pending = table.game.settle(table.state, context_at(env, table, clock, absence))
        if not pending:
            return table, applied
        applied += pending
    raise RuntimeError(f"{table.game.name} does not settle")


def decide(
    env: Environment, table: Table, context: Context, seat: int, action: Action, clock: float
) -> Sequence[Event]:
    if action.at is not None and action.at != table.at:
        raise Refusal("stale", "The game has moved on since then.")
    if type(action) in _TABLE_ACTIONS:
        return _decide_table_action(env, table, context, seat, action, clock)
    if table.state is None or type(action) not in table.game.actions:
        raise Refusal("not_playing", "The game has not begun.")
    if hosting.waits_for_teacher(table):  # The pupil has none of the host's actions in the game.
        context = replace(context, party=replace(context.party, host=table.meta.owner))
    return table.game.decide(table.state, context, seat, action)


def is_moderation(table: Table, action: Action) -> bool:
    """Whether the action takes something off the screens."""
    return isinstance(
        action, (actions.Kick, actions.Rename, actions.RevokeGallery, *table.game.moderation)
    )


def _check_supervision(table: Table, game: Game[Any, Any], options: Any) -> None:
    if table.meta.party.standing_in and game.is_supervised(options):
        raise owner_only()  # Only the owner could review, or turn it off again.


def _decide_table_action(
    env: Environment, table: Table, context: Context, seat: int, action: Action, clock: float
) -> Sequence[Event]:
    meta = table.meta
    if isinstance(action, actions.Leave):
        return [events.SeatChanged(seat, replace(seating.occupied_seat(table, seat), left=True))]
    if isinstance(action, actions.SetDevice):
        return seating.set_device(table, seat, action.device)
    if isinstance(action, actions.SetAvatar):
        seating.occupied_seat(table, seat)
        return avatars.change(table, seat, avatars.AvatarChoice(action.figure, action.colours))
    if isinstance(action, actions.SetRole) and action.seat == seat and not meta.settings.locked:
        return seating.set_role(table, seat, action.role, waiting=action.waiting)
    hosting.check_host(table, seat, action, context.away)
    match action:
        case actions.Start():
            if table.status != "lobby":
                raise Refusal("already_started", "The game has already begun.")
            return lobby.begin_game(table)
        case actions.Rematch():
            if table.status != "over":
                raise Refusal("not_over", "A rematch comes after a finished game.")
            return lobby.begin_game(table)
        case actions.ToLobby(game=name, initial_options=changes):
            game = table.game if name is None else lobby.find_game(env.games, name)
            initial = lobby.initial_options(game, changes)
            _check_supervision(table, game, initial)
            carried = lobby.shared_options(table, env.games, game) if action.carry_options else {}
            moves = reseating.reseat(table, game, context) if action.reseat else []
            return [*lobby.return_to_lobby(table, game, initial, carried), *moves]
        case actions.SetOptions(options=changes):
            options = merged(table.options, changes, "options")
            _check_supervision(table, table.game, options)
            return lobby.change_options(table, options, changes)
        case actions.SetSettings(settings=settings):
            return [events.SettingsChanged(merged(meta.settings, settings, "settings"))]
        case actions.Pause():
            if table.status != "playing":
                raise Refusal("not_playing", "There is no game to pause.")
            paused = events.Paused(clock, by_stand_in=meta.party.standing_in)
            return [paused] if table.paused_at is None else []
        case actions.Resume():
            return [] if table.paused_at is None else [events.Resumed(clock - context.now)]
        case actions.RevokeGallery():
            return [events.GalleryChanged(None)]
        case actions.OpenGallery():
            return [events.GalleryChanged(lobby.new_gallery_key(context.rng))]
        case actions.AddBot(level=level):
            return seating.add_bot(table, level)
        case actions.Kick(seat=number):
            if number == seat:
                raise Refusal("own_seat", "You cannot remove yourself, but you can leave.")
            return seating.remove(table, number)
        case actions.Rename(seat=number, name=typed, allow=allow):
            return seating.rename(table, context, number, typed, allow=allow)
        case actions.SetRole(seat=number, role=role, waiting=waiting):
            return seating.set_role(table, number, role, waiting=waiting)
        case actions.HandHost(seat=number):
            if seating.occupied_seat(table, number).bot:
                raise Refusal("bot_seat", "A bot cannot host.")
            return [events.HostChanged(number, number)]
        case actions.ApproveClaim(claim=claim):
            return seating.answer_claim(table, context, claim, approved=True)
        case actions.DenyClaim(claim=claim):
            return seating.answer_claim(table, context, claim, approved=False)
    raise TypeError(f"{type(action).__name__} is not an action of a table")
