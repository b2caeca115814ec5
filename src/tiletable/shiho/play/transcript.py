"""A table's game as text, in which players are named by their turns and not by their seats."""

from tiletable.game import Party
from tiletable.shiho.play.state import State
from tiletable.shiho.tags import Tags, elements_of
from tiletable.shiho.transcript import write_transcript


def transcript_of(state: State, party: Party) -> str:
    rules, seats, ending = state.position.rules, state.players, state.ending
    dropped = state.resigned + state.timed_out
    left = [seat for seat in seats if party.seats[seat].left]
    tags = Tags(
        names=tuple(party.seats[seat].name for seat in seats),
        elements=tuple(elements_of(rules, sorted(seats).index(seat)) for seat in seats),
        ending=ending.reason if ending else None,
        winner=seats.index(ending.winner) if ending and ending.winner is not None else None,
        resigned=tuple(sorted(map(seats.index, state.resigned))),
        timed_out=tuple(map(seats.index, state.timed_out)),
        late_moves=state.late_moves,
        bot_moves=state.bot_moves,
        left=tuple(seats.index(seat) for seat in left if seat not in dropped),
    )
    return write_transcript(rules, state.moves, tags)
