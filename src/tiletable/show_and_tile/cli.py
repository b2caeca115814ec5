"""`tiletable guess`, and Show & Tile's part of `tiletable print`."""

import argparse
import json
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from tiletable.console import (
    LIST_FLAGS,
    Commands,
    GameCli,
    add_list_flags,
    list_choice,
    read_word_file,
    vision_model,
    warn,
)
from tiletable.refusal import Malformed, Refusal, Unavailable
from tiletable.tangram.guessing import Guesser
from tiletable.words.choice import Choice
from tiletable.words.deck import PACKS, deck_words

if TYPE_CHECKING:
    from tiletable.words.lists import WordList

_GUESSES = 5


def _add_commands(commands: Commands) -> None:
    parser = commands.add_parser(
        "guess",
        help="say what a bot sees in pictures",
        epilog="TILETABLE_VISION is off, or the vision model's name on the hub, or its folder.",
    )
    parser.add_argument("pictures", metavar="PICTURE", nargs="+", help="a PNG or an artwork's JSON")
    parser.add_argument("--words", metavar="FILE", help="the words to choose from, not the deck")
    add_list_flags(parser)
    parser.add_argument("--json", action="store_true", help="print a line of JSON a picture")
    parser.set_defaults(run=_guess)


def _own_words(args: argparse.Namespace) -> "WordList | None":
    choice = list_choice(args)
    if args.words is not None:
        return read_word_file(args.words, choice)
    if choice != Choice():
        raise Malformed("wrong_flag", f"{', '.join(LIST_FLAGS)} are for a list: give --words too.")
    return None


def _guess(args: argparse.Namespace) -> None:
    from tiletable.tangram.guessing.picture_file import read_picture

    args.words = args.words or None  # A script may pass an empty variable for the deck.
    listed = custom.words if (custom := _own_words(args)) else deck_words()
    words = [word.word for word in listed]
    guesser, failed = None, False
    with ExitStack() as stack:
        for file in args.pictures:
            try:
                figure = read_picture(file)
            except (Refusal, OSError) as error:
                warn(f"{file}: {error.strerror if isinstance(error, OSError) else error}")
                failed = True
                continue
            if not figure.cutout.getbbox():
                warn(f"{file}: There are no tiles in this picture, so the guesses mean nothing.")
            # Loaded for the first good file, so that a mistyped name starts no download.
            guesser = guesser or _load_guesser(words, stack)
            guesses = guesser.rank(figure, words)[:_GUESSES]
            as_json = json.dumps({"file": file, "guesses": guesses})
            print(as_json if args.json else f"{file}: {', '.join(guesses)}", flush=True)
    if failed:
        raise SystemExit(1)


def _load_guesser(words: list[str], stack: ExitStack) -> Guesser:
    """Unlike a server, the command waits for the vision model."""
    from tiletable.tangram.guessing.model import VisionModel
    from tiletable.tangram.guessing.subjects import find_subject
    from tiletable.tangram.guessing.vision import VisionGuesser

    if model_name := vision_model():
        try:
            vision = VisionGuesser(stack.enter_context(closing(VisionModel(model_name))))
            missing = vision.missing(words, "en")
            for count, word in enumerate(missing, 1):
                vision.prepare([word], "en")
                if sys.stderr.isatty():
                    end = "\n" if count == len(missing) else ""
                    print(f"\rLearning words: {count} of {len(missing)}", end=end, file=sys.stderr)
            return Guesser(vision)
        except Unavailable as failure:
            warn(f"Using the light guesser: {failure}.")
    if unknown := sum(find_subject(word, "en") is None for word in words):
        warn(f"The light guesser does not know {unknown} of the {len(words)} words.")
    return Guesser()


def _make_kit(args: argparse.Namespace) -> bytes:
    from tiletable.show_and_tile.printout import KitOrder, make_kit

    if args.words is not None and args.pack:
        raise Malformed("wrong_flag", "Give --words or --pack, not both.")
    words = custom.to_text() if (custom := _own_words(args)) else None
    order = KitOrder(
        paper=args.paper,
        bw=args.bw,
        language=args.language,
        words=words,
        fold=args.fold,
        pack=args.pack,
        mix_deck=args.mix_deck,
    )
    return make_kit(order, args.font, max_words=None).content


CLI = GameCli(
    title="Show & Tile",
    add_commands=_add_commands,
    make_kit=_make_kit,
    kit_flags={
        "--words": {"metavar": "FILE", "help": "your own word list, in place of the deck"},
        **LIST_FLAGS,
        "--pack": {"metavar": "NAME", "choices": PACKS, "help": f"one of {', '.join(PACKS)}"},
        "--mix-deck": {"action": "store_true", "help": "the deck too, beside the list or pack"},
        "--font": {"metavar": "FILE", "type": Path, "help": "a font for other scripts"},
        "--fold": {"action": "store_true", "help": "for printers that print on one side"},
    },
)
