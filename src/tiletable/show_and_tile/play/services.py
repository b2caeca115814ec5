"""Work that needs no table: reading a word list, the bot's eye and hand, the printed kit."""

import random
from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from tiletable.game import Json, Service
from tiletable.refusal import Malformed
from tiletable.show_and_tile.play.dealing import deck_words
from tiletable.show_and_tile.play.options import Language
from tiletable.show_and_tile.printout import KitOrder, make_kit
from tiletable.tangram.artwork import Artwork


class WordsRequest(Struct, frozen=True):
    """Read a word list, pasted as `text` or uploaded as `file` (base64)."""

    text: str | None = None
    file: bytes | None = None
    filename: Annotated[str, Meta(max_length=255)] = ""


class GuessRequest(Struct, frozen=True):
    """The five deck words that a bot sees in a picture, best first."""

    artwork: Artwork
    language: Language = "en"


class BuildRequest(Struct, frozen=True):
    """A bot's picture of a deck word."""

    word: Annotated[str, Meta(max_length=200)]
    language: Language = "en"
    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    colours: tuple[str, str] | None = None


class WordRequest(Struct, frozen=True):
    """A random deck word."""

    language: Language = "en"


def _words(request: WordsRequest) -> Json:
    from tiletable.words.lists import read_words

    source = request.text if request.file is None else request.file
    if source is None:
        raise Malformed("no_words", "Send the list as `text`, or as `file` in base64.")
    listed = read_words(source, request.filename)
    return {
        "words": to_builtins(listed.words),
        "notes": [note._asdict() | {"message": str(note)} for note in listed.notes],
        "text": listed.to_text(),
    }


def _guess(request: GuessRequest) -> Json:
    from tiletable.tangram.guessing import guesser_name, rank

    request.artwork.check()
    words = [word.word for word in deck_words(request.language)]
    ranked = rank(request.artwork, words, language=request.language)
    return {"guesses": ranked[:5], "guesser": guesser_name()}


def _build(request: BuildRequest) -> Json:
    from tiletable.tangram.designs import build

    artwork = build(request.word, request.seed, colours=request.colours, language=request.language)
    return {"artwork": artwork.to_dict()}


def _word(request: WordRequest) -> Json:
    word = random.choice(deck_words(request.language))
    return {"word": word.word, "star": word.star}


SERVICES = {
    "words": Service(WordsRequest, _words),
    "guess": Service(GuessRequest, _guess),
    "build": Service(BuildRequest, _build),
    "word": Service(WordRequest, _word),
    "kit": Service(KitOrder, make_kit),
}
