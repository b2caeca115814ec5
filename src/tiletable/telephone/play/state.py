"""A game in progress, secrets included. Nothing in it is changed in place."""

from collections.abc import Mapping

from msgspec import Struct

from tiletable.game import Json, Party
from tiletable.tangram.play.mat import Mat
from tiletable.tangram.play.steps import Steps
from tiletable.telephone.play.events import Ending, FavouriteNamed, Shown, StepName
from tiletable.telephone.play.options import Options
from tiletable.words.options import carried


class Link(Mat, frozen=True):
    """What one seat adds to a chain. It is a picture if it has colours, and otherwise a text."""

    seat: int
    colours: tuple[str, str] | None = None
    text: str = ""
    caught: bool = False
    survived: bool = False
    drawn: bool = False
    hidden: bool = False

    @property
    def is_picture(self) -> bool:
        return self.colours is not None

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.tiles)


Chain = tuple[Link, ...]


class Timers(Struct, frozen=True):
    build_seconds: int | None
    write_seconds: int | None
    quick_reveal: bool


class State(Steps, frozen=True):
    options: Options
    timers: Timers
    # How often each word has been offered, over the table's games.
    offered: Mapping[str, int]
    step: StepName = "write"
    turn: int = 0
    # Known once the first turn is over, as are `chains` and `ring`.
    turns: int | None = None
    chains: tuple[Chain, ...] = ()
    ring: tuple[int, ...] = ()
    # The keys of these are seats. A place is kept by someone who has left, too.
    places: Mapping[int, int] = {}
    colours: Mapping[int, tuple[str, str]] = {}
    offers: Mapping[int, tuple[str, ...]] = {}
    # The chain that a seat has in this turn, and what it has made for it so far.
    tasks: Mapping[int, int] = {}
    drafts: Mapping[int, Link] = {}
    favourites: Mapping[int, FavouriteNamed] = {}
    shown: Shown | None = None
    ending: Ending | None = None

    @property
    def is_making(self) -> bool:
        return self.step in ("write", "build")

    @property
    def beat(self) -> Shown:
        """Where the reveal is."""
        assert self.shown is not None
        return self.shown

    @property
    def starter(self) -> int:
        """Who began the chain that is being revealed."""
        return self.chains[self.beat.chain][0].seat

    def prompt(self, seat: int) -> Link | None:
        """The last link of the kind that is needed. With no picture yet, a text is reworded."""
        if not self.is_making or seat not in self.builders or seat not in self.tasks:
            return None
        chain = self.chains[self.tasks[seat]]
        needed = [link for link in chain if link.is_picture == (self.step == "write")]
        return (needed or chain)[-1]

    def public_links(self, index: int) -> Chain:
        """As much of a chain as everybody has been shown."""
        if self.step in ("favourite", "over"):
            return self.chains[index]
        if self.step != "reveal" or index > self.beat.chain:
            return ()
        return self.chains[index][: self.beat.links if index == self.beat.chain else None]


def initial_state(options: Options, _party: Party, carry_over: Json) -> State:
    timers = Timers(options.build_seconds, options.write_seconds, options.quick_reveal)
    return State(options, timers, offered=carry_over.get("offered", {}))


def carry_over(state: State) -> Json:
    """So that a rematch offers other words."""
    return {"offered": carried(state.offered)}


def at(state: State) -> str:
    if state.step == "reveal":
        return f"reveal.{state.beat.chain}.{state.beat.links}.{state.beat.phase}"
    return state.step if state.step in ("favourite", "over") else f"{state.turn}.{state.step}"
