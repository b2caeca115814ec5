"""Work that needs no table: reading a word list, a bot's guesses and pictures, GIFs and the kit."""

import random
from typing import Annotated

from msgspec import Meta, Struct

from tiletable.game import Service, doc
from tiletable.show_and_tile.play.options import Language
from tiletable.show_and_tile.play.views import CardWord
from tiletable.show_and_tile.printout import KitOrder, make_kit
from tiletable.tangram.animation import GifRequest, make_gif
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing import Guesser
from tiletable.words.deck import deck_words
from tiletable.words.preview import WordsRequest, preview_words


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


class BotGuesses(Struct):
    guesses: Annotated[list[str], doc("Best first.")]
    guesser: Annotated[str, doc("The name of the guesser that made them.")]


class BotPicture(Struct):
    artwork: Artwork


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
    "words": Service(WordsRequest, preview_words),
    "guess": Service(GuessRequest, _guess, needs_guesser=True),
    "build": Service(BuildRequest, _build),
    "word": Service(WordRequest, _word),
    "gif": Service(GifRequest, make_gif),
    "kit": Service(KitOrder, make_kit),
}
