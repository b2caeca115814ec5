"""`tiletable shiho analyse`, and Shiho's part of `tiletable print`."""

import argparse
import json
import os
import sys
from pathlib import Path
from random import Random

from msgspec.structs import asdict

from tiletable.console import Commands, GameCli
from tiletable.shiho.budget import Budget
from tiletable.shiho.diagram import LETTERS, draw
from tiletable.shiho.game import Game, game_of
from tiletable.shiho.position import Position
from tiletable.shiho.rules import SIZES, Rules
from tiletable.shiho.search import Analysis, analyse, check_effort
from tiletable.shiho.tags import Tags
from tiletable.shiho.transcript import MAX_FILE_BYTES, decode_file, read_transcript
from tiletable.shiho.tree import analysis_params

_RULE_FLAGS = ("players", "size", "diagonals", "draw_rounds", "repetition", "elements")
_MOVES_SHOWN = 5


def _add_commands(commands: Commands) -> None:
    shiho = commands.add_parser("shiho", help="analyse a game of Shiho")
    parser = shiho.add_subparsers(required=True, metavar="COMMAND").add_parser(
        "analyse",
        aliases=["analyze"],
        help="find the best move after some moves",
        description="Draws the position after some moves, and finds the best move or a forced win.",
    )
    unset = argparse.SUPPRESS
    add = parser.add_argument
    add("moves", nargs="*", metavar="MOVE", help="such as 1@c3, 2@c3, ^c3 or pass")
    add("--players", type=int, default=unset, metavar="N", help="2 to 7 (default 2)")
    add("--size", type=int, default=unset, metavar="N", help="3 to 7 (default 5)")
    add("--diagonals", action="store_true", default=unset, help="lines may run diagonally")
    add("--draw-rounds", type=_rounds, default=unset, metavar="N", help="or none (default 30)")
    add("--repetition", action="store_true", default=unset, help="a third appearance draws")
    add("--elements", type=int, default=unset, metavar="N", help="each of two players has 1 or 2")
    add("--file", type=Path, help="an exported game, which the MOVEs continue")
    add("--seconds", type=float, default=2, metavar="S", help="the longest to think (default 2)")
    add("--threads", type=int, default=1, metavar="N", help="cores to use (default 1)")
    add("--json", action="store_true", help='print {"best": ..., "win_in": ...}')
    parser.set_defaults(run=_analyse)


def _rounds(text: str) -> int | None:
    if text == "none":
        return None
    if text.isdecimal():
        return int(text)
    raise argparse.ArgumentTypeError(f"expected a number or none, not {text!r}")


def _analyse(args: argparse.Namespace) -> None:
    check_effort(args.seconds, args.threads)
    game = _game(args)
    position = game.position
    if not args.json:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        board = draw(position, open_stacks=True, colour=colour)
        print(board, *_describe_tags(game.tags), sep="\n", flush=True)
        if position.over:
            return
    params = analysis_params(position.rules.players)
    analysis = analyse(position, Budget(seconds=args.seconds), Random(0), args.threads, params)
    if args.json:
        print(json.dumps({"best": analysis.best, "win_in": analysis.win_in}))
    else:
        print("", *_report(position, analysis), sep="\n")


def _game(args: argparse.Namespace) -> Game:
    rules, moves, pairs = Rules(), list[str](), dict[str, str]()
    if args.file:
        with args.file.open("rb") as file:
            rules, moves, pairs = read_transcript(decode_file(file.read(MAX_FILE_BYTES + 1)))
    flags = {name: getattr(args, name) for name in _RULE_FLAGS if name in args}
    more = " ".join(args.moves).lower().split()
    rules = Rules(**asdict(rules) | flags)
    if more or flags:  # The file's result is that of another game now.
        pairs = {tag: value for tag, value in pairs.items() if tag.startswith("player")}
    return game_of(rules, moves + more, pairs)


def _describe_tags(tags: Tags) -> list[str]:
    lines = [f"{LETTERS[player]} is {name}" for player, name in enumerate(tags.names) if name]
    if tags.ending:
        outcome = "no winner" if tags.winner is None else f"{LETTERS[tags.winner]} won"
        lines.append(f"Result: {outcome} ({tags.ending})")
    return lines


def _report(position: Position, analysis: Analysis) -> list[str]:
    mover = LETTERS[position.turn]
    if analysis.win_in:
        bound = "in" if analysis.win_in == analysis.no_win_within + 1 else "within"
        return [f"Best: {analysis.best}. {mover} wins by force {bound} {analysis.win_in}."]
    ruled_out = f" {mover} has no forced win within {analysis.no_win_within}."
    lines = [
        f"Best: {analysis.best}.{ruled_out if analysis.no_win_within else ''}",
        "",
        "move " + "".join(f"{name:>6}" for name in [*LETTERS[: position.rules.players], "draw"]),
    ]
    for candidate in analysis.candidates[:_MOVES_SHOWN]:
        chances = [*candidate.chances, max(0, 1 - sum(candidate.chances))]
        row = f"{candidate.move:<5}" + "".join(f"{chance:>6.0%}" for chance in chances)
        if candidate.winner is not None:
            row += f"  {LETTERS[candidate.winner]} wins within {candidate.win_in}"
        lines.append(row)
    return lines


def _make_kit(args: argparse.Namespace) -> bytes:
    from tiletable.shiho.printout import KitOrder, make_kit

    order = KitOrder(paper=args.paper, bw=args.bw, language=args.language, size=args.size or 5)
    return make_kit(order).content


CLI = GameCli(
    title="Shiho",
    add_commands=_add_commands,
    make_kit=_make_kit,
    kit_flags={"--size": {"type": int, "choices": SIZES, "help": "of the board (default: 5)"}},
)
