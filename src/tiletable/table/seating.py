"""Who may sit down, and who may have a seat back."""

from msgspec.structs import replace

from tiletable.game import Context, Event, Level, Role, Seat
from tiletable.refusal import Forbidden, Refusal
from tiletable.table import avatars, names
from tiletable.table.events import ClaimsChanged, SeatChanged, Seated
from tiletable.table.state import Claim, Table

# Seat numbers are never reused, so this includes people who have left.
MAX_SEATS = 1000
MAX_CLAIMS = 50
# In a game that has no audience, this many can still sit out.
MAX_SITTING_OUT = 100


def join(
    table: Table,
    context: Context,
    name: str,
    role: Role,
    token_hash: str,
    *,
    allow: bool = False,
    fallback: str | None = None,
    wish: avatars.AvatarChoice | None = None,
    or_wait: bool = False,
) -> list[Event]:
    """A name that the filter refuses is used if `allow`, or waits for the host if `fallback`.

    With `or_wait`, a player for whom the game has no room waits in the audience.
    """
    hashes = table.meta.token_hashes
    if token_hash in hashes and not table.meta.party.seats[hashes.index(token_hash)].left:
        return []  # A retry of a request that succeeded.
    _check_token_unused(table, token_hash)
    if table.meta.settings.locked and table.meta.party.seats:
        raise Refusal("table_locked", "The host has locked this table.")
    if role == "presenter" and table.meta.owner is not None:
        raise Forbidden("host_only", "Only the host can sit at a table without playing.")
    waiting = or_wait and role == "player" and _is_full(table)
    if waiting:
        role = "audience"
        _check_capacity(table, role)
    else:
        _check_can_join(table, role)
    _check_seats_left(table)
    if fallback is not None and context.is_rude_name(names.tidied(name)):
        asked = names.checked(table, context, name, allow=True)
        seat = Seat(names.numbered(table, context, fallback), role, asked_name=asked)
    else:
        seat = Seat(names.checked(table, context, name, allow=allow), role, name_allowed=allow)
    seat = avatars.dressed(table, replace(seat, waiting=waiting), wish)
    return [Seated(seat, token_hash, newcomer=table.meta.owner in context.away)]


def add_bot(table: Table, level: Level) -> list[Event]:
    if table.game.bots is None:
        raise Refusal("no_bots", f"{table.game.title} has no bots.")
    _check_can_join(table, "player")
    _check_seats_left(table)
    return [Seated(avatars.dressed(table, Seat(names.for_bot(table), bot=level)))]


def occupied_seat(table: Table, number: int) -> Seat:
    seat = _seat_at(table, number)
    if seat.left:
        raise Refusal("no_seat", f"Nobody is in seat {number}.")
    return seat


def set_role(table: Table, number: int, role: Role, *, waiting: bool = False) -> list[Event]:
    seat = occupied_seat(table, number)
    moved = replace(seat, role=role, waiting=waiting and role == "audience")
    if seat.role == role:
        return [] if moved == seat else [SeatChanged(number, moved)]
    if table.status == "playing":
        raise Refusal("game_running", "Roles change between games.")
    if seat.bot:
        raise Refusal("bot_seat", "A bot can only be a player.")
    if role == "presenter" and number != table.meta.owner:
        raise Refusal("host_only", "Only the host can sit at a table without playing.")
    _check_capacity(table, role)
    return [SeatChanged(number, moved)]


def set_device(table: Table, number: int, device: int | None) -> list[Event]:
    seat = occupied_seat(table, number)
    return [] if seat.device == device else [SeatChanged(number, replace(seat, device=device))]


def remove(table: Table, number: int) -> list[Event]:
    """Kick someone, even if they have left. Their name is erased, as it may be the offence."""
    seat = _seat_at(table, number)
    gone = replace(seat, name=seat.name if seat.bot else "", left=True, asked_name="")
    claims = tuple(claim for claim in table.meta.claims if claim.seat != number)
    return [SeatChanged(number, gone, ""), ClaimsChanged(claims)]


def rename(table: Table, context: Context, number: int, typed: str, *, allow: bool) -> list[Event]:
    """Any name answers the seat's request for one, so its present name turns the request down."""
    seat = _seat_at(table, number)
    name = names.checked(table, context, typed, number, allow=allow)
    return [SeatChanged(number, replace(seat, name=name, asked_name="", name_allowed=allow))]


def claim(table: Table, number: int, token_hash: str) -> list[Event]:
    """Ask the host to give a seat to a new device."""
    meta = table.meta
    if number >= len(meta.token_hashes) or not meta.token_hashes[number]:
        raise Refusal("no_seat", "That seat cannot be taken back.")
    waiting = any((c.seat, c.token_hash) == (number, token_hash) for c in meta.claims)
    approved = meta.token_hashes[number] == token_hash and not meta.party.seats[number].left
    if waiting or approved:
        return []  # A retry of a request that succeeded.
    _check_token_unused(table, token_hash)
    if len(meta.claims) >= MAX_CLAIMS:
        raise Refusal("too_many_claims", "The host has too many requests to answer. Try later.")
    return [ClaimsChanged((*meta.claims, Claim(table.version + 1, number, token_hash)))]


def withdraw_claim(table: Table, claim_id: str, token_hash: str) -> list[Event]:
    claims = table.meta.claims
    others = tuple(c for c in claims if (str(c.claim), c.token_hash) != (claim_id, token_hash))
    if others == claims:
        raise _no_claim()
    return [ClaimsChanged(others)]


def answer_claim(table: Table, context: Context, claim_id: int, *, approved: bool) -> list[Event]:
    meta = table.meta
    found = next((c for c in meta.claims if c.claim == claim_id), None)
    if found is None:
        raise _no_claim()
    if not approved:
        return [ClaimsChanged(tuple(c for c in meta.claims if c is not found))]
    seat = meta.party.seats[found.seat]
    if seat.left:
        _check_capacity(table, seat.role)
        names.checked(table, context, seat.name, allow=seat.name_allowed)
    return [
        ClaimsChanged(tuple(c for c in meta.claims if c.seat != found.seat)),
        SeatChanged(found.seat, replace(seat, left=False, device=None), found.token_hash),
    ]


def _no_claim() -> Refusal:
    return Refusal("no_claim", "Nobody is waiting for that answer any more.")


def _seat_at(table: Table, number: int) -> Seat:
    seats = table.meta.party.seats
    if number >= len(seats):
        raise Refusal("no_seat", f"Nobody is in seat {number}.")
    return seats[number]


def _check_token_unused(table: Table, token_hash: str) -> None:
    meta = table.meta
    if token_hash in meta.token_hashes or any(c.token_hash == token_hash for c in meta.claims):
        raise Refusal("token_used", "That token has been used at this table. Make a new one.")


def _check_can_join(table: Table, role: Role) -> None:
    if table.status == "playing" and not table.game.joins_late:
        raise Refusal("game_running", "This game has begun. You can watch, and join the next.")
    if role == "audience" and not table.game.max_audience:
        raise Refusal("table_full", f"{table.game.title} has no audience.")
    _check_capacity(table, role)


def _check_seats_left(table: Table) -> None:
    if len(table.meta.party.seats) >= MAX_SEATS:
        raise Refusal("table_full", f"This table has had {MAX_SEATS} guests. Open a new one.")


def _is_full(table: Table) -> bool:
    return len(table.meta.party.in_role("player")) >= table.game.max_players


def _check_capacity(table: Table, role: Role) -> None:
    game, present = table.game, len(table.meta.party.in_role(role))
    max_audience = game.max_audience or MAX_SITTING_OUT
    if role == "player" and _is_full(table):
        raise Refusal("table_full", f"{game.title} has room for {game.max_players} players.")
    if role == "audience" and present >= max_audience:
        raise Refusal("table_full", f"{game.title} has room for an audience of {max_audience}.")
