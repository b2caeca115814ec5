"""Who acts as host, and which of the host's actions they may take.

The *owner* is the host by right. While the owner is absent a *stand-in* hosts, with fewer actions,
and with fewer still as a *pupil*: someone who stands in for a teacher.

Nobody stands in at a slow table, where absence is the rule. There the players can begin a game.
"""

from tiletable.game import Action, Event
from tiletable.refusal import Forbidden, Refusal, owner_only
from tiletable.table import actions
from tiletable.table.events import HostChanged, NewcomersMet
from tiletable.table.state import Claim, Table

_OWNER_ONLY = (actions.HandHost, actions.SetSettings, actions.RevokeGallery, actions.OpenGallery)
_OF_EVERY_SEAT = (actions.Leave, actions.SetDevice, actions.SetAvatar)
_OWNER_ACTIONS = tuple(action for action in actions.TABLE_ACTIONS if action not in _OF_EVERY_SEAT)
_STAND_IN_ACTIONS = tuple(action for action in _OWNER_ACTIONS if action not in _OWNER_ONLY)
_PUPIL_ACTIONS = (actions.Start, actions.Rematch, actions.Pause, actions.Resume)


def settle_host(table: Table, absent: frozenset[int], away: frozenset[int]) -> list[Event]:
    """The owner hosts when present. Otherwise someone who sat at the table with them stands in."""
    meta = table.meta
    host, owner = meta.party.host, meta.owner
    owner_seated = owner is not None and not meta.party.seats[owner].left
    if owner_seated and meta.newcomers and owner not in away:
        return [NewcomersMet()]
    if owner_seated and table.is_slow:
        return [] if host == owner else [HostChanged(owner, owner)]
    if owner_seated and host == owner and owner not in absent:
        return []
    if owner is None and _has_games(table):
        return []  # Whoever finds an abandoned table must not get its games.
    new_host = _choose_host(table, absent)
    new_owner = owner if owner_seated else new_host
    if (new_host, new_owner) == (host, owner):
        return []
    return [HostChanged(new_host, new_owner)]


def _choose_host(table: Table, absent: frozenset[int]) -> int | None:
    """Someone present if possible: the owner, else the current host, else the lowest seat."""
    eligible = _eligible_hosts(table)
    present = [seat for seat in eligible if seat not in absent]
    candidates = present or eligible
    if table.meta.owner in candidates:
        return table.meta.owner
    if table.meta.party.host in candidates:
        return table.meta.party.host
    return min(candidates, default=None)


def _eligible_hosts(table: Table) -> list[int]:
    meta = table.meta
    seats, owner = meta.party.seats, meta.owner
    people = [n for n, seat in enumerate(seats) if not seat.left and not seat.bot]
    trusted = [n for n in people if n == owner or n not in meta.newcomers]
    if not trusted and not _has_games(table):
        trusted = people  # There is nothing to keep from a newcomer.
    taking_part = [n for n in trusted if n == owner or seats[n].role != "audience"]
    if taking_part or owner is None:
        return taking_part
    return trusted  # The audience hosts only when the owner has left nobody else.


def _has_games(table: Table) -> bool:
    return table.state is not None or bool(table.meta.finished)


def host_actions(table: Table, seat: int | None) -> tuple[type[Action], ...]:
    """The host's actions that this seat may take."""
    if seat is None or waits_for_teacher(table):
        return ()
    if seat != table.meta.party.host:
        return _guest_actions(table, seat)
    if table.pupil_stands_in:
        return _PUPIL_ACTIONS
    allowed = _STAND_IN_ACTIONS if table.meta.party.standing_in else _OWNER_ACTIONS
    if table.game.bots is None:
        return tuple(action for action in allowed if action is not actions.AddBot)
    return allowed


def _guest_actions(table: Table, seat: int) -> tuple[type[Action], ...]:
    party = table.meta.party
    if not table.is_slow or party.host is None or seat not in party.in_role("player"):
        return ()
    if table.status == "lobby":
        return (actions.Start,)
    if table.final_party is None or table.status != "over":
        return ()
    # Only the owner decides whether someone who has sat down since then plays.
    newcomers = set(party.in_role("player")) - set(table.final_party.in_role("player"))
    return () if newcomers else (actions.Rematch,)


def waits_for_teacher(table: Table) -> bool:
    """Whether a teacher paused the game and is now away."""
    paused = table.paused_at is not None and table.status == "playing"
    return paused and not table.paused_by_stand_in and table.pupil_stands_in


def claims_for(table: Table, seat: int | None) -> list[Claim]:
    """The claims that this seat may answer."""
    meta = table.meta
    if not meta.claims or actions.ApproveClaim not in host_actions(table, seat):
        return []
    return [claim for claim in meta.claims if seat == meta.owner or claim.seat != meta.owner]


def name_requests_for(table: Table, seat: int | None) -> list[int]:
    """The seats whose request for a name this seat may see and answer."""
    meta = table.meta
    if seat is None or not seat == meta.owner == meta.party.host:
        return []
    return [n for n, each in enumerate(meta.party.seats) if each.asked_name and not each.left]


def check_host(table: Table, seat: int, action: Action, away: frozenset[int]) -> None:
    """Refuse a host's action that this seat may not take."""
    meta = table.meta
    if seat != meta.party.host:
        # An owner who is here may still be choosing options, or waiting for another guest.
        overrules = isinstance(action, actions.Start) and meta.owner not in away
        if type(action) in host_actions(table, seat) and not overrules:
            return
        raise Forbidden("host_only", "Only the host can do that.")
    if seat == meta.owner:
        return
    target = _target_seat(table, action)
    if target == meta.owner or type(action) not in host_actions(table, seat):
        raise owner_only()
    if isinstance(action, actions.Rename) and action.allow:
        raise owner_only()  # Like turning the family filter off.
    if isinstance(action, actions.ApproveClaim) and target is not None:
        # The claim may be the stand-in's own, from a second tab.
        in_use = target not in away and not meta.party.seats[target].left
        if in_use and target != seat:
            raise Refusal("seat_in_use", "That seat is in use. Only the host can give it away.")


def _target_seat(table: Table, action: Action) -> int | None:
    match action:
        case actions.Kick() | actions.Rename() | actions.SetRole():
            return action.seat
        case actions.ApproveClaim() | actions.DenyClaim():
            return next((c.seat for c in table.meta.claims if c.claim == action.claim), None)
    return None
