"""Who has something to do in each step, and so is waited for."""

from collections.abc import Sequence

from tiletable.game import Context, Event
from tiletable.show_and_tile.play.state import State
from tiletable.tangram.play import waiting

# To guess in, when no person among the builders types.
SECONDS_FOR_THE_AUDIENCE = 30


def wait(state: State, context: Context) -> Sequence[Event] | None:
    """What changes while the step goes on, or None if it waits for nobody."""
    pending = [b for b in state.builders if b not in state.done and _has_a_task(state, b)]
    unwatched = [builder for builder in pending if _is_awaited_until_deadline(state, builder)]
    # The audience members who have begun to guess, or all if they had no time to begin.
    called = {seat for picture in state.pictures.values() for seat in picture.audience_guesses}
    seconds = waiting.LAST_CALL_SECONDS
    people = tuple(b for b in state.builders if not context.party.seats[b].bot)
    if state.step == "guess" and people and people == state.speakers:
        called, seconds = set(context.party.in_role("audience")), SECONDS_FOR_THE_AUDIENCE
    return waiting.wait(
        state, context, pending, unwatched=unwatched, audience=called, audience_seconds=seconds
    )


def missed_step(state: State, context: Context) -> list[int]:
    """The builders who are absent and have done nothing in this step."""
    if state.step not in ("choose", "build", "guess"):
        return []
    return [b for b in state.builders if b in context.absent and not _took_part(state, b)]


def skipped_builders(state: State) -> list[int]:
    """The builders whom this step does not wait for, as long as any other is there."""
    return [
        b for b in state.builders if b in state.idle and not _is_awaited_until_deadline(state, b)
    ]


def _has_a_task(state: State, builder: int) -> bool:
    if state.sits_out(builder):
        return False
    if state.step == "guess":
        return any(artist != builder for artist in state.lineup())
    return state.step != "favourite" or bool(state.candidates(builder))


def _took_part(state: State, builder: int) -> bool:
    if builder in state.done or not _has_a_task(state, builder):
        return True
    if state.step == "build":
        return bool(state.pictures[builder].tiles) or state.pictures[builder].cardboard
    return state.step == "guess" and any(builder in p.guesses for p in state.pictures.values())


def _is_awaited_until_deadline(state: State, builder: int) -> bool:
    # The phone of someone who builds with real tiles goes to sleep, though they are there.
    return state.step == "build" and state.pictures[builder].cardboard and state.seconds is not None
