"""What the engine does for pages that have no table: analysis boards, reviews and puzzles."""

from random import Random, randrange
from typing import Annotated

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import asdict

from tiletable.game import Json, Level, Service
from tiletable.refusal import Malformed, NotFound
from tiletable.shiho.bots import choose_move
from tiletable.shiho.game import Game, replay
from tiletable.shiho.notation import MAX_MOVES, write_transcript
from tiletable.shiho.position import Position
from tiletable.shiho.printout import KitOrder, make_kit
from tiletable.shiho.puzzles import judge_attempt, puzzles
from tiletable.shiho.review import review
from tiletable.shiho.rules import Rules

MAX_POSITIONS = 1000


class Line(Struct, frozen=True):
    """The rules, and the moves from the start."""

    players: int = 2
    size: int = 5
    diagonals: bool = False
    draw_rounds: int | None = 30
    moves: Annotated[tuple[str, ...], Meta(max_length=MAX_MOVES)] = ()

    @property
    def rules(self) -> Rules:
        return Rules(self.players, self.size, self.diagonals, self.draw_rounds)

    def positions(self) -> list[Position]:
        return replay(self.rules, self.moves)


class PositionRequest(Line, frozen=True):
    """Up to 1,000 positions of a line, from the one after `first` moves; -1 is the last."""

    first: Annotated[int, Meta(ge=-1, le=MAX_MOVES)] = 0


class MoveRequest(Line, frozen=True):
    """A bot's move at the end of a line."""

    level: Level = "hard"
    seed: int | None = None


class ImportRequest(Struct, frozen=True):
    """A game as text."""

    text: str


class PuzzleRequest(Struct, frozen=True):
    """A puzzle, random without a number, and the moves of both sides so far."""

    number: int | None = None
    attempt: Annotated[tuple[str, ...], Meta(max_length=32)] = ()


def _show(position: Position) -> Json:
    return {
        "stacks": position.stacks(),
        "hands": position.hands,
        "turn": position.turn,
        "phase": position.phase,
        "phase_two_moves": position.phase_two_moves,
        "legal": position.legal_moves(),
        "over": position.over,
        "winner": position.winner,
        "line": position.line,
    }


def _positions(request: PositionRequest) -> Json:
    wanted = request.positions()[request.first :][:MAX_POSITIONS]
    return {"positions": [_show(position) for position in wanted]}


def _move(request: MoveRequest) -> Json:
    position = request.positions()[-1]
    move = choose_move(position, request.level, Random(request.seed))
    return {"move": move, "position": _show(position.play(move))}


def _review(line: Line) -> Json:
    return dict(to_builtins(review(line.rules, line.moves)))


def _export(line: Line) -> Json:
    return {"text": write_transcript(line.positions()[-1].rules, line.moves)}


def _import(request: ImportRequest) -> Json:
    game = Game.from_text(request.text)
    return {**asdict(game.position.rules), "moves": game.moves}


def _puzzle(request: PuzzleRequest) -> Json:
    count = len(puzzles())
    if request.number is None and request.attempt:
        raise Malformed("no_puzzle", "An attempt needs the number of its puzzle.")
    number = randrange(count) if request.number is None else request.number
    if not 0 <= number < count:
        raise NotFound("no_puzzle", f"Puzzles are numbered from 0 to {count - 1}.")
    puzzle = puzzles()[number]
    verdict = judge_attempt(puzzle, request.attempt)
    return {
        "number": number,
        "count": count,
        **asdict(puzzle.rules),
        "moves": puzzle.moves,
        "solver": puzzle.solver,
        "win_in": puzzle.win_in,
        **asdict(verdict),
        "position": _show(verdict.position),
    }


SERVICES = {
    "position": Service(PositionRequest, _positions),
    "move": Service(MoveRequest, _move),
    "review": Service(Line, _review),
    "export": Service(Line, _export),
    "import": Service(ImportRequest, _import),
    "puzzle": Service(PuzzleRequest, _puzzle),
    "kit": Service(KitOrder, make_kit),
}
