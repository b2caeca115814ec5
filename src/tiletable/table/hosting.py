"""Who hosts, and how much of the host's power a stand-in has."""

from tiletable.game import Action, Event
from tiletable.refusal import Forbidden, Refusal, owner_only
from tiletable.table import actions as ask
from tiletable.table.events import HostChanged, NewcomersMet
from tiletable.table.state import Claim, Table

_OWNER = tuple(action for action in ask.TABLE_ACTIONS if action is not ask.Leave)
_STAND_IN = tuple(
    action
    for action in _OWNER
    if action not in (ask.HandHost, ask.SetSettings, ask.RevokeGallery, ask.OpenGallery)
)
_DEPUTY = (ask.Start, ask.Rematch, ask.Pause, ask.Resume)


def settle_host(table: Table, absent: frozenset[int], away: frozenset[int]) -> list[Event]:
    """The owner hosts when present. Otherwise someone who sat at the table with them stands in."""
    meta = table.meta
    seats, host, owner = meta.party.seats, meta.party.host, meta.owner
    owner_seated = owner is not None and not seats[owner].left
    if owner_seated and meta.newcomers and owner not in away:
        return [NewcomersMet()]
    if owner_seated and host == owner and owner not in absent:
        return []
    people = [n for n, seat in enumerate(seats) if not seat.left and not seat.bot]
    known = [n for n in people if n not in meta.newcomers or n == owner]
    # An owner who leaves gives the table away, but never its games to a stranger.
    has_games = table.state is not None or bool(meta.finished)
    if owner is None and has_games:
        return []
    if not known and not has_games:
        known = people
    hosts = [n for n in known if seats[n].role != "audience" or n == owner]
    hosts = hosts or (known if owner is not None else [])
    heir = min(hosts, key=lambda n: (n in absent, n != owner, n != host), default=None)
    change = HostChanged(heir, owner if owner_seated else heir)
    return [] if change == HostChanged(host, owner) else [change]


def host_actions(table: Table, seat: int | None) -> tuple[type[Action], ...]:
    """What this seat may ask of the table as its host."""
    if seat is None or seat != table.meta.party.host or waits_for_teacher(table):
        return ()
    if table.deputy_hosts:
        return _DEPUTY
    actions = _STAND_IN if table.meta.party.standing_in else _OWNER
    return actions if table.game.bots else tuple(a for a in actions if a is not ask.AddBot)


def waits_for_teacher(table: Table) -> bool:
    """Whether a teacher paused the game and is now away."""
    paused = table.paused_at is not None and table.status == "playing"
    return paused and not table.paused_by_stand_in and table.deputy_hosts


def claims_for(table: Table, seat: int | None) -> list[Claim]:
    """The claims that this seat may answer."""
    meta = table.meta
    if not meta.claims or ask.ApproveClaim not in host_actions(table, seat):
        return []
    return [claim for claim in meta.claims if seat == meta.owner or claim.seat != meta.owner]


def check_host(table: Table, seat: int, action: Action, away: frozenset[int]) -> None:
    meta = table.meta
    if seat != meta.party.host:
        raise Forbidden("host_only", "Only the host can do that.")
    if seat == meta.owner:
        return
    concerned = _seat_concerned(table, action)
    if concerned == meta.owner or type(action) not in host_actions(table, seat):
        raise owner_only()
    if isinstance(action, ask.ApproveClaim) and concerned is not None:
        # The claim may be the stand-in's own, from a second tab.
        in_use = concerned not in away and not meta.party.seats[concerned].left
        if in_use and concerned != seat:
            raise Refusal("seat_in_use", "That seat is in use. Only the host can give it away.")


def _seat_concerned(table: Table, action: Action) -> int | None:
    match action:
        case ask.Kick() | ask.Rename() | ask.SetRole():
            return action.seat
        case ask.ApproveClaim() | ask.DenyClaim():
            return next((c.seat for c in table.meta.claims if c.claim == action.claim), None)
    return None
