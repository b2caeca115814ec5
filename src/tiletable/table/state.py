"""A table at one version."""

from typing import Any, Literal

from msgspec import Struct, field

from tiletable.game import Game, Json, Party


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    locked: bool = False
    hide_code: bool = False
    spectators: bool = True
    family_filter: bool = True


class Claim(Struct, frozen=True):
    """A new device's request for a seat, waiting for the host."""

    claim: int
    seat: int
    token_hash: str


class Finished(Struct, frozen=True, array_like=True):
    """Where in the log a finished game is: from `start` to the next checkpoint."""

    number: int
    game: str
    start: int
    end: int | None = None


class Metadata(Struct, frozen=True, omit_defaults=True):
    """All that lasts from game to game."""

    party: Party = Party()
    # By seat; empty for a bot and for someone who was kicked.
    token_hashes: tuple[str, ...] = ()
    # The host by right, while `party.host` may be a stand-in.
    owner: int | None = None
    settings: Settings = Settings()
    claims: tuple[Claim, ...] = ()
    gallery: str | None = None
    games_begun: int = 0
    finished: tuple[Finished, ...] = ()
    carry_overs: dict[str, Json] = field(default_factory=dict, name="legacies")
    # The options of the games that are not being played now.
    other_options: dict[str, Json] = field(default_factory=dict, name="shelved_options")
    # Who sat down while the owner was away, and so may not stand in until the owner is back.
    newcomers: tuple[int, ...] = ()
    # By a finished game's number: its own events, as JSON, from after the next checkpoint.
    amendments: dict[int, tuple[Json, ...]] = {}


class Table(Struct, frozen=True):
    code: str
    version: int
    # The version of the last checkpoint, where loading starts.
    start: int
    meta: Metadata
    game: Game[Any, Any]
    options: Any
    # The game's own state; None in the lobby.
    state: Any = None
    paused_at: float | None = None
    paused_for: float = 0.0
    paused_by_stand_in: bool = False
    # The party as it was when the game ended.
    final_party: Party | None = None
    # Whether the options of a game that is not being played now make the owner a teacher.
    other_game_is_supervised: bool = False

    @property
    def status(self) -> Literal["lobby", "playing", "over"]:
        if self.state is None:
            return "lobby"
        return "over" if self.game.is_over(self.state) else "playing"

    @property
    def owner_is_teacher(self) -> bool:
        """Whether the owner presents, or vets what is shown."""
        owner = self.meta.owner
        if owner is None:
            return False
        supervised = self.other_game_is_supervised or self.game.is_supervised(self.options)
        return supervised or self.meta.party.seats[owner].role == "presenter"

    @property
    def pupil_stands_in(self) -> bool:
        """Whether someone stands in for a teacher."""
        return self.meta.party.standing_in and self.owner_is_teacher

    @property
    def is_slow(self) -> bool:
        return self.game.is_slow(self.options)

    @property
    def at(self) -> str:
        step = "lobby" if self.state is None else self.game.at(self.state)
        return f"{self.meta.games_begun}.{step}"

    @property
    def finished(self) -> tuple[Finished, ...]:
        if self.status != "over":
            return self.meta.finished
        return (*self.meta.finished, Finished(self.meta.games_begun, self.game.name, self.start))

    @property
    def wake_at(self) -> float | None:
        """When a timer runs out, on the store's clock."""
        if self.state is None or self.paused_at is not None:
            return None
        bots = self.game.bots
        if self.is_slow and bots and bots.pending(self.state, self.meta.party):
            return (
                0  # After a restart nobody may come to load the table before the bot's time is up.
            )
        deadline = self.game.deadline(self.state)
        return None if deadline is None else deadline + self.paused_for

    def time(self, clock: float) -> float:
        """The table's own time, which stands still during a pause."""
        return (clock if self.paused_at is None else self.paused_at) - self.paused_for
