"""What each action leads to, or why it is refused."""

from collections.abc import Sequence

from tiletable.game import Action, Broadcast, Context, Event, Party
from tiletable.refusal import Malformed, Refusal, TooLarge
from tiletable.tangram.play import actions as shared
from tiletable.tangram.play import steps
from tiletable.telephone.play import actions, events, flow, reveal
from tiletable.telephone.play.permissions import check_allowed
from tiletable.telephone.play.reading import says_the_same
from tiletable.telephone.play.state import State
from tiletable.text import cleaned, has_control_characters

MAX_TEXT_LENGTH = 80


def decide(state: State, context: Context, seat: int, action: Action) -> Sequence[Event]:
    check_allowed(state, context.party, seat, action)
    if state.is_making:
        steps.check_in_time(state, context)
    match action:
        case shared.Place() | shared.Remove() | shared.Arrange():
            return state.drafts[seat].decide(seat, action)
        case actions.Write():
            return _write(state, context, seat, action.text)
        case shared.Done() | shared.Undone():
            return steps.finish(state, seat, action)
        case actions.NextLink():
            return [reveal.next_beat(state, context)]
        case actions.FavouriteChain():
            _check_chain(state, action.chain)
            in_audience = context.party.seats[seat].role == "audience"
            return [events.FavouriteNamed(seat, action.chain, in_audience)]
        case shared.Skip() | shared.Approve():
            if state.step == "review":
                steps.check_not_pupil(context)
            return flow.end_step(state, context)
        case actions.HideLink():
            return [_hide(state, context, action)]
        case shared.AddTime():
            return steps.add_time(state, action.seconds)
        case actions.SetPace():
            return [steps.set_timers(events.TimersChanged, state.timers, action)]
        case shared.End():
            steps.check_not_pupil(context)
            return flow.end_game(state, context, "host")
    raise TypeError(f"{type(action).__name__} is not an action of Telephone")


def on_signal(state: State, party: Party, seat: int, signal: shared.React) -> Broadcast:
    check_allowed(state, party, seat, signal)
    return steps.react(signal)


def _write(state: State, context: Context, seat: int, typed: str) -> Sequence[Event]:
    if len(typed) > MAX_TEXT_LENGTH:
        raise TooLarge("text_too_long", f"A text has at most {MAX_TEXT_LENGTH} characters.")
    if has_control_characters(typed):
        raise Malformed("bad_text", "A text cannot contain control characters.")
    text = cleaned(typed)
    first = state.chains[state.tasks[seat]][0].text if state.turn > 1 else ""
    survived = bool(first and text) and says_the_same(first, text, state.options.language)
    return [events.Written(seat, text, flow.is_caught(state, context, seat, text), survived)]


def _check_chain(state: State, index: int) -> None:
    if index >= len(state.chains):
        raise Refusal("no_chain", "There is no such chain in this game.")


def _hide(state: State, context: Context, action: actions.HideLink) -> events.Hid:
    if not action.hidden:
        steps.check_not_pupil(context)
    index = action.chain
    if index is None and state.step == "reveal":
        index = state.beat.chain
    if index is not None:
        _check_chain(state, index)
    links = state.drafts.values() if index is None else state.public_links(index)
    if not any(link.seat == action.seat for link in links):
        raise Refusal("no_link", "There is no such link to hide.")
    return events.Hid(action.seat, index, action.hidden)
