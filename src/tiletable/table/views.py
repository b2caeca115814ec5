"""What a seat or a spectator may see of a table."""

from collections.abc import Callable, Container
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from tiletable.game import Avatar, Level, Role, Seat, doc
from tiletable.table import avatars, hosting
from tiletable.table.ending import has_ended
from tiletable.table.state import Settings, Table


class SeatInfo(Struct):
    name: str
    bot: bool
    level: Annotated[Level | None, doc("A bot's level.")]
    role: Role
    left: bool
    removed: Annotated[bool, doc("The host removed this person, and their name with them.")]
    avatar: Avatar


class SeatView(SeatInfo):
    connected: bool
    device: Annotated[int | None, doc("The same number for seats that share a device.")]


class ClaimView(Struct):
    """A new device's request for a seat."""

    claim: int
    seat: int


class NameRequest(Struct):
    """A name that the family filter refused, and that a seat asks the host for."""

    seat: int
    name: str


class FinishedGame(Struct):
    number: int
    game: str


class Limits(Struct):
    min_players: int
    max_players: int
    max_audience: int
    joins_late: Annotated[bool, doc("Whether a player can sit down during a game.")]


class View(Struct):
    """A table as one seat or a spectator sees it. People are named by their index in `seats`."""

    code: str
    game: str
    version: Annotated[int, doc("Goes up by one with each stored change.")]
    at: Annotated[str, doc("Names the step. An action sent with it is refused in a later step.")]
    status: Literal["lobby", "playing", "over"]
    host: Annotated[int | None, doc("Who acts as host: the owner, or a stand-in.")]
    owner: Annotated[int | None, doc("Who is host whenever they are present.")]
    owner_is_teacher: Annotated[bool, doc("If so, a stand-in can only keep the game going.")]
    seats: list[SeatView]
    options: Annotated[Any, doc("The game's options.")]
    settings: Settings
    slow: Annotated[bool, doc("A game takes days here, and nobody stands in as host.")]
    paused: bool
    closed: Annotated[bool, doc("Locked with nobody left, so nobody can ever play here again.")]
    number: Annotated[int, doc("How many games have begun at this table.")]
    last_game: Annotated[FinishedGame | None, doc("The latest game that was finished.")]
    limits: Limits
    you: Annotated[int | None, doc("Null for a spectator or a shared screen.")]
    gallery: Annotated[str | None, doc("The gallery's key, which spectators are not given.")]
    claims: Annotated[list[ClaimView], doc("The claims that this seat may answer.")]
    name_requests: Annotated[list[NameRequest], doc("Those that this seat may answer.")]
    name_pending: Annotated[bool, doc("Whether this seat's own request for a name is waiting.")]
    host_actions: Annotated[list[str], doc("The types of action that this seat may send as host.")]
    state: Annotated[Any, doc("The game as this seat sees it; in the lobby, a preview.")]


def view_builder(
    table: Table, clock: float, connected: Container[int]
) -> Callable[[int | None, bool], View]:
    """Builds what all views share once, and returns a function of a seat and `invited`.

    `invited` marks a shared screen that a seat opened, which may show the gallery's link.
    """
    meta, game, party = table.meta, table.game, table.meta.party
    at, status, finished = table.at, table.status, table.finished
    seats = [_seat_view(seat, n, n in connected) for n, seat in enumerate(party.seats)]
    options, owner_is_teacher = game.show_options(table.options), table.owner_is_teacher
    last_game = FinishedGame(finished[-1].number, finished[-1].game) if finished else None
    limits = Limits(game.min_players, game.max_players, game.max_audience, game.joins_late)
    closed = has_ended(table)

    def build(seat: int | None, invited: bool) -> View:
        if table.state is None:
            state = game.preview(table.options, party)
        else:
            state = game.view(table.state, party, seat, table.time(clock))
        actions = hosting.host_actions(table, seat)
        return View(
            code=table.code,
            game=game.name,
            version=table.version,
            at=at,
            status=status,
            host=party.host,
            owner=meta.owner,
            owner_is_teacher=owner_is_teacher,
            seats=seats,
            options=options,
            settings=meta.settings,
            slow=table.is_slow,
            paused=table.paused_at is not None,
            closed=closed,
            number=meta.games_begun,
            last_game=last_game,
            limits=limits,
            you=seat,
            gallery=meta.gallery if invited or seat is not None else None,
            claims=[ClaimView(each.claim, each.seat) for each in hosting.claims_for(table, seat)],
            name_requests=[
                NameRequest(number, party.seats[number].asked_name)
                for number in hosting.name_requests_for(table, seat)
            ],
            name_pending=seat is not None and bool(party.seats[seat].asked_name),
            host_actions=[str(action.__struct_config__.tag) for action in actions],
            state=state,
        )

    return build


def seat_info(seat: Seat, number: int) -> SeatInfo:
    return SeatInfo(
        name=seat.name,
        bot=seat.bot is not None,
        level=seat.bot,
        role=seat.role,
        left=seat.left,
        removed=not seat.name,
        avatar=avatars.of(seat, number),
    )


def _seat_view(seat: Seat, number: int, is_connected: bool) -> SeatView:
    connected = not seat.left and (seat.bot is not None or is_connected)
    return SeatView(**asdict(seat_info(seat, number)), connected=connected, device=seat.device)
