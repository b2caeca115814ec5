"""Who may ask for what, and in which step."""

from collections.abc import Collection
from typing import Literal

from tiletable.game import Action, Party
from tiletable.refusal import Forbidden
from tiletable.tangram.play import actions as shared
from tiletable.tangram.play import steps
from tiletable.telephone.play import actions
from tiletable.telephone.play.events import StepName
from tiletable.telephone.play.state import State

# "presenting" is the host and the starter of the chain on the screen.
Who = Literal["builder", "voter", "presenting", "host", "anyone"]

_UNTIL_OVER: tuple[StepName, ...] = ("write", "build", "review", "reveal", "favourite")

ALLOWED: dict[type[Action], tuple[Who, Collection[StepName]]] = {
    actions.Write: ("builder", ["write"]),
    shared.Place: ("builder", ["build"]),
    shared.Remove: ("builder", ["build"]),
    shared.Arrange: ("builder", ["build"]),
    shared.Done: ("builder", ["write", "build"]),
    shared.Undone: ("builder", ["write", "build"]),
    actions.NextLink: ("presenting", ["reveal"]),
    shared.React: ("anyone", ["reveal", "favourite", "over"]),
    actions.FavouriteChain: ("voter", ["favourite"]),
    shared.Skip: ("host", _UNTIL_OVER),
    shared.Approve: ("host", ["review"]),
    actions.HideLink: ("host", ["review", "reveal", "favourite", "over"]),
    shared.AddTime: ("host", _UNTIL_OVER),
    actions.SetPace: ("host", _UNTIL_OVER),
    shared.End: ("host", _UNTIL_OVER),
}


def check_allowed(state: State, party: Party, seat: int, action: Action) -> None:
    who, allowed = ALLOWED[type(action)]
    if who == "host":
        steps.check_host(party, seat)
    steps.check_step(state.step, allowed)
    if who == "builder" and seat not in state.builders:
        raise Forbidden("no_task", "You have no chain in this step.")
    if who == "presenting" and seat not in (party.host, state.starter):
        raise Forbidden("not_starter", "Only the host or whoever began this chain can do that.")
    if who == "voter" and steps.part_of(state, party, seat) == "watcher":
        raise Forbidden("not_voting", "Only players and the audience name a favourite.")
