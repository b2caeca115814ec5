"""What the engine does for pages that have no table: analysis boards, reviews and puzzles."""

from collections.abc import Sequence
from random import Random, randrange
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from tiletable.game import Level, Service, doc
from tiletable.refusal import Malformed, NotFound
from tiletable.shiho.bots import choose_move
from tiletable.shiho.game import Game, replay
from tiletable.shiho.notation import MAX_MOVES
from tiletable.shiho.play.record import WinningLine
from tiletable.shiho.position import Position
from tiletable.shiho.printout import KitOrder, make_kit
from tiletable.shiho.puzzles import judge_attempt, puzzles
from tiletable.shiho.review import Review, review
from tiletable.shiho.rules import Rules
from tiletable.shiho.tags import Tags, check_tags
from tiletable.shiho.transcript import decode_file, write_transcript

MAX_POSITIONS = 1000


class Line(Struct, frozen=True):
    """The rules, and the moves from the start."""

    players: int = 2
    size: int = 5
    diagonals: bool = False
    draw_rounds: int | None = 30
    moves: Annotated[tuple[str, ...], Meta(max_length=MAX_MOVES)] = ()
    repetition: bool = False
    elements: int = 1
    tags: Annotated[Tags | UnsetType, doc("Who played, and how the game ended.")] = UNSET

    @property
    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in Rules.__struct_fields__})

    def positions(self) -> list[Position]:
        return replay(self.rules, self.moves)

    def checked_tags(self) -> Tags:
        tags = self.tags or Tags()
        check_tags(tags, self.positions()[-1], len(self.moves))
        return tags


class PositionRequest(Line, frozen=True):
    """Up to 1,000 positions of a line, from the one after `first` moves; -1 is the last."""

    first: Annotated[int, Meta(ge=-1, le=MAX_MOVES)] = 0


class MoveRequest(Line, frozen=True):
    """A bot's move at the end of a line."""

    level: Level = "hard"
    seed: int | None = None


class ImportRequest(Struct, frozen=True):
    """A game as text, or as a saved file."""

    text: str = ""
    file: Annotated[bytes | None, doc("In any encoding. It is read in place of `text`.")] = None


class PuzzleRequest(Struct, frozen=True):
    """A puzzle, random without a number, and the moves of both sides so far."""

    number: int | None = None
    attempt: Annotated[tuple[str, ...], Meta(max_length=32)] = ()


class PositionView(Struct):
    """Players and elements are numbered in turn order: element e is player e % players's."""

    stacks: Annotated[dict[str, list[int]], doc("By square: elements from the bottom up.")]
    hands: Annotated[Sequence[Sequence[int]], doc("By element: tiles held of 1, 2 and 3 dots.")]
    turn: int
    element: Annotated[int, doc("The element to move.")]
    phase: int
    phase_two_moves: int | None
    legal: list[str]
    over: bool
    winner: int | None
    line: WinningLine


class Positions(Struct):
    positions: list[PositionView]


class BotMove(Struct):
    move: str
    position: Annotated[PositionView, doc("After the move.")]


class Transcript(Struct):
    text: str


class PuzzleView(Line, frozen=True, kw_only=True):
    """The line that leads up to a puzzle, and the verdict on the attempt."""

    number: int
    count: Annotated[int, doc("How many puzzles there are.")]
    solver: Annotated[int, doc("The player who can force a win.")]
    win_in: Annotated[int, doc("Counts both players' moves.")]
    status: Literal["open", "wrong", "solved"]
    reply: Annotated[str | None, doc("The best defence to the attempt's last move.")]
    hint: Annotated[str | None, doc("The move to play next or, after a wrong one, in its place.")]
    position: Annotated[PositionView, doc("After the reply.")]


def _show(position: Position) -> PositionView:
    return PositionView(
        stacks=position.stacks(),
        hands=position.hands,
        turn=position.turn,
        element=position.element,
        phase=position.phase,
        phase_two_moves=position.phase_two_moves,
        legal=position.legal_moves(),
        over=position.over,
        winner=position.winner,
        line=position.line,
    )


def _positions(request: PositionRequest) -> Positions:
    wanted = request.positions()[request.first :][:MAX_POSITIONS]
    return Positions([_show(position) for position in wanted])


def _move(request: MoveRequest) -> BotMove:
    position = request.positions()[-1]
    move = choose_move(position, request.level, Random(request.seed))
    return BotMove(move, _show(position.play(move)))


def _review(line: Line) -> Review:
    return review(line.rules, line.moves, winner=line.checked_tags().winner)


def _export(line: Line) -> Transcript:
    return Transcript(write_transcript(line.rules, line.moves, line.checked_tags()))


def _import(request: ImportRequest) -> Line:
    game = Game.from_text(request.text if request.file is None else decode_file(request.file))
    tags = UNSET if game.tags == Tags() else game.tags
    return Line(**asdict(game.position.rules), moves=game.moves, tags=tags)


def _puzzle(request: PuzzleRequest) -> PuzzleView:
    count = len(puzzles())
    if request.number is None and request.attempt:
        raise Malformed("no_puzzle", "An attempt needs the number of its puzzle.")
    number = randrange(count) if request.number is None else request.number
    if not 0 <= number < count:
        raise NotFound("no_puzzle", f"Puzzles are numbered from 0 to {count - 1}.")
    puzzle = puzzles()[number]
    verdict = judge_attempt(puzzle, request.attempt)
    return PuzzleView(
        **asdict(puzzle.rules),
        moves=tuple(puzzle.moves),
        number=number,
        count=count,
        solver=puzzle.solver,
        win_in=puzzle.win_in,
        status=verdict.status,
        reply=verdict.reply,
        hint=verdict.hint,
        position=_show(verdict.position),
    )


SERVICES = {
    "position": Service(PositionRequest, _positions),
    "move": Service(MoveRequest, _move),
    "review": Service(Line, _review),
    "export": Service(Line, _export),
    "import": Service(ImportRequest, _import),
    "puzzle": Service(PuzzleRequest, _puzzle),
    "kit": Service(KitOrder, make_kit),
}
