"""A game's result as the tags `Result` and `Termination`, and whether it fits the moves."""

import re
from typing import Literal, get_args

from tiletable.refusal import Malformed
from tiletable.shiho.notation import MAX_MOVES
from tiletable.shiho.position import Position

Ending = Literal[
    "line", "resignation", "time", "draw_limit", "repetition", "blocked", "agreement", "abandoned"
]
_ENDINGS: dict[str, Ending] = {ending: ending for ending in get_args(Ending)}
_WINS = ("line", "resignation", "time")
_NO_RESULT = "*"


def write_result(ending: Ending, winner: int | None, players: int) -> str:
    """Each player's share of the point: `0-1-0`, `1/2-1/2`, or `*` for none."""
    if winner is not None:
        return "-".join("1" if player == winner else "0" for player in range(players))
    return _NO_RESULT if ending == "abandoned" else "-".join([f"1/{players}"] * players)


def read_result(result: str, termination: str, end: Position) -> tuple[Ending | None, int | None]:
    """The ending and the winner. Either tag may be empty, and then follows from the rest."""
    players = end.rules.players
    result = "".join(result.split()) or _NO_RESULT
    # Word processors change a hyphen to a dash, and 1/2 to ½.
    shares = re.split("[-–—−:]", result)
    won = sorted(shares) == ["0"] * (players - 1) + ["1"]
    drawn = len(shares) > 1 and set(shares) <= {"1/2", "½", f"1/{players}"}
    if not (won or drawn or result == _NO_RESULT):
        win, draw = write_result("line", 0, players), write_result("agreement", None, players)
        raise bad_tag("Result", f"must be like {win} or {draw}, or {_NO_RESULT}")

    winner = shares.index("1") if won else None if drawn else end.winner
    if reason := "_".join(termination.lower().split()):
        if reason not in _ENDINGS:
            raise bad_tag("Termination", f"must be one of {', '.join(_ENDINGS)}")
        return _ENDINGS[reason], winner
    if result == _NO_RESULT:
        return None, None
    return _endings_at(end)[0] if end.over else "resignation" if won else "agreement", winner


def check_result(ending: Ending | None, winner: int | None, end: Position, played: int) -> None:
    """Refuses a result that a game of so many moves, with this last position, cannot have."""
    claim = "no winner" if winner is None else f"Player{winner + 1} as the winner"
    # A table stops a game that has no draw limit at the longest that a text can hold.
    stopped = ending == "draw_limit" and played == MAX_MOVES
    if end.over and winner != end.winner:
        problem = f"The result has {claim}, but {_standing(end)}."
    elif ending is None or (winner is not None) != (ending in _WINS):
        problem = f"The result has {claim}, which does not fit the ending ({ending or 'none'})."
    elif ending not in _endings_at(end) and not stopped:
        problem = f"The game is said to end by {ending}, but {_standing(end)}."
    else:
        return
    raise Malformed("bad_result", problem)


def _endings_at(end: Position) -> tuple[Ending, ...]:
    """How a game can end in this position, the likeliest first."""
    if end.line:
        return ("line",)
    if end.winner is not None:
        return ("resignation", "time")
    if not end.over:
        return ("resignation", "time", "agreement", "abandoned")
    return (why_drawn(end),)


def why_drawn(position: Position) -> Ending:
    if position.repetitions == 2:
        return "repetition"
    limit = position.rules.draw_rounds
    rounds = (position.phase_two_moves or 0) // position.rules.players
    # Only the tiles of players who are out can leave nobody with a move.
    return "blocked" if position.over and (limit is None or rounds < limit) else "draw_limit"


def _standing(end: Position) -> str:
    if end.winner is not None:
        return f"the moves end with a win for Player{end.winner + 1}"
    if end.over:
        return f"the moves end with a draw by {why_drawn(end)}"
    return "the moves stop before the end. Some may be missing"


def bad_tag(tag: str, problem: str) -> Malformed:
    return Malformed("bad_tag", f"The tag “{tag[:24]}” {problem}.")
