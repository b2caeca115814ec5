"""Work that needs no table: reading a word list, a bot's guesses and pictures, the printed kit."""

import random
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tiletable.game import Service, doc
from tiletable.refusal import Malformed
from tiletable.show_and_tile.play.options import Language
from tiletable.show_and_tile.play.views import CardWord
from tiletable.show_and_tile.printout import KitOrder, make_kit
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing import Guesser
from tiletable.words.deck import Word, deck_words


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


class ListNote(Struct):
    """A remark on how a list was read. `message` says it in English."""

    code: str
    detail: str
    message: str


class ParsedList(Struct):
    words: Sequence[Word]
    notes: list[ListNote]
    text: Annotated[str, doc("The list in the form that the `words` option takes.")]


class BotGuesses(Struct):
    guesses: Annotated[list[str], doc("Best first.")]
    guesser: Annotated[str, doc("The name of the guesser that made them.")]


class BotPicture(Struct):
    artwork: Artwork


def _words(request: WordsRequest) -> ParsedList:
    from tiletable.words.lists import read_words

    source = request.text if request.file is None else request.file
    if source is None:
        raise Malformed("no_words", "Send the list as `text`, or as `file` in base64.")
    listed = read_words(source, request.filename)
    notes = [ListNote(note.code, note.detail, str(note)) for note in listed.notes]
    return ParsedList(listed.words, notes, listed.to_text())


def _guess(request: GuessRequest, guesser: Guesser) -> BotGuesses:
    request.artwork.check()
    words = [word.word for word in deck_words(request.language)]
    ranked = guesser.rank(request.artwork, words, request.language)
    return BotGuesses(ranked[:5], guesser.name)


def _build(request: BuildRequest) -> BotPicture:
    from tiletable.tangram.designs import build

    artwork = build(request.word, request.seed, colours=request.colours, language=request.language)
    return BotPicture(artwork)


def _word(request: WordRequest) -> CardWord:
    word = random.choice(deck_words(request.language))
    return CardWord(word.word, word.star)


SERVICES = {
    "words": Service(WordsRequest, _words),
    "guess": Service(GuessRequest, _guess, needs_guesser=True),
    "build": Service(BuildRequest, _build),
    "word": Service(WordRequest, _word),
    "kit": Service(KitOrder, make_kit),
}
