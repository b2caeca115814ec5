"""`tiletable print`: a game as a PDF to print and cut out."""

import argparse
import sys
from pathlib import Path

from tiletable.cli.flags import Commands
from tiletable.cli.words import read_word_file
from tiletable.paper.order import LANGUAGES, PAPER_SIZES
from tiletable.refusal import Malformed

_OWN_FLAGS = {"show-and-tile": ("words", "font", "fold"), "shiho": ("size",)}


def register(commands: Commands) -> None:
    parser = commands.add_parser("print", help="make a game's kit to print and cut out")
    parser.add_argument("game", metavar="GAME", choices=_OWN_FLAGS, help=" or ".join(_OWN_FLAGS))
    parser.add_argument("-o", "--output", metavar="FILE.pdf", type=Path, required=True)
    parser.add_argument("--paper", type=str.lower, choices=PAPER_SIZES, default="a4")
    parser.add_argument("--bw", action="store_true", help="black and white, to colour in")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of text and deck")
    cards = parser.add_argument_group("show-and-tile")
    cards.add_argument("--words", metavar="FILE", help="your own word list, in place of the deck")
    cards.add_argument("--font", metavar="FILE", type=Path, help="a font for other scripts")
    cards.add_argument("--fold", action="store_true", help="for printers that print on one side")
    board = parser.add_argument_group("shiho")
    board.add_argument("--size", type=int, choices=range(3, 8), help="of the board (default: 5)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    for game, flags in _OWN_FLAGS.items():
        for flag in flags:
            if game != args.game and getattr(args, flag):
                raise Malformed("wrong_flag", f"--{flag} is for {game}, not {args.game}.")
    for source in filter(None, (args.words, args.font)):
        if args.output.exists() and Path(source).exists() and args.output.samefile(source):
            raise Malformed("same_file", f"The PDF would overwrite {source}. Name another output.")
    args.output.write_bytes(_kit(args))
    print(f"Wrote {args.output}. Its first page says what to print.", file=sys.stderr)


def _kit(args: argparse.Namespace) -> bytes:
    from tiletable.shiho import printout as shiho
    from tiletable.show_and_tile import printout as show_and_tile

    common = {"paper": args.paper, "bw": args.bw, "language": args.language}
    if args.game == "shiho":
        return shiho.make_kit(shiho.KitOrder(size=args.size or 5, **common)).content
    words = None if args.words is None else read_word_file(args.words).to_text()
    order = show_and_tile.KitOrder(words=words, fold=args.fold, **common)
    return show_and_tile.make_kit(order, args.font, most_words=None).content
