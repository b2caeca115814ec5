"""Who may ask for what, and in which step."""

from collections.abc import Collection
from typing import Literal, get_args

from tiletable.challenge.play import actions
from tiletable.challenge.play.events import StepName
from tiletable.challenge.play.state import State
from tiletable.game import Action, Party
from tiletable.tangram.play import actions as shared
from tiletable.tangram.play import steps

_ALWAYS: tuple[StepName, ...] = get_args(StepName)
_UNTIL_OVER = tuple(step for step in _ALWAYS if step != "over")

ALLOWED: dict[type[Action], tuple[Literal["builder", "host", "anyone"], Collection[StepName]]] = {
    shared.Place: ("builder", ["build"]),
    shared.Remove: ("builder", ["build"]),
    shared.Arrange: ("builder", ["build"]),
    shared.Done: ("builder", ["build"]),
    shared.Undone: ("builder", ["build"]),
    actions.Hint: ("builder", ["build"]),
    actions.Help: ("anyone", ["build"]),
    actions.Vote: ("anyone", ["vote"]),
    shared.React: ("anyone", ["solutions", "best", "over"]),
    actions.Next: ("host", ["solutions", "best"]),
    shared.Skip: ("host", _UNTIL_OVER),
    shared.Approve: ("host", ["review"]),
    actions.Hide: ("host", _ALWAYS),
    actions.HidePair: ("host", ["vote"]),
    shared.AddTime: ("host", _UNTIL_OVER),
    actions.SetTimers: ("host", _UNTIL_OVER),
    shared.End: ("host", _UNTIL_OVER),
}


def check_allowed(state: State, party: Party, seat: int, action: Action) -> None:
    who, allowed = ALLOWED[type(action)]
    if who == "host":
        steps.check_host(party, seat)
    steps.check_step(state.step, allowed)
    if who == "builder":
        steps.check_builder(state, seat)
