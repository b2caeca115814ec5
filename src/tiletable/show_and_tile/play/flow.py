"""When a step ends, and which comes next."""

from collections.abc import Sequence

from tiletable.game import Context, Event, Party
from tiletable.show_and_tile.play import dealing, events, pace, scoring, sharing, waiting
from tiletable.show_and_tile.play.options import guessing_time
from tiletable.show_and_tile.play.state import State
from tiletable.tangram.play.events import TimerSet
from tiletable.tangram.play.waiting import grace_until, is_present, mark_idle, timing, wake

MIN_PLAYERS = 2
UNATTENDED_REVEAL_SECONDS = 8


def settle(state: State, context: Context) -> Sequence[Event]:
    if state.step == "over":
        return ()
    if state.round == 0:
        return _next_round(state, context)
    seats = context.party.seats
    for builder in state.builders:
        if seats[builder].left:
            return _departure(state, context, builder)
    if state.step == "choose" and (queued := sharing.queue(state, context.party)) != state.queued:
        return [events.Queued(queued)]
    if woken := wake(state, context):
        return woken
    if state.is_due(context.now):
        return end_step(state, context)
    if state.step == "reveal":
        return _settle_reveal(state, context)
    if state.in_review:
        return ()
    changes = waiting.wait(state, context)
    return end_step(state, context) if changes is None else changes


def end_step(state: State, context: Context) -> Sequence[Event]:
    """Whoever missed this step is not waited for in the next."""
    return [*mark_idle(state, waiting.missed_step(state, context)), *_next_step(state, context)]


def _next_step(state: State, context: Context) -> Sequence[Event]:
    match state.step:
        case "choose":
            late = (b for b in state.builders if b not in state.done and b not in state.queued)
            drawn = [_draw_word(state, builder, context) for builder in late]
            return [*drawn, _timed("build", state.build_seconds, context)]
        case "build":
            return _close_building(state, context)
        case "review_pictures":
            return _open_guessing(state, context)
        case "guess":
            return _close_guessing(state, context)
        case "reveal" if state.current_picture.listening:
            return _stop_listening(state, context)
        case "reveal" if not state.current_picture.shown:
            return [scoring.judge(state.current_picture, context.resources.matcher)]
        case "review_guesses" | "reveal":
            return _next_picture(state, context)
    return [end_game(state, context.party, "played")]


def end_game(state: State, party: Party, ending: events.Ending) -> events.Ended:
    """The highest score among those who stayed to the last point wins, and a tie is shared."""
    gone = {seat for seat in state.scores if party.seats[seat].left} - state.left_at_the_end
    scores = {seat: score for seat, score in state.scores.items() if seat not in gone}
    best = max(scores.values(), default=0)
    winners = sorted(seat for seat, score in scores.items() if score == best)
    return events.Ended(ending, tuple(winners), tuple(sorted(gone)))


def _departure(state: State, context: Context, builder: int) -> Sequence[Event]:
    happened: list[Event] = [events.BuilderLeft(builder)]
    if not state.pictures[builder].shown:
        happened.append(events.Withdrawn(builder))
    nothing_to_reveal = state.step in ("choose", "build") or len(state.builders) == 1
    if nothing_to_reveal and not state.all_scored and _too_few(context.party):
        happened.append(end_game(state, context.party, "too_few"))
    return happened


def _too_few(party: Party) -> bool:
    return len(party.in_role("player")) < MIN_PLAYERS


def _settle_reveal(state: State, context: Context) -> Sequence[Event]:
    picture, host = state.current_picture, context.party.host
    if picture.withdrawn:
        return _next_picture(state, context)
    if picture.review_put_off and picture.guesses and not picture.listening:
        return [events.ReviewBegun()]
    if state.deadline is not None:
        return ()
    speaker_here = any(is_present(context, seat) for seat in picture.speakers)
    if picture.waits_for_speakers and speaker_here:
        return ()
    if state.quick_reveal:
        seconds = pace.quick_seconds(picture)
        return [TimerSet(context.now + seconds, seconds)]
    bot_artist = picture.artist in state.builders and context.party.seats[picture.artist].bot
    host_here = host is not None and is_present(context, host)
    bot_goes_on = bot_artist and not picture.waits_for_speakers
    if bot_goes_on or speaker_here or host_here or is_present(context, picture.artist):
        return ()
    return [TimerSet(context.now + UNATTENDED_REVEAL_SECONDS, UNATTENDED_REVEAL_SECONDS)]


def _stop_listening(state: State, context: Context) -> Sequence[Event]:
    """With no typed guess to turn over, the word follows at once."""
    picture = state.current_picture
    word = [] if picture.guesses else [scoring.judge(picture, context.resources.matcher)]
    return [events.Heard(), *word]


def _timed(step: events.StepName, seconds: int | None, context: Context) -> events.StepBegun:
    return events.StepBegun(step, *timing(context, seconds))


def _draw_word(state: State, seat: int, context: Context) -> events.Chosen:
    card = context.rng.choice(state.pictures[seat].cards)
    return events.Chosen(seat, context.rng.choice(card), drawn=True)


def _close_building(state: State, context: Context) -> Sequence[Event]:
    never_begun = [events.Withdrawn(builder) for builder in waiting.missed_step(state, context)]
    if state.queued:
        return [*never_begun, events.TurnBegun(grace_until(context))]
    if state.options.approve and any(state.pictures[builder].tiles for builder in state.builders):
        return [*never_begun, events.StepBegun("review_pictures")]
    return [*never_begun, *_open_guessing(state, context)]


def _open_guessing(state: State, context: Context) -> Sequence[Event]:
    choices = dealing.deal_choices(state, context) if state.options.pick_words else []
    seconds = guessing_time(state.guess_seconds, len(state.builders))
    speakers = sharing.speakers(context.party, state.builders)
    named = [events.SpeakersNamed(speakers)] if speakers else []
    return [*choices, _timed("guess", seconds, context), *named]


def _close_guessing(state: State, context: Context) -> Sequence[Event]:
    guessed = [picture for picture in state.pictures.values() if picture.guesses]
    sorted_guesses = [scoring.sort_guesses(picture, context.is_rude) for picture in guessed]
    if not state.options.approve or not guessed or state.options.pick_words:
        return [*sorted_guesses, *_next_picture(state, context)]
    # A stand-in does not review, and the owner who comes back to do it may be a speaker.
    if context.party.host in state.speakers or (context.party.standing_in and state.speakers):
        return [*sorted_guesses, events.ReviewPutOff(), *_next_picture(state, context)]
    return [*sorted_guesses, events.StepBegun("review_guesses")]


def _next_picture(state: State, context: Context) -> Sequence[Event]:
    for artist in state.lineup():
        if artist != state.revealing and not state.pictures[artist].shown:
            return [events.RevealBegun(artist)]
    return _next_round(state, context)


def _next_round(state: State, context: Context) -> Sequence[Event]:
    if state.round == state.options.rounds:
        return [_timed("favourite", None, context)]
    if _too_few(context.party):
        return [end_game(state, context.party, "too_few")]
    return [dealing.deal(state, context)]
