"""The actions of every table, whatever its game. The docstrings appear in OpenAPI."""

from typing import Annotated, Any

from msgspec import Meta, field

from tiletable.game import Action, Json, Level, Role, SeatNumber, doc
from tiletable.table.avatars import Colour, Figure


class Start(Action, tag="start", frozen=True):
    """The host starts the game."""


class Rematch(Action, tag="rematch", frozen=True):
    """The host starts another game with the same party and options."""


class ToLobby(Action, tag="lobby", frozen=True):
    """The host takes the party back to the lobby, perhaps for another game."""

    game: str | None = None
    initial_options: Annotated[Json, doc("Used if the table has not had that game before.")] = (
        field(default_factory=dict)
    )
    reseat: Annotated[
        bool, doc("Players for whom the game has no room wait; those who waited play if it has.")
    ] = False
    carry_options: Annotated[
        bool, doc("Options that games share, such as a word list, stay as they last were.")
    ] = False


class SetOptions(Action, tag="options", frozen=True):
    """The host changes some of the game's options, in the lobby."""

    options: dict[str, Any]


class SetSettings(Action, tag="settings", frozen=True):
    """The host changes some of the table's settings."""

    settings: dict[str, bool]


class AddBot(Action, tag="add_bot", frozen=True):
    """The host seats a bot."""

    level: Level = "medium"


class Kick(Action, tag="kick", frozen=True):
    """The host removes someone, whose token stops working."""

    seat: SeatNumber


class Rename(Action, tag="rename", frozen=True):
    """The host renames a seat, which also answers its request for a name."""

    seat: SeatNumber
    name: str
    allow: Annotated[bool, doc("Use the name even if the family filter refuses it.")] = False


class SetRole(Action, tag="set_role", frozen=True):
    """Between games, moves a seat among players, audience and presenter."""

    seat: SeatNumber
    role: Role
    waiting: Annotated[bool, doc("For the audience: `reseat` may make them a player again.")] = (
        False
    )


class SetAvatar(Action, tag="set_avatar", frozen=True):
    """Between games, changes one's own figure, colours or both."""

    figure: Figure | None = None
    colours: tuple[Colour, Colour] | None = None


class HandHost(Action, tag="hand_host", frozen=True):
    """The host hands the role on for good."""

    seat: SeatNumber


class Pause(Action, tag="pause", frozen=True):
    """The host stops the timers and the bots."""


class Resume(Action, tag="resume", frozen=True):
    """The host ends a pause."""


class ApproveClaim(Action, tag="approve_claim", frozen=True):
    """The host lets a new device take a seat over."""

    claim: int


class DenyClaim(Action, tag="deny_claim", frozen=True):
    """The host turns a claim down."""

    claim: int


class RevokeGallery(Action, tag="revoke_gallery", frozen=True):
    """The host makes the gallery's link stop working."""


class OpenGallery(Action, tag="open_gallery", frozen=True):
    """The host gives the gallery a new link."""


class SetDevice(Action, tag="set_device", frozen=True):
    """Says where one's own seat is played. Seats that name the same number share a device."""

    device: Annotated[int, Meta(ge=0, le=2**31 - 1)] | None


class Leave(Action, tag="leave", frozen=True):
    """Gives up one's own seat."""


TABLE_ACTIONS: tuple[type[Action], ...] = (
    Start,
    Rematch,
    ToLobby,
    SetOptions,
    SetSettings,
    AddBot,
    Kick,
    Rename,
    SetRole,
    SetAvatar,
    HandHost,
    Pause,
    Resume,
    ApproveClaim,
    DenyClaim,
    RevokeGallery,
    OpenGallery,
    SetDevice,
    Leave,
)
