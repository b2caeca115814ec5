"""What each action leads to, or why it is refused."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import UNSET, structs

from tiletable.game import Action, Broadcast, Context, Event, Party
from tiletable.refusal import Forbidden, Malformed, Refusal, TooLarge, owner_only
from tiletable.show_and_tile.play import actions, dealing, events, flow, scoring
from tiletable.show_and_tile.play.permissions import check_allowed
from tiletable.show_and_tile.play.state import Picture, State
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import Placement
from tiletable.text import has_control_characters, is_blank, sanitize

MAX_GUESS_LENGTH = 80

Events = Sequence[Event]


def decide(state: State, context: Context, seat: int, action: Action) -> Events:
    check_allowed(state, context.party, seat, action)
    if state.deadline is not None and context.now >= state.deadline:
        raise Refusal("time_up", "Time is up.")
    return _HANDLERS[type(action)](state, context, seat, action)


def on_signal(
    state: State, party: Party, seat: int, signal: actions.Drag | actions.React
) -> Broadcast:
    check_allowed(state, party, seat, signal)
    if isinstance(signal, actions.React):
        return Broadcast({"type": "react", "emoji": signal.emoji})
    if _own_mat(state, seat).hidden or not state.options.live_mats:
        raise Refusal("mats_hidden", "Nobody sees this mat while it is being built.")
    return Broadcast({"type": "drag", **structs.asdict(_placement(signal))}, spectators_only=True)


def _choose(state: State, _: Context, seat: int, action: actions.Choose) -> Events:
    for card in _unchosen_hand(state, seat).cards:
        for word in card:
            if word.word == action.word:
                return [events.Chosen(seat, word)]
    raise Refusal("not_in_hand", "That word is not on your cards.")


def _draw_word(state: State, context: Context, seat: int, _: actions.DrawWord) -> Events:
    if not context.party.seats[seat].bot:
        raise Forbidden("bots_only", "Choose one of the words on your cards.")
    _unchosen_hand(state, seat)
    return [events.Chosen(seat, dealing.draw_from_deck(state, context), from_deck=True)]


def _unchosen_hand(state: State, seat: int) -> Picture:
    if seat in state.done:
        raise Refusal("already_chosen", "You already have a word.")
    return state.pictures[seat]


def _use_cardboard(state: State, _: Context, seat: int, action: actions.UseCardboard) -> Events:
    if not state.options.real_tiles:
        raise Refusal("no_real_tiles", "This table builds on the screen.")
    return [events.CardboardUsed(seat, action.cardboard)]


def _place(state: State, _: Context, seat: int, action: actions.Place) -> Events:
    _own_mat(state, seat)
    return [events.Placed(seat, _placement(action))]


def _remove(state: State, _: Context, seat: int, action: actions.Remove) -> Events:
    on_mat = any(placement.tile == action.tile for placement in _own_mat(state, seat).tiles)
    return [events.Removed(seat, action.tile)] if on_mat else []


def _arrange(state: State, _: Context, seat: int, action: actions.Arrange) -> Events:
    Artwork(_own_mat(state, seat).colours, action.tiles).check()
    return [events.Arranged(seat, action.tiles)]


def _own_mat(state: State, seat: int) -> Picture:
    picture = state.pictures[seat]
    if picture.cardboard:
        raise Refusal("on_cardboard", "You are building with real tiles.")
    return picture


def _placement(action: actions.Place | actions.Drag) -> Placement:
    return Placement(action.tile, action.x, action.y, action.turn, action.flipped)


def _finish(state: State, _: Context, seat: int, action: actions.Done | actions.Undone) -> Events:
    done = isinstance(action, actions.Done)
    return [] if done == (seat in state.done) else [events.Finished(seat, done)]


def _guess(state: State, _: Context, seat: int, action: actions.Guess) -> Events:
    if action.artist == seat:
        raise Refusal("own_picture", "You cannot guess your own picture.")
    if action.artist not in state.lineup():
        raise Refusal("no_picture", "That player has no picture to guess.")
    choices = state.pictures[action.artist].choices
    if action.text in choices:
        return [events.Guessed(seat, action.artist, action.text)]
    if choices and action.text:
        raise Refusal("not_a_choice", "Pick one of the words on offer.")
    if len(action.text) > MAX_GUESS_LENGTH:
        raise TooLarge("guess_too_long", f"A guess has at most {MAX_GUESS_LENGTH} characters.")
    if has_control_characters(action.text):
        raise Malformed("bad_text", "A guess cannot contain control characters.")
    text = "" if is_blank(action.text) else sanitize(action.text)
    return [events.Guessed(seat, action.artist, text)]


def _end_step(state: State, context: Context, _seat: int, _: Action) -> Events:
    if state.step in ("review_pictures", "review_guesses"):
        _check_not_pupil(context)
    return flow.end_step(state, context)


def _accept_or_reject(
    state: State, context: Context, seat: int, action: actions.Accept | actions.Reject
) -> Events:
    picture, right = state.current_picture, isinstance(action, actions.Accept)
    if not picture.shown:
        raise Refusal("word_not_shown", "Show the word first.")
    if action.guesser not in picture.guesses:
        raise Refusal("no_guess", "That player did not guess this picture.")
    equals = scoring.equal_guessers(picture, action.guesser)
    if seat != context.party.host and any(picture.rulings.get(s) == "rejected" for s in equals):
        raise Refusal("overruled", "The host has ruled that guess wrong.")
    if all(right == (guesser in picture.right) for guesser in equals):
        return []
    ruling: events.Ruling = "accepted" if seat == picture.artist else "upheld"
    return [
        *(events.Ruled(guesser, ruling if right else "rejected") for guesser in equals),
        scoring.overrule(picture, action.guesser, right),
    ]


def _favourite(state: State, _: Context, seat: int, action: actions.Favourite) -> Events:
    if action.artist == seat:
        raise Refusal("own_picture", "Your favourite must be someone else's picture.")
    if (action.round, action.artist) not in state.candidates(seat):
        raise Refusal("no_picture", "There is no such picture in this game.")
    return [events.FavouriteNamed(seat, action.round, action.artist)]


def _hide(state: State, context: Context, _: int, action: actions.Hide) -> Events:
    if not action.hidden:
        _check_not_pupil(context)
    place = (action.round or state.round, action.artist)
    pictures = (*state.earlier, *state.pictures.values())
    picture = next((p for p in pictures if (p.round, p.artist) == place), None)
    if picture is None:
        raise Refusal("no_picture", "There is no such picture in this game.")
    # Groups exist once guessing has closed, so this tells a playing host nothing before then.
    if action.guesser is not None and not any(action.guesser in g for g in picture.groups):
        raise Refusal("no_guess", "There is no such guess to hide.")
    return [events.Hid(*place, action.guesser, action.hidden)]


def _add_time(state: State, _: Context, _seat: int, action: actions.AddTime) -> Events:
    more, longer = action.seconds, list[Event]()
    if state.deadline is not None and state.seconds is not None:
        longer.append(events.TimerSet(state.deadline + more, state.seconds + more))
    if closing := state.closing:
        until, seconds = closing.until + more, closing.seconds + more
        longer.append(structs.replace(closing, until=until, seconds=seconds))
    if not longer:
        raise Refusal("no_timer", "No timer is running.")
    return longer


def _set_timers(state: State, _: Context, _seat: int, action: actions.SetTimers) -> Events:
    build = state.build_seconds if action.build_seconds is UNSET else action.build_seconds
    guess = state.guess_seconds if action.guess_seconds is UNSET else action.guess_seconds
    return [events.TimersChanged(build, guess)]


def _end(state: State, context: Context, _seat: int, _: actions.End) -> Events:
    _check_not_pupil(context)
    return [flow.end_game(state, context.party, "host")]


def _check_not_pupil(context: Context) -> None:
    """A pupil who stands in for an absent teacher keeps the game going, and no more."""
    if context.pupil_stands_in:
        raise owner_only()


_HANDLERS: dict[type[Action], Callable[[State, Context, int, Any], Events]] = {
    actions.Choose: _choose,
    actions.DrawWord: _draw_word,
    actions.UseCardboard: _use_cardboard,
    actions.Place: _place,
    actions.Remove: _remove,
    actions.Arrange: _arrange,
    actions.Done: _finish,
    actions.Undone: _finish,
    actions.Guess: _guess,
    actions.Next: _end_step,
    actions.Accept: _accept_or_reject,
    actions.Reject: _accept_or_reject,
    actions.Favourite: _favourite,
    actions.Skip: _end_step,
    actions.Approve: _end_step,
    actions.Hide: _hide,
    actions.AddTime: _add_time,
    actions.SetTimers: _set_timers,
    actions.End: _end,
}
