"""What a game provides to a table, and what a table tells a game.

States are immutable and nothing here does I/O: the time and the random source are handed in.
The return annotations of `view`, `preview`, `show_options` and `record` name the structs from
which OpenAPI and the client's types are generated.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

Json = dict[str, Any]
Level = Literal["easy", "medium", "hard"]
Role = Literal["player", "audience", "presenter"]
ActionId = Annotated[str, Meta(min_length=1, max_length=64)]
SeatNumber = Annotated[int, Meta(ge=0, le=9999)]

State = TypeVar("State")
Options = TypeVar("Options", bound=Struct)


def doc(meaning: str) -> Meta:
    """Describes a field in OpenAPI and the client's types: `Annotated[int, doc("...")]`."""
    return Meta(description=meaning)


class Action(Struct, tag_field="type", kw_only=True, frozen=True):
    """What a seat asks for. Each subclass has a `tag`, and a docstring for the API description."""

    id: ActionId
    at: Annotated[str, Meta(max_length=64)] | None = None


class Signal(Action, kw_only=True, frozen=True):
    """An action that is passed on to other screens and never logged."""

    # Without one, a socket sends no answer.
    id: ActionId | UnsetType = UNSET  # type: ignore[assignment]


class Event(Struct, tag_field="type", frozen=True, omit_defaults=True):
    """An outcome, kept in the log for ever: its tag, fields and meaning never change."""


class Avatar(Struct, frozen=True):
    """A tangram figure in two colours, which stands for a seat."""

    figure: str
    colours: tuple[str, str]


class Seat(Struct, frozen=True, omit_defaults=True):
    # Empty once the host has removed the person.
    name: str
    role: Role = "player"
    bot: Level | None = None
    left: bool = False
    # A name that the family filter refused and the host may allow. Only the host may see it.
    asked_name: str = ""
    # Whether the host has let `name` past the family filter.
    name_allowed: bool = False
    # The same number for seats that are played on one device.
    device: int | None = None
    avatar: Avatar | None = None
    # Whether the person picked the avatar's colours, and not the table.
    chose_colours: bool = False
    # In the audience only for want of a place among the players.
    waiting: bool = False


class Party(Struct, frozen=True, omit_defaults=True):
    """Who is at the table. `host` is whoever acts as host now."""

    seats: tuple[Seat, ...] = ()
    host: int | None = None
    # Whether the host only stands in for the table's owner.
    standing_in: bool = False

    def in_role(self, role: Role) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.role == role and not seat.left]


class Context(Struct, frozen=True):
    """The circumstances of a decision.

    `now` is the table's clock, in seconds. It stands still during a pause and while no server
    runs, so a deadline is just a number in the state.
    """

    party: Party
    now: float
    rng: Random
    absent: frozenset[int] = frozenset()
    is_rude: Callable[[str], bool] = lambda _: False
    # Whether a pupil is standing in for a teacher.
    pupil_stands_in: bool = False
    # For how long someone can be silent before they are absent. Zero: nobody is waited for.
    grace: float = 0
    # Who is not known to be at the table right now, whether or not they count as absent yet.
    away: frozenset[int] = frozenset()
    # Whether the action is a bot's, which may be standing in for the seat's person.
    by_bot: bool = False
    # What the game's `load` returned for the table's options.
    resources: Any = None
    is_rude_name: Callable[[str], bool] = lambda _: False


# The path to a place in a view's `state` and its new value; a path alone removes the key.
Change = tuple[tuple[str | int, ...], Any] | tuple[tuple[str | int, ...]]


class Changes(Struct, frozen=True):
    """How views differ after an event: for everyone, and then for single seats."""

    everyone: Sequence[Change] = ()
    seats: Mapping[int, Sequence[Change]] = {}


class Broadcast(Struct, frozen=True):
    """What other screens are sent about a signal."""

    content: Json
    spectators_only: bool = False


class Observation(Struct, frozen=True):
    """All that a bot knows: its seat's view, its memory of earlier ones, and the public options."""

    seat: int
    level: Level
    view: Any
    memory: Any
    options: Any
    rng: Random
    # The server's `tangram.guessing.Guesser`, for bots that look at pictures.
    guesser: Any = None


class PlannedAction(Struct, frozen=True):
    """An action of a bot, as JSON without `id` and `at`, and the seconds to wait before it."""

    wait: float
    action: Json


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[State]):
    # The seats that a bot must act for now, each with the bot's level and a name for its task.
    # A plan is cancelled when that name changes.
    pending: Callable[[State, Party], Mapping[int, tuple[Level, str]]]
    # Runs off the event loop. Called again if the task is still pending when the plan is done.
    plan: Callable[[Observation], Iterable[PlannedAction]]
    # Folds each view of the seat, from the start of the game, into a memory that begins as None.
    remember: Callable[[Any, Any], Any] | None = None


class Download(Struct, frozen=True):
    content: bytes
    content_type: str
    filename: str


@dataclass(frozen=True)
class Service:
    """Work that needs no table, served at POST /api/games/{game}/{name}.

    It runs in a worker process, so `request` and `answer` must be importable by their names.
    """

    request: type[Struct]
    # Annotated with what it returns: a Download, or the struct to send as JSON.
    answer: Callable[..., Struct]
    # Whether `answer` takes the server's guesser after the request. It then runs on a thread.
    needs_guesser: bool = False


class Blob:
    """An option that is sent as text and may be long, such as a word list.

    A table stores its `content` once, and events refer to it by `key`. A subclass decodes the
    content when it is first needed, as a replay makes many. The option's default is None, and
    `show_options` must leave it out.
    """

    def __init__(self, content: bytes) -> None:
        self.content = content
        self.key = sha256(content).hexdigest()[:32]

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """Reads a request's text, in a worker process. Raises a Refusal."""
        return cls(text.encode())

    @classmethod
    def from_format_1(cls, text: str) -> Self:
        """Reads the text that a log of format 1 has in place of a key."""
        return cls(text.encode())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Blob) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)


class NoOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """This game has no options."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State, Options]):
    # Every game declares these.

    # In addresses and in the log, so it never changes.
    name: str
    title: str
    min_players: int
    max_players: int
    actions: tuple[type[Action], ...]
    events: tuple[type[Event], ...]
    # The state before a game's first event. The last argument is the `carry_over` of the table's
    # previous game of this kind, or {}.
    initial_state: Callable[[Options, Party, Json], State]
    # What a seat's action leads to. Raises a Refusal.
    decide: Callable[[State, Context, int, Any], Sequence[Event]]
    apply: Callable[[State, Any], State]
    is_over: Callable[[State], bool]
    # The `state` of the view of a seat (None: a spectator) at a time.
    view: Callable[[State, Party, int | None, float], Struct]

    # The flow of a game.

    # What happens with nobody acting: the deal, a step's end, a forced pass, a timer's expiry, the
    # outcome of an arrival, a departure or an absence. Called until it returns nothing, after
    # each change, at the deadline and when absences change.
    settle: Callable[[State, Context], Sequence[Event]] = lambda *_: ()
    deadline: Callable[[State], float | None] = lambda _: None
    # Names the step or turn, so that an action meant for an earlier one is refused as stale.
    at: Callable[[State], str] = lambda _: "playing"
    # What the next game of this kind at the table inherits.
    carry_over: Callable[[State], Json] = lambda _: {}
    # Checks one of the `actions` that is a Signal. Raises a Refusal.
    on_signal: Callable[[State, Party, int, Any], Broadcast] | None = None

    # Who takes part.

    max_audience: int = 0
    joins_late: bool = False
    # None: the table refuses bots.
    bots: Bots[State] | None = None
    # The actions that take something off the screens. They reach finished games and a full log.
    moderation: tuple[type[Action], ...] = ()

    # Options.

    options: type[Options] = NoOptions  # type: ignore[assignment]
    # The options as everyone sees them.
    show_options: Callable[[Options], Struct] = lambda options: options
    # The options for this party, which may follow who plays. Called in the lobby and as a game
    # begins. The last argument has the former values of the options that the host has just set.
    fit_options: Callable[[Options, Party, Json], Options] = lambda options, *_: options
    # The options that mean the same in every game that lists them, such as a word list. A party
    # can take them along to its next game.
    shared_options: tuple[str, ...] = ()
    # Whether these options have the host vet what is shown, which makes the host a teacher.
    is_supervised: Callable[[Options], bool] = lambda _: False
    # Whether these options make a game take days, so that everybody is nearly always absent.
    is_slow: Callable[[Options], bool] = lambda _: False
    # Reads from disk what decisions will need, such as a dictionary. It runs off the event loop,
    # and they get its result as `Context.resources`.
    load: Callable[[Options], Any] | None = None

    # What else is shown and served.

    # The `state` of a view in the lobby.
    preview: Callable[[Options, Party], Struct] = lambda *_: Struct()
    # What the gallery keeps of a finished game. None: a spectator's last view.
    record: Callable[[State, Party], Struct] | None = None
    # Patches are a diff of each seat's views. For an event so frequent that this costs too much,
    # `changes` gives them from the states before and after it; for any other, None.
    changes: Callable[[State, State, Party, Any], Changes | None] = lambda *_: None
    # Paths of the game's pages beside /rules/{name} and all those under /{name}/.
    pages: tuple[str, ...] = ()
    services: Mapping[str, Service] = field(default_factory=dict)
