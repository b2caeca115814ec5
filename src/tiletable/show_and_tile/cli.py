"""`tiletable guess`, and Show & Tile's part of `tiletable print`."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tiletable.console import Commands, GameCli, read_word_file, warn
from tiletable.refusal import Refusal, Unavailable

if TYPE_CHECKING:
    from tiletable.tangram.guessing.figure import Figure
    from tiletable.tangram.guessing.vision import Vision

_GUESSES = 5


def _add_commands(commands: Commands) -> None:
    parser = commands.add_parser(
        "guess",
        help="say what a bot sees in pictures",
        epilog="TILETABLE_VISION is off, or the vision model's name on the hub, or its folder.",
    )
    parser.add_argument("pictures", metavar="PICTURE", nargs="+", help="a PNG or an artwork's JSON")
    parser.add_argument("--words", metavar="FILE", help="the words to choose from, not the deck")
    parser.add_argument("--json", action="store_true", help="print a line of JSON a picture")
    parser.set_defaults(run=_guess)


def _guess(args: argparse.Namespace) -> None:
    from tiletable.tangram.guessing.picture_file import read_picture
    from tiletable.words.deck import deck

    listed = read_word_file(args.words).words if args.words else sum(deck(), ())
    failed = False
    with ExitStack() as stack:
        guesser = _Guesser([word.word for word in listed], stack)
        for file in args.pictures:
            try:
                figure = read_picture(file)
            except (Refusal, OSError) as error:
                warn(f"{file}: {error.strerror}" if isinstance(error, OSError) else str(error))
                failed = True
                continue
            if not figure.cutout.getbbox():
                warn(f"{file}: There are no tiles in this picture, so the guesses mean nothing.")
            guesses = guesser.rank(figure)[:_GUESSES]
            as_json = json.dumps({"file": file, "guesses": guesses})
            print(as_json if args.json else f"{file}: {', '.join(guesses)}", flush=True)
    if failed:
        raise SystemExit(1)


class _Guesser:
    """Unlike a bot at a table, it waits for the model."""

    def __init__(self, words: list[str], stack: ExitStack) -> None:
        self._words = words
        self._stack = stack

    def rank(self, figure: Figure) -> list[str]:
        from tiletable.tangram.guessing.light import memory
        from tiletable.tangram.guessing.ranking import in_order

        scores = None
        if vision := self._vision:
            scores = vision.scores(vision.look(figure), self._words, "en")
        return in_order(self._words, "en", memory().look(figure), scores)

    @cached_property
    def _vision(self) -> Vision | None:
        from tiletable.tangram.guessing.meanings import meaning
        from tiletable.tangram.guessing.setting import NO_EXTRA, vision_is_off, vision_source

        if source := vision_source():
            try:
                return self._load(source)
            except Unavailable as failure:
                warn(f"Using the light guesser: {failure}.")
        elif not vision_is_off():
            warn(f"Using the light guesser: {NO_EXTRA}.")
        if strange := sum(meaning(word, "en") is None for word in self._words):
            warn(f"The light guesser has no sketch for {strange} of the {len(self._words)} words.")
        return None

    def _load(self, source: str) -> Vision:
        from tiletable.tangram.guessing.model import Model
        from tiletable.tangram.guessing.vision import Vision

        vision = Vision(self._stack.enter_context(closing(Model(source))))
        names = vision.unknown(self._words, "en")
        for count, name in enumerate(names, 1):
            vision.learn(name)
            if sys.stderr.isatty():
                end = "\n" if count == len(names) else ""
                print(f"\rLearning words: {count} of {len(names)}", end=end, file=sys.stderr)
        return vision


def _make_kit(args: argparse.Namespace) -> bytes:
    from tiletable.show_and_tile.printout import KitOrder, make_kit

    words = None if args.words is None else read_word_file(args.words).to_text()
    order = KitOrder(
        paper=args.paper, bw=args.bw, language=args.language, words=words, fold=args.fold
    )
    return make_kit(order, args.font, most_words=None).content


CLI = GameCli(
    add_commands=_add_commands,
    make_kit=_make_kit,
    kit_flags={
        "--words": {"metavar": "FILE", "help": "your own word list, in place of the deck"},
        "--font": {"metavar": "FILE", "type": Path, "help": "a font for other scripts"},
        "--fold": {"action": "store_true", "help": "for printers that print on one side"},
    },
)
