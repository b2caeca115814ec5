"""What each action leads to, or why it is refused."""

from collections.abc import Sequence
from itertools import chain

from msgspec import UNSET, structs

from tiletable.game import Action, Broadcast, Context, Event, Party
from tiletable.refusal import Forbidden, Malformed, Refusal, TooLarge
from tiletable.show_and_tile.play import actions, dealing, events, flow, pace, scoring
from tiletable.show_and_tile.play.permissions import check_allowed
from tiletable.show_and_tile.play.state import Picture, PictureId, State
from tiletable.tangram.play import actions as shared
from tiletable.tangram.play import steps
from tiletable.text import cleaned, has_control_characters

MAX_GUESS_LENGTH = 80

Events = Sequence[Event]


def decide(state: State, context: Context, seat: int, action: Action) -> Events:
    check_allowed(state, context.party, seat, action)
    steps.check_in_time(state, context)
    match action:
        case shared.Place() | shared.Remove() | shared.Arrange():
            return _own_mat(state, seat).decide(seat, action)
        case actions.Guess():
            return [events.Guessed(seat, action.artist, _checked_guess(state, seat, action))]
        case shared.Done() | shared.Undone():
            return steps.finish(state, seat, action)
        case actions.Choose() | actions.DrawWord():
            return _choose(state, context, seat, action)
        case actions.UseCardboard():
            if not state.options.real_tiles:
                raise Refusal("no_real_tiles", "This table builds on the screen.")
            return [events.CardboardUsed(seat, action.cardboard)]
        case actions.Next() | shared.Skip() | shared.Approve():
            if state.in_review:
                steps.check_not_pupil(context)
            return flow.end_step(state, context)
        case actions.Accept() | actions.Reject():
            return _accept_or_reject(state, context, seat, action)
        case actions.Credit():
            return _credit(state.current_picture, seat == context.party.host, action)
        case actions.Favourite():
            return _favourite(state, seat, action)
        case actions.Hide():
            return _hide(state, context, action)
        case shared.AddTime():
            return steps.add_time(state, action.seconds)
        case actions.SetTimers():
            return _set_timers(state, action)
        case shared.End():
            steps.check_not_pupil(context)
            return [flow.end_game(state, context.party, "host")]
    raise TypeError(f"{type(action).__name__} is not an action of Show & Tile")


def on_signal(
    state: State, party: Party, seat: int, signal: shared.Drag | shared.React
) -> Broadcast:
    check_allowed(state, party, seat, signal)
    if isinstance(signal, shared.React):
        return steps.react(signal)
    if _own_mat(state, seat).hidden or not state.options.live_mats:
        raise Refusal("mats_hidden", "Nobody sees this mat while it is being built.")
    return Broadcast({"type": "drag", **structs.asdict(signal.placement)}, spectators_only=True)


def _choose(
    state: State, context: Context, seat: int, action: actions.Choose | actions.DrawWord
) -> Events:
    if isinstance(action, actions.DrawWord) and not context.party.seats[seat].bot:
        raise Forbidden("bots_only", "Choose one of the words on your cards.")
    if seat in state.done:
        raise Refusal("already_chosen", "You already have a word.")
    if isinstance(action, actions.DrawWord):
        return [events.Chosen(seat, dealing.draw_from_deck(state, context), from_deck=True)]
    for word in chain(*state.pictures[seat].cards):
        if word.word == action.word:
            return [events.Chosen(seat, word)]
    raise Refusal("not_in_hand", "That word is not on your cards.")


def _own_mat(state: State, seat: int) -> Picture:
    picture = state.pictures[seat]
    if picture.cardboard:
        raise Refusal("on_cardboard", "You are building with real tiles.")
    return picture


def _checked_guess(state: State, seat: int, action: actions.Guess) -> str:
    if action.artist == seat:
        raise Refusal("own_picture", "You cannot guess your own picture.")
    if action.artist not in state.lineup():
        raise Refusal("no_picture", "That player has no picture to guess.")
    choices = state.pictures[action.artist].choices
    if action.text in choices:
        return action.text
    if choices and action.text:
        raise Refusal("not_a_choice", "Pick one of the words on offer.")
    if len(action.text) > MAX_GUESS_LENGTH:
        raise TooLarge("guess_too_long", f"A guess has at most {MAX_GUESS_LENGTH} characters.")
    if has_control_characters(action.text):
        raise Malformed("bad_text", "A guess cannot contain control characters.")
    return cleaned(action.text)


def _accept_or_reject(
    state: State, context: Context, seat: int, action: actions.Accept | actions.Reject
) -> Events:
    picture, right = state.current_picture, isinstance(action, actions.Accept)
    if not picture.shown:
        raise Refusal("word_not_shown", "Show the word first.")
    if action.guesser not in picture.guesses:
        raise Refusal("no_guess", "That player did not guess this picture.")
    alike = scoring.equal_guessers(picture, action.guesser)
    equals = sorted(alike & picture.guesses.keys())
    if seat != context.party.host and any(picture.rulings.get(s) == "rejected" for s in equals):
        raise Refusal("overruled", "The host has ruled that guess wrong.")
    if all(right == (guesser in picture.right) for guesser in equals):
        return []
    ruling: events.Ruling = "accepted" if seat == picture.artist else "upheld"
    ruled = [
        *(events.Ruled(guesser, ruling if right else "rejected") for guesser in equals),
        scoring.score(picture, picture.right | alike if right else picture.right - alike),
    ]
    if state.quick_reveal and state.deadline is not None:
        return [*ruled, *steps.add_time(state, pace.SECONDS_AFTER_A_RULING)]
    return ruled


def _credit(picture: Picture, by_host: bool, action: actions.Credit) -> Events:
    if not picture.shown:
        raise Refusal("word_not_shown", "Show the word first.")
    if action.guesser not in picture.speakers:
        raise Refusal("no_guess", "That player did not guess this picture aloud.")
    right = picture.right | {action.guesser} if action.right else picture.right - {action.guesser}
    if right == picture.right:
        return []
    scored = scoring.score(picture, right)
    if by_host:
        return [events.Ruled(action.guesser, "upheld" if action.right else "rejected"), scored]
    if picture.rulings.get(action.guesser) == "rejected":
        raise Refusal("overruled", "The host has ruled that guess wrong.")
    return [scored]


def _favourite(state: State, seat: int, action: actions.Favourite) -> Events:
    if action.artist == seat:
        raise Refusal("own_picture", "Your favourite must be someone else's picture.")
    if PictureId(action.round, action.artist) not in state.candidates(seat):
        raise Refusal("no_picture", "There is no such picture in this game.")
    return [events.FavouriteNamed(seat, action.round, action.artist)]


def _hide(state: State, context: Context, action: actions.Hide) -> Events:
    if not action.hidden:
        steps.check_not_pupil(context)
    wanted = PictureId(action.round or state.round, action.artist)
    picture = next((p for p in (*state.earlier, *state.pictures.values()) if p.id == wanted), None)
    if picture is None:
        raise Refusal("no_picture", "There is no such picture in this game.")
    # Groups exist once guessing has closed, so this tells a playing host nothing before then.
    if action.guesser is not None and not any(action.guesser in g for g in picture.groups):
        raise Refusal("no_guess", "There is no such guess to hide.")
    return [events.Hid(picture.round, picture.artist, action.guesser, action.hidden)]


def _set_timers(state: State, action: actions.SetTimers) -> Events:
    changed = [steps.set_timers(events.TimersChanged, state, action)]
    if action.quick_reveal is not UNSET and action.quick_reveal != state.quick_reveal:
        changed.append(events.QuickRevealSet(action.quick_reveal))
    return changed
