"""What is kept of a finished game. Every player is named by seat."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import asdict

from tiletable.game import Party, doc
from tiletable.shiho import result
from tiletable.shiho.play.options import Options
from tiletable.shiho.play.state import State
from tiletable.shiho.play.transcript import transcript_of

Ending = Annotated[result.Ending | None, doc("Why the game is over.")]
WinningLine = Annotated[Sequence[str], doc("The squares that won the game.")]
TimedOut = Annotated[Sequence[int], doc("Who ran out of time, and so out of the game.")]
Out = Annotated[Sequence[int], doc("Who can no longer win, and is not played for.")]


class Record(Options, frozen=True, kw_only=True):
    players: Annotated[Sequence[int], doc("Seats, in the order of their turns.")]
    moves: Sequence[str]
    late_moves: Annotated[Sequence[int], doc("Indexes of the random moves made by the clock.")]
    bot_moves: Annotated[Sequence[int], doc("Indexes of the moves that a bot made for a person.")]
    resigned: Sequence[int]
    timed_out: TimedOut
    out: Out
    text: Annotated[str, doc("The game in the notation that the `import` service reads.")]
    winner: int | None
    ending: Ending
    line: WinningLine


def record(state: State, party: Party) -> Record:
    ending = state.ending
    return Record(
        **asdict(state.options),
        players=state.players,
        moves=state.moves,
        late_moves=state.late_moves,
        bot_moves=state.bot_moves,
        resigned=state.resigned,
        timed_out=state.timed_out,
        out=state.out,
        text=transcript_of(state, party),
        winner=ending.winner if ending else None,
        ending=ending.reason if ending else None,
        line=ending.line if ending else (),
    )
