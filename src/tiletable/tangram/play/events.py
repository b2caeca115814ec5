"""Events that any such game may list as its own. They are in the logs of all that do."""

from typing import Literal

from tiletable.game import Event
from tiletable.tangram.tiles import Placement


class Placed(Event, tag="placed", frozen=True):
    seat: int
    placement: Placement


class Removed(Event, tag="removed", frozen=True):
    seat: int
    tile: int


class Arranged(Event, tag="arranged", frozen=True):
    seat: int
    tiles: tuple[Placement, ...]


class Finished(Event, tag="finished", frozen=True):
    seat: int
    done: bool = True


class Idled(Event, tag="idled", frozen=True):
    """The builders who missed a step and have not been back since."""

    seats: tuple[int, ...] = ()


class Closing(Event, tag="closing", frozen=True):
    """The builders who are present have finished. The step waits for `seats` until `until`."""

    # "sleepers" are absent builders, whose phones may only be locked.
    waiting_for: Literal["sleepers", "audience"]
    seats: tuple[int, ...]
    until: float
    seconds: int


class Reopened(Event, tag="reopened", frozen=True):
    """The step is no longer closing."""


class TimerSet(Event, tag="timer_set", frozen=True):
    deadline: float
    seconds: int


MatEvent = Placed | Removed | Arranged
StepEvent = Finished | Idled | Closing | Reopened | TimerSet

EVENTS = (Placed, Removed, Arranged, Finished, Idled, Closing, Reopened, TimerSet)
