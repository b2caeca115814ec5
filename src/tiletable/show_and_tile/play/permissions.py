"""Who may ask for what, and in which step."""

from collections.abc import Collection
from typing import Literal, get_args

from tiletable.game import Action, Party
from tiletable.refusal import Forbidden, Refusal
from tiletable.show_and_tile.play import actions
from tiletable.show_and_tile.play.events import StepName
from tiletable.show_and_tile.play.state import State, in_audience
from tiletable.tangram.play import actions as shared
from tiletable.tangram.play.steps import check_builder, check_host, check_step

# "presenting" is the artist, the host, and whoever guesses the picture aloud.
Who = Literal["builder", "guesser", "artist", "presenting", "host", "anyone"]

_ALWAYS: tuple[StepName, ...] = get_args(StepName)
_UNTIL_OVER = tuple(step for step in _ALWAYS if step != "over")

ALLOWED: dict[type[Action], tuple[Who, Collection[StepName]]] = {
    actions.Choose: ("builder", ["choose"]),
    actions.DrawWord: ("builder", ["choose"]),
    actions.UseCardboard: ("builder", ["choose", "build"]),
    shared.Place: ("builder", ["build"]),
    shared.Remove: ("builder", ["build"]),
    shared.Arrange: ("builder", ["build"]),
    shared.Drag: ("builder", ["build"]),
    shared.Done: ("guesser", ["build", "guess"]),
    shared.Undone: ("guesser", ["build", "guess"]),
    actions.Guess: ("guesser", ["guess"]),
    actions.Next: ("presenting", ["reveal"]),
    actions.Accept: ("artist", ["reveal"]),
    actions.Credit: ("presenting", ["reveal"]),
    actions.Reject: ("host", ["reveal"]),
    shared.React: ("anyone", ["reveal", "favourite", "over"]),
    actions.Favourite: ("guesser", ["favourite"]),
    shared.Skip: ("host", _UNTIL_OVER),
    shared.Approve: ("host", ["review_pictures", "review_guesses"]),
    actions.Hide: ("host", _ALWAYS),
    shared.AddTime: ("host", _UNTIL_OVER),
    actions.SetTimers: ("host", _UNTIL_OVER),
    shared.End: ("host", _UNTIL_OVER),
}


def check_allowed(state: State, party: Party, seat: int, action: Action) -> None:
    who, steps = ALLOWED[type(action)]
    if who == "host":
        check_host(party, seat)
    check_step(state.step, steps)
    if who in ("artist", "presenting"):
        speakers = state.current_picture.speakers if who == "presenting" else ()
        if seat not in (state.revealing, party.host, *speakers):
            raise Forbidden("not_artist", "Only the artist or the host can do that.")
    elif who in ("builder", "guesser") and state.sits_out(seat):
        if state.step == "guess":
            raise Refusal("guess_aloud", "You share a device, so you guess aloud at the reveal.")
        raise Refusal("not_your_turn", "It is not your turn to build.")
    elif who in ("builder", "guesser") and seat not in state.builders:
        if who == "builder" or state.step == "build":
            check_builder(state, seat)
        if not in_audience(party, seat):
            raise Forbidden("not_playing", "You are not playing in this round.")
