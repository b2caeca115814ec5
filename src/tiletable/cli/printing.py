"""`tiletable print`: a game as a PDF to print and cut out."""

import sys
from argparse import Action, Namespace
from collections.abc import Mapping
from pathlib import Path

from tiletable.console import Commands, GameCli
from tiletable.paper import LANGUAGES, PAPER_SIZES
from tiletable.refusal import Malformed


def add_commands(commands: Commands, games: Mapping[str, GameCli]) -> None:
    kits = {name: game.make_kit for name, game in games.items() if game.make_kit}
    parser = commands.add_parser("print", help="make a game's kit to print and cut out")
    parser.add_argument("game", metavar="GAME", choices=kits, help=" or ".join(kits))
    parser.add_argument("-o", "--output", metavar="FILE.pdf", type=Path, required=True)
    parser.add_argument("--paper", type=str.lower, choices=PAPER_SIZES, default="a4")
    parser.add_argument("--bw", action="store_true", help="black and white, to colour in")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of text and deck")
    game_flags: dict[str, Action] = {}
    for name, game in games.items():
        group = parser.add_argument_group(name)
        for flag, keywords in game.kit_flags.items():
            if flag not in game_flags:
                game_flags[flag] = group.add_argument(flag, **keywords)

    def run(args: Namespace) -> None:
        for flag, action in game_flags.items():
            value = getattr(args, action.dest)
            if value != action.default:
                _check_game_has_flag(args.game, flag, games)
                if action.metavar == "FILE":
                    _check_not_overwritten(value, args.output)
        args.output.write_bytes(kits[args.game](args))
        print(f"Wrote {args.output}. Its first page says what to print.", file=sys.stderr)

    parser.set_defaults(run=run)


def _check_game_has_flag(chosen: str, flag: str, games: Mapping[str, GameCli]) -> None:
    owners = [name for name, game in games.items() if flag in game.kit_flags]
    if chosen not in owners:
        raise Malformed("wrong_flag", f"{flag} is for {' or '.join(owners)}, not {chosen}.")


def _check_not_overwritten(source: str | Path, output: Path) -> None:
    if output.exists() and Path(source).exists() and output.samefile(source):
        raise Malformed("same_file", f"The PDF would overwrite {source}. Name another output.")
