"""When a step ends, and which comes next."""

from collections.abc import Sequence

from tiletable.challenge.play import dealing, events, scoring, solutions
from tiletable.challenge.play.pairing import deal_pairs
from tiletable.challenge.play.state import State
from tiletable.game import Context, Event
from tiletable.tangram.play import waiting
from tiletable.tangram.play.events import TimerSet

# Without covering more of the outline than before, after which a builder counts as stuck.
STUCK_SECONDS = 60
UNATTENDED_RESULT_SECONDS = 15


def settle(state: State, context: Context) -> Sequence[Event]:
    if state.step == "over":
        return ()
    if state.round.number == 0:
        return _next_round(state, context)
    if gone := [seat for seat in state.builders if context.party.seats[seat].left]:
        return [events.BuilderLeft(seat) for seat in gone]
    if not context.party.in_role("player") and not state.round.shown:
        return end_game(state, "too_few")
    if state.step == "build" and (joined := dealing.hand_out_mats(state, context)):
        return joined
    if woken := waiting.wake(state, context):
        return woken
    if state.is_due(context.now):
        return end_step(state, context)
    if state.step in ("solutions", "best"):
        return _go_on_without_a_host(state, context)
    if state.step == "review":
        return ()
    if stalled := tuple(seat for seat, due in _stalls(state).items() if context.now >= due):
        return [events.Stalled(stalled)]
    pending = [seat for seat in state.builders if seat not in state.done]
    audience = state.round.pairs.keys() - state.builders
    called = [seat for seat in audience if not state.round.has_voted(seat)]
    changes = waiting.wait(state, context, pending, audience=called)
    return end_step(state, context) if changes is None else changes


def deadline(state: State) -> float | None:
    due, _ = state.timer
    return min([*_stalls(state).values(), *([] if due is None else [due])], default=None)


def _stalls(state: State) -> dict[int, float]:
    """When each builder who is still trying will count as stuck."""
    if state.step != "build" or not state.round.puzzle:
        return {}
    trying = ((n, state.round.entries[n]) for n in state.builders if n not in state.done)
    return {seat: entry.improved + STUCK_SECONDS for seat, entry in trying if not entry.stuck}


def _go_on_without_a_host(state: State, context: Context) -> Sequence[Event]:
    host = context.party.host
    if state.deadline is not None or (host is not None and waiting.is_present(context, host)):
        return ()
    return [TimerSet(context.now + UNATTENDED_RESULT_SECONDS, UNATTENDED_RESULT_SECONDS)]


def end_step(state: State, context: Context) -> Sequence[Event]:
    """Whoever missed this step is not waited for in the next."""
    missed = [n for n in state.builders if n in context.absent and not _took_part(state, n)]
    return [*waiting.mark_idle(state, missed), *_next_step(state, context)]


def _took_part(state: State, seat: int) -> bool:
    if state.step == "build":
        return seat in state.done or bool(state.round.entries[seat].tiles)
    return state.step != "vote" or seat in state.done or seat in state.round.votes


def _next_step(state: State, context: Context) -> Sequence[Event]:
    match state.step:
        case "build" if state.round.puzzle:
            groups = solutions.group_solvers(state.round)
            return [events.SolutionsShown(groups), events.StepBegun("solutions")]
        case "build" if state.options.approve and state.round.artists():
            return [events.StepBegun("review")]
        case "build" | "review":
            return _open_voting(state, context)
        case "vote":
            return _show_the_best(state)
    return _next_round(state, context)


def _open_voting(state: State, context: Context) -> Sequence[Event]:
    artists, party = state.round.artists(), context.party
    # Pairs that are dealt to the absent go unseen, so of them only artists get any.
    voters = (*state.builders, *party.in_role("audience"))
    others = [seat for seat in voters if seat not in artists and seat not in context.absent]
    pairs = deal_pairs(artists, others, context.rng)
    if not pairs:
        return _show_the_best(state)
    begun = events.StepBegun("vote", *waiting.timing(context, state.vote_seconds))
    return [begun, events.PairsDealt(pairs)]


def _show_the_best(state: State) -> Sequence[Event]:
    return [events.Ranked(scoring.rank_pictures(state.round)), events.StepBegun("best")]


def _next_round(state: State, context: Context) -> Sequence[Event]:
    if state.in_last_round:
        return end_game(state, "played")
    if not context.party.in_role("player"):
        return end_game(state, "too_few")
    begun = events.StepBegun("build", *waiting.timing(context, state.build_seconds))
    return [dealing.deal(state, context), begun]


def end_game(state: State, ending: events.Ending) -> Sequence[Event]:
    """The highest score above 0 wins, and a tie is shared. Solutions that have scored are kept."""
    scores = {seat: score for seat, score in state.contenders.items() if score}
    best = max(scores.values(), default=0)
    ended = events.Ended(ending, tuple(sorted(seat for seat in scores if scores[seat] == best)))
    if state.round.solves and not state.round.shown:
        return [events.SolutionsShown(solutions.group_solvers(state.round)), ended]
    return [ended]
